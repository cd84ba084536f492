// Cuts a text into the tokens of JSON, as loosely as people write it in JavaScript.
import { BadFile } from "./refusals.js";
import { quote, trim } from "./text.js";

const blankPattern = /\s+|\/\/[^\r\n]*|\/\*.*?\*\//sy;
const tokenPattern =
  /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"|'[^'\\\r\n]*(?:\\.[^'\\\r\n]*)*'|[\p{L}\p{N}_$.+-]+|./suy;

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
    return /^[\p{L}\p{N}_$-]/u.test(this.token);
  }

  /** Takes a string or a bare word, and returns its trimmed text. */
  takeText() {
    if (!this.isString && !this.isWord) throw this.malformed();
    const text = this.isString ? this.#unquote() : this.token;
    this.advance();
    return trim(text);
  }

  /** @param {string} what */
  fault(what, offset = this.offset, Kind = BadFile) {
    return new Kind(`line ${this.#text.slice(0, offset).split("\n").length}: ${what}`);
  }

  malformed() {
    if (this.token === "") return this.fault("the file ends in the middle of the JSON");
    const hint = "is a comma, colon or quote missing?";
    return this.fault(`malformed JSON at ${quote(this.token)}; ${hint}`);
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
      return JSON.parse(`"${inside}"`);
    } catch {
      throw this.fault(`the string ${quote(inside)} has a bad escape or control character`);
    }
  }
}
