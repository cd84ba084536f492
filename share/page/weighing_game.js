// What the two games over a table share: turns, wrong guesses and the limit.
import { caseless } from "./text.js";
/** @import { Answer, State, Table } from "./games.js" */

/**
 * @typedef {object} Weigher How likely each thing is, and what is best to ask.
 * @property {(question: number, answer: Answer) => void} weigh
 * @property {(thing: number) => void} ruleOut
 * @property {() => number} likeliest
 * @property {(open: number[], asked: number, limit: number) => number} bestQuestion -1 to guess.
 */

const extraQuestions = 5;

export class WeighingGame {
  asked = 0;

  /** @type {State} */
  state = "question";

  #table;
  #weigher;
  #openQuestions;
  #openThings;
  #subject = 0;
  #firstWrong = -1;

  /**
   * @param {Table} table
   * @param {number} limit
   * @param {Weigher} weigher
   */
  constructor(table, limit, weigher) {
    this.#table = table;
    this.limit = limit;
    this.#weigher = weigher;
    this.#openQuestions = [...table.questions.keys()];
    this.#openThings = new Set(table.things.keys());
    this.#choose();
  }

  get text() {
    const { questions, things } = this.#table;
    if (this.state === "question") return questions[this.#subject];
    return things[this.state === "stumped" ? this.#firstWrong : this.#subject];
  }

  get canGoOn() {
    return this.state === "stumped" && this.#openThings.size > 0;
  }

  /** The last guess now counts as a question, like any that the game goes on from. */
  goOn() {
    this.limit += 1 + extraQuestions;
    this.#askNext();
  }

  /** @param {Answer} answer */
  answer(answer) {
    if (this.state === "question") {
      const { questions } = this.#table;
      this.#openQuestions = this.#openQuestions.filter((at) => questions[at] !== this.text);
      this.#weigher.weigh(this.#subject, answer);
      this.#askNext();
    } else if (answer === "y") {
      this.state = "guessed";
    } else {
      this.#rejectGuess();
    }
  }

  get #isAtLimit() {
    return this.limit > 0 && this.asked >= this.limit;
  }

  #rejectGuess() {
    if (this.#firstWrong < 0) this.#firstWrong = this.#subject;
    const name = caseless(this.text);
    for (const thing of this.#openThings) {
      if (caseless(this.#table.things[thing]) !== name) continue;
      this.#openThings.delete(thing);
      this.#weigher.ruleOut(thing);
    }
    if (this.#openThings.size > 0 && !this.#isAtLimit) this.#askNext();
    else this.state = "stumped";
  }

  #askNext() {
    ++this.asked;
    this.#choose();
  }

  #choose() {
    const question = this.#isAtLimit
      ? -1
      : this.#weigher.bestQuestion(this.#openQuestions, this.asked, this.limit);
    this.state = question < 0 ? "guess" : "question";
    this.#subject = question < 0 ? this.#weigher.likeliest() : question;
  }
}
