// Twenty questions over a tree, as tree/play/tree_game.cpp plays it without --retry: an unsure
// answer leaves its other branch open, and a wrong guess takes up the least certain and latest one.
import { certaintyOf, leansToYes } from "./answers.js";
import { caseless } from "./text.js";
/** @import { Answer, Rules, State } from "./games.js" */
/** @import { Tree } from "./tree.js" */
/** @typedef {{answer: Answer, turn: number}} Told */

export class TreeGame {
  asked = 0;
  #tree;
  #at = 0;
  #firstWrong = -1;

  /** @type {"guessed" | "stumped" | "out of guesses" | null} */
  #verdict = null;

  /** @type {{at: number, against: Told}[]} */
  #leads = [];

  /** @type {Map<string, Told>} */
  #told = new Map();

  /** @type {Set<string>} */
  #rejected = new Set();

  /**
   * @param {Tree} tree
   * @param {Rules} rules
   */
  constructor(tree, { limit }) {
    this.#tree = tree;
    this.limit = limit;
  }

  /** @returns {State} */
  get state() {
    if (this.#verdict) return this.#verdict === "guessed" ? "guessed" : "stumped";
    if (this.#tree.isLeaf(this.#at)) return "guess";
    if (!this.#isAtLimit) return "question";
    return this.#firstWrong < 0 ? "limit" : "stumped";
  }

  get text() {
    if (this.state === "limit") return "";
    return this.#tree.texts[this.state === "stumped" ? this.#firstWrong : this.#at];
  }

  get canGoOn() {
    if (this.#verdict) return this.#verdict === "out of guesses";
    return this.#isAtLimit && !this.#tree.isLeaf(this.#at);
  }

  goOn() {
    if (this.#verdict) ++this.asked;
    this.#verdict = null;
    this.limit = 0;
  }

  /** @param {Answer} answer */
  answer(answer) {
    if (!this.#tree.isLeaf(this.#at)) {
      const told = { answer, turn: this.asked++ };
      this.#told.set(this.#key, told);
      this.#follow(told);
      if (this.#firstWrong >= 0 && !this.#skipWhatIsKnown()) this.#verdict = "stumped";
    } else if (answer === "y") {
      this.#verdict = "guessed";
    } else {
      if (this.#firstWrong < 0) this.#firstWrong = this.#at;
      this.#rejected.add(this.#key);
      if (!this.#skipWhatIsKnown()) this.#verdict = "stumped";
      else if (this.#isAtLimit) this.#verdict = "out of guesses";
      else ++this.asked;
    }
  }

  get #key() {
    return caseless(this.#tree.texts[this.#at]);
  }

  get #isAtLimit() {
    return this.limit > 0 && this.asked >= this.limit;
  }

  /** @param {Told} told */
  #follow(told) {
    const isYes = leansToYes(told.answer);
    if (certaintyOf(told.answer) < 2) {
      this.#leads.push({ at: this.#tree.branch(this.#at, !isYes), against: told });
    }
    this.#at = this.#tree.branch(this.#at, isYes);
  }

  /** Moves on to a new question or guess, if one is left. */
  #skipWhatIsKnown() {
    for (;;) {
      if (!this.#tree.isLeaf(this.#at)) {
        const told = this.#told.get(this.#key);
        if (!told) return true;
        this.#follow(told);
      } else if (!this.#rejected.has(this.#key)) {
        return true;
      } else {
        const lead = this.#leads.sort((a, b) =>
          certaintyOf(b.against.answer) - certaintyOf(a.against.answer) ||
          a.against.turn - b.against.turn || a.at - b.at).pop();
        if (!lead) return false;
        this.#at = lead.at;
      }
    }
  }
}
