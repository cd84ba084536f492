// A walk through a guide. A question tree is the guide whose answers are yes and no.
import { caseless } from "./text.js";
/** @import { Tree } from "./tree.js" */

/**
 * @typedef {object} Way An answer to a question.
 * @property {string} label
 * @property {string} move What an address calls it: its label, with a count if that is given twice.
 * @property {number} node
 */

/**
 * @param {Tree} tree
 * @param {number} question
 * @returns {Way[]}
 */
function waysFrom(tree, question) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return tree.children(question).map((node) => {
    const label = tree.answerTo(node);
    const key = caseless(label);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return { label, node, move: encodeURIComponent(key) + (count > 1 ? `;${count}` : "") };
  });
}

/** A walk is a function of its moves, as a game is. */
export class Walk {
  #tree;

  /** @type {{move: string, label: string, text: string, steps: string[]}[]} */
  turns = [];

  /**
   * @param {Tree} tree
   * @param {string[]} moves They are made up to the first that is not accepted.
   */
  constructor(tree, moves = []) {
    this.#tree = tree;
    this.now = this.#passStepsFrom(0);
    for (const move of moves) {
      if (!this.accepts(move)) break;
      this.play(move);
    }
  }

  get moves() {
    return this.turns.map((turn) => turn.move);
  }

  /** @param {string} move */
  accepts(move) {
    return this.now.ways.some((way) => way.move === move);
  }

  /** @param {string} move One that is not accepted does nothing. */
  play(move) {
    const { text, steps, ways } = this.now;
    const way = ways.find((offered) => offered.move === move);
    if (!way) return;
    this.turns.push({ move, label: way.label, text, steps });
    this.now = this.#passStepsFrom(way.node);
  }

  /**
   * Goes on to a question, an end, or a step that comes round again.
   * @param {number} start
   */
  #passStepsFrom(start) {
    const tree = this.#tree;
    /** @type {Set<number>} */
    const passed = new Set();
    let node = tree.target(start);
    while (!passed.has(node) && tree.children(node).length === 1) {
      passed.add(node);
      node = tree.target(node + 1);
    }
    const state = passed.has(node) ? "loop" : tree.isLeaf(node) ? "end" : "question";
    return {
      state,
      text: tree.texts[node],
      steps: [...passed].map((step) => tree.texts[step]),
      ways: state === "question" ? waysFrom(tree, node) : [],
    };
  }
}
