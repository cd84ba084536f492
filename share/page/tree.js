// A tree held flat and in preorder, so that nothing that uses it recurses.
import { say } from "./phrases.js";

/**
 * @typedef {object} Outline A tree as the page's data and its readers give it.
 * @property {string} name The file that it came from, or nothing.
 * @property {boolean} isPlain
 * @property {string[]} texts Of each node, in preorder with yes before no.
 * @property {number[]} depths Likewise.
 * @property {string} [title]
 * @property {string[]} [tails] The end of each text that is no part of its name.
 * @property {Bars} [bars]
 * @property {string[]} [answers] In a guide of the plain kind, the label on the way to each node.
 * @property {Record<number, number>} [links] The node that each link stands for.
 */

/**
 * @typedef {object} Bars
 * @property {boolean} isOfWhole Whether a full bar is the sum of all, or just the largest value.
 * @property {string[]} values Of each node, as they are spelled.
 * @property {(number | null)[]} shares Of a full bar, from -1 to 1.
 */

/** A node is its place in preorder, so the first root is 0. */
export class Tree {
  /** For each node, the first one after all that lie under it. */
  #ends;

  #tails;
  #answers;
  #links;

  /** For each node, the one above it, or -1. */
  parents;

  /** @param {Outline} outline */
  constructor({ name, isPlain, texts, depths, title, tails, bars, answers, links }) {
    this.name = name;
    this.title = title;
    this.isPlain = isPlain;
    this.texts = texts;
    this.depths = depths;
    this.#tails = tails;
    this.bars = bars;
    this.#answers = answers;
    this.#links = links;
    this.hasAnswers = Boolean(answers);
    this.size = texts.length;
    this.#ends = new Uint32Array(this.size).fill(this.size);
    this.parents = new Int32Array(this.size);
    /** @type {number[]} */
    const way = [];
    depths.forEach((depth, node) => {
      for (const finished of way.splice(depth)) this.#ends[finished] = node;
      this.parents[node] = way.at(-1) ?? -1;
      way.push(node);
    });
  }

  /** @param {number} node */
  nameOf(node) {
    const text = this.texts[node];
    return text.slice(0, text.length - (this.#tails?.[node].length ?? 0));
  }

  /**
   * The label on the way to a node, or nothing.
   * @param {number} node
   */
  answerTo(node) {
    if (this.isPlain || node === 0) return this.#answers?.[node] ?? "";
    return node === this.branch(this.parents[node], true) ? say("Yes") : say("No");
  }

  /**
   * The node that one stands for, which is itself unless it is a link.
   * @param {number} node
   */
  target(node) {
    return this.#links?.[node] ?? node;
  }

  /** @param {number} node */
  countBelow(node) {
    return this.#ends[node] - node - 1;
  }

  /** @param {number} node */
  isLeaf(node) {
    return this.countBelow(node) === 0;
  }

  /**
   * @param {number} question
   * @param {boolean} isYes
   */
  branch(question, isYes) {
    return isYes ? question + 1 : this.#ends[question + 1];
  }

  /** @param {number | null} parent Null gives the roots. */
  children(parent) {
    const [first, end] = parent === null ? [0, this.size] : [parent + 1, this.#ends[parent]];
    const nodes = [];
    for (let node = first; node < end; node = this.#ends[node]) nodes.push(node);
    return nodes;
  }
}
