// Cuts a text into the tokens of JSON, as loosely as people write it in JavaScript.
import { Unread } from "./refusals.js";
import { blanks, quote, trim } from "./text.js";

const blankPattern = new RegExp(`[${blanks}]+|//[^\\n]*|/\\*.*?\\*/`, "sy");
const tokenPattern =
  /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"|'[^'\\\r\n]*(?:\\.[^'\\\r\n]*)*'|[\w$.+\P{ASCII}-]+|./suy;

/** @type {Record<string, string>} */
const jsonSpellings = { "\\'": "'", '"': '\\"' };

export class Tokens {
  /** @type {string} */
  #text;
  #end = 0;

  /** The token that is due, which is empty at the end of the file. */
  token = "";

  /** Where that token starts. */
  offset = 0;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
    this.advance();
  }

  advance() {
    while (this.#take(blankPattern));
    this.offset = this.#end;
    this.token = this.#take(tokenPattern);
  }

  /**
   * Passes over the token if it is the one given.
   * @param {string} token
   */
  skip(token) {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  get isString() {
    return /^["']/.test(this.token);
  }

  get isWord() {
    return /^[\w$\P{ASCII}-]/u.test(this.token);
  }

  /** Takes a string or a bare word, and returns its trimmed text. */
  takeText() {
    if (!this.isString && !this.isWord) throw this.malformed();
    const text = this.isString ? this.#unquote() : this.token;
    this.advance();
    return trim(text);
  }

  /** @param {string} what */
  fault(what, offset = this.offset) {
    return new Unread(what, this.#text.slice(0, offset).split("\n").length);
  }

  malformed() {
    if (this.token === "") return this.fault("the file ends in the middle of the JSON");
    return this.fault(`${quote(this.token)} does not fit into JSON`);
  }

  /** @param {RegExp} pattern */
  #take(pattern) {
    pattern.lastIndex = this.#end;
    const taken = pattern.exec(this.#text)?.[0] ?? "";
    this.#end += taken.length;
    return taken;
  }

  /** @returns {string} */
  #unquote() {
    if (this.token.length === 1) throw this.fault("a string is not closed");
    const inside = this.token.slice(1, -1).replace(/\\.|"/g, (part) => jsonSpellings[part] ?? part);
    try {
      const text = JSON.parse(`"${inside}"`);
      if (!text.includes("\0") && !/\p{Surrogate}/u.test(text)) return text;
    } catch {
      // It has the same fault as a string that spells no text.
    }
    throw this.fault(`the string ${quote(inside)} has a bad escape or control character`);
  }
}
