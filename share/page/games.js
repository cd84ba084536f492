// What the page's games have in common. Each is a copy of one in the library, and the recorded
// games of tests/browser hold the two together.
import { GradedGame } from "./graded_game.js";
import { TableGame } from "./table_game.js";
import { TreeGame } from "./tree_game.js";
/** @import { Tree } from "./tree.js" */

/**
 * @typedef {"y" | "n" | "p" | "pn" | "?"} Answer
 * @typedef {Answer | "on"} Move An answer, or going on past the limit.
 * @typedef {"question" | "guess" | "guessed" | "stumped" | "limit"} State
 *
 * @typedef {object} Rules
 * @property {number} limit The questions in a game, or 0 for any number.
 * @property {boolean} isGuide Whether a question tree is walked instead of played.
 *
 * @typedef {object} Table
 * @property {string[]} things
 * @property {string[][]} otherNames By thing, or empty if the table has no column for them.
 * @property {string[]} questions
 * @property {number[][]} grades By question and thing, how often the answer is yes, in hundredths.
 * @property {number[]} popularity By thing, or empty.
 * @property {boolean} isGraded If not, every grade is 0, 100, or 50 for unknown.
 *
 * @typedef {object} Engine
 * @property {State} state
 * @property {string} text
 * @property {number} asked
 * @property {number} limit
 * @property {boolean} canGoOn Whether only the limit has ended the game.
 * @property {(answer: Answer) => void} answer
 * @property {() => void} goOn
 */

/** A game is a function of its moves, so going back and reloading both play them again. */
export class Game {
  /** @type {{move: Move, state: State, text: string, asked: number}[]} */
  turns = [];

  /**
   * @param {Tree} tree
   * @param {Table | null} table What the tree was made from, which is then played instead.
   * @param {Rules} rules
   * @param {Move[]} moves
   */
  constructor(tree, table, rules, moves = []) {
    /** @type {Engine} */
    this.now = table
      ? new (table.isGraded ? GradedGame : TableGame)(table, rules.limit)
      : new TreeGame(tree, rules);
    for (const move of moves) this.play(move);
  }

  get moves() {
    return this.turns.map((turn) => turn.move);
  }

  get isOver() {
    return this.now.state !== "question" && this.now.state !== "guess";
  }

  /** @param {Move} move */
  accepts(move) {
    if (move === "on") return this.now.canGoOn;
    if (move === "y" || move === "n") return !this.isOver;
    return this.now.state === "question";
  }

  /** @param {Move} move One that is not accepted does nothing. */
  play(move) {
    if (!this.accepts(move)) return;
    const { state, text, asked } = this.now;
    this.turns.push({ move, state, text, asked });
    if (move === "on") this.now.goOn();
    else this.now.answer(move);
  }
}
