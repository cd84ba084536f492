// The rules of twenty questions, as treeplay has them for sure answers.
/** @import { Tree } from "./tree.js" */

/**
 * @typedef {object} Rules
 * @property {number} limit The questions in a game, or 0 for any number.
 * @property {boolean} isGuide Whether a leaf ends the walk instead of being a guess.
 */

/** A position over a question tree that it cannot change. */
export class Game {
  #tree;
  #rules;

  /** The nodes from the root to where the game stands. */
  #way = [0];

  /** @type {"guessed" | "stumped" | null} */
  #verdict = null;

  /**
   * @param {Tree} tree
   * @param {Rules} rules
   */
  constructor(tree, rules) {
    this.#tree = tree;
    this.#rules = rules;
  }

  get #at() {
    return this.#way[this.asked];
  }

  get text() {
    return this.#tree.texts[this.#at];
  }

  get asked() {
    return this.#way.length - 1;
  }

  /** The count of answers that can be taken back, the one to a guess included. */
  get answered() {
    return this.asked + (this.#verdict ? 1 : 0);
  }

  get state() {
    if (this.#verdict) return this.#verdict;
    if (this.#tree.isLeaf(this.#at)) return this.#rules.isGuide ? "end" : "guess";
    return this.#rules.limit > 0 && this.asked === this.#rules.limit ? "limit" : "question";
  }

  get isOver() {
    return this.state !== "question" && this.state !== "guess";
  }

  /** @param {boolean} isYes */
  answer(isYes) {
    if (this.state === "guess") this.#verdict = isYes ? "guessed" : "stumped";
    else this.#way.push(this.#tree.branch(this.#at, isYes));
  }

  back() {
    if (this.#verdict) this.#verdict = null;
    else this.#way.pop();
  }
}
