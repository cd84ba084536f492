// The game over a table of yes and no; tree/play/table_game.cpp explains it.
import { certaintyOf, leansToYes } from "./answers.js";
import { WeighingGame } from "./weighing_game.js";
/** @import { Answer, Table } from "./games.js" */

/** By how many more doubts a thing has than the likeliest. Their sums outgrow a Number. */
const weightByDoubts = Array.from({ length: 28 }, (_, doubts) => 3n ** BigInt(27 - doubts));

class Doubts {
  #grades;
  #doubts;

  /** @param {Table} table */
  constructor({ things, grades }) {
    this.#grades = grades;
    this.#doubts = things.map(() => 0);
  }

  /**
   * @param {number} question
   * @param {Answer} answer
   */
  weigh(question, answer) {
    const denied = leansToYes(answer) ? 0 : 100;
    this.#grades[question].forEach((grade, thing) => {
      if (grade === denied) this.#doubts[thing] += certaintyOf(answer);
    });
  }

  /** @param {number} thing */
  ruleOut(thing) {
    this.#doubts[thing] = Infinity;
  }

  likeliest() {
    return this.#doubts.indexOf(this.#doubts.reduce((a, b) => Math.min(a, b)));
  }

  /**
   * @param {number[]} open
   * @param {number} asked
   * @param {number} limit
   */
  bestQuestion(open, asked, limit) {
    const fewest = this.#doubts[this.likeliest()];
    const weights = this.#doubts.map((doubts) =>
      doubts === Infinity ? 0n : weightByDoubts[Math.min(doubts - fewest, 27)]);
    const isLate = limit > 0 && asked >= limit - Math.floor(limit / 3);
    let [best, bestSplit] = [-1, weightByDoubts[0] * (isLate ? 2n : 1n)];
    for (const question of open) {
      let [yes, no] = [0n, 0n];
      this.#grades[question].forEach((grade, thing) => {
        if (grade === 100) yes += weights[thing];
        if (grade === 0) no += weights[thing];
      });
      const split = yes < no ? yes : no;
      if (split > bestSplit) [best, bestSplit] = [question, split];
    }
    return best;
  }
}

export class TableGame extends WeighingGame {
  /**
   * @param {Table} table
   * @param {number} limit
   */
  constructor(table, limit) {
    super(table, limit, new Doubts(table));
  }
}
