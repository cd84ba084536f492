// A round of hangman. Which slot holds which letter has been worked out by wordmask.

/**
 * @typedef {[letter: string, typed: string]} Key With the characters that guess it.
 * @typedef {{isRightToLeft: boolean, keys: Key[]}} Keyboard
 * @typedef {[first: number, size: number, slot: number]} Syllable One sign, once it all shows.
 * @typedef {[slots: number[], category: number, clue: string, ...syllables: Syllable[]]} Puzzle
 *
 * @typedef {object} Puzzles
 * @property {number} lives
 * @property {boolean} isShuffled
 * @property {string} language
 * @property {Puzzle[]} words
 * @property {string[]} categories
 * @property {[text: string, letter: string][]} slots One without a letter always shows.
 * @property {Keyboard[]} keyboards
 * @property {string[]} given Letters that show from the start.
 *
 * @typedef {{text: string, isLetter: boolean, isShown: boolean}} Cell
 */

/** A script with more letters than this offers only some of them in a round. */
const mostKeys = 96;

export class Round {
  #puzzles;
  #slots;
  #syllables;

  /**
   * @param {Puzzles} puzzles
   * @param {number} word
   * @param {string[]} guesses
   * @param {boolean} isGivenUp
   */
  constructor(puzzles, word, guesses, isGivenUp) {
    const [slots, category, clue, ...syllables] = puzzles.words[word];
    this.#puzzles = puzzles;
    this.#slots = slots.map((slot) => puzzles.slots[slot]);
    this.#syllables = new Map(syllables.map((syllable) => [syllable[0], syllable]));
    this.category = puzzles.categories[category];
    this.clue = clue;
    this.letters = new Set(this.#slots.map(([, letter]) => letter).filter(Boolean));
    this.tried = new Set([...puzzles.given, ...guesses]);
    this.misses = guesses.filter((letter) => !this.letters.has(letter));
    this.livesLeft = puzzles.lives - this.misses.length;
    const isSolved = [...this.letters].every((letter) => this.tried.has(letter));
    this.status = isSolved ? "won" : isGivenUp || this.livesLeft <= 0 ? "lost" : "playing";
  }

  /** @returns {Cell[]} */
  cells(isOpen = false) {
    const all = this.#slots.map(([text, letter]) =>
      ({ text, isLetter: letter !== "", isShown: isOpen || !letter || this.tried.has(letter) }));
    const cells = [];
    for (let at = 0; at < all.length; ++at) {
      const [, size, slot] = this.#syllables.get(at) ?? [at, 0, 0];
      const isWhole = size > 0 && all.slice(at, at + size).every(({ isShown }) => isShown);
      cells.push(isWhole ? { ...all[at], text: this.#puzzles.slots[slot][0] } : all[at]);
      if (isWhole) at += size - 1;
    }
    return cells;
  }

  get spelling() {
    return this.cells(true).map(({ text }) => text).join("");
  }

  /** The keys of each script that the secret is written in, in the language's order. */
  get keyboard() {
    const used = this.#puzzles.keyboards
      .filter(({ keys }) => keys.some(([letter]) => this.letters.has(letter)));
    const { compare } = new Intl.Collator(this.#puzzles.language);
    const keys = used.flatMap(({ keys: all }) => {
      const step = all.length > mostKeys ? Math.ceil((3 * all.length) / mostKeys) : 1;
      return all.filter(([letter], at) => at % step === 0 || this.letters.has(letter));
    });
    keys.sort(([one], [other]) => compare(one, other));
    return { keys, isRightToLeft: used.every(({ isRightToLeft }) => isRightToLeft) };
  }
}
