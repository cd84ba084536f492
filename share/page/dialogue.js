// Shows a game or a walk: the present question on a card, and the turns so far below it.
import { button, byId, element, userText } from "./dom.js";
import { Game } from "./games.js";
import { Walk } from "./guide.js";
import { counted, say } from "./phrases.js";
import { playAgain, sceneOfGame, sceneOfWalk } from "./scenes.js";
import { printable } from "./text.js";
/** @import { Move, Rules, Table } from "./games.js" */
/** @import { Choice, Scene } from "./scenes.js" */
/** @import { Tree } from "./tree.js" */

/** @param {Rules} rules */
function explain({ limit, isGuide }) {
  if (isGuide) return say("Answer each question, and see where it leads.");
  const allowance = counted(limit, "I get {} question.", "I get {} questions.");
  return say("Think of something, and I will try to guess it.") + (limit ? ` ${allowance}` : "");
}

/**
 * @param {string} id
 * @param {HTMLElement[]} items They may be more than a call takes as arguments.
 */
function fillList(id, items) {
  byId(id).replaceChildren();
  for (const item of items) byId(id).append(item);
}

/** @param {Scene["past"][number]} turn */
function turnItem({ number, text, label, tone }) {
  const item = element("li", "");
  item.append(element("span", "number", number), userText(text));
  if (label) item.append(element("bdi", `reply ${tone}`, printable(label)));
  return item;
}

/** @param {string} text */
function stepItem(text) {
  const item = element("li", "");
  item.append(userText(text));
  return item;
}

export class Dialogue {
  #rules;
  #onChange;
  #onAgain;
  #backButton = /** @type {HTMLButtonElement} */ (byId("back"));

  /** @type {string[]} The moves of the game that a new one has replaced. */
  earlier = [];

  /** @type {{game: Game | Walk, after: (moves: string[]) => Game | Walk} | null} */
  #playing = null;

  /** @type {Choice[]} */
  #offered = [];

  /**
   * @param {Rules} rules
   * @param {() => void} onChange
   * @param {() => void} onAgain Follows Play again.
   */
  constructor(rules, onChange, onAgain) {
    this.#rules = rules;
    this.#onChange = onChange;
    this.#onAgain = onAgain;
    byId("rules").textContent = explain(rules);
    this.#backButton.addEventListener("click", () => this.#back());
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /** The game that is on, unless it is a walk. */
  get game() {
    return this.#playing?.game instanceof Game ? this.#playing.game : null;
  }

  /** The moves so far, or null if no game is on. */
  get moves() {
    return this.#playing?.game.moves ?? null;
  }

  /**
   * Whether the tree is walked, as opposed to played or only shown.
   * @param {Tree} tree
   */
  isGuide(tree) {
    return tree.isPlain ? tree.hasAnswers : this.#rules.isGuide;
  }

  clear() {
    this.#playing = null;
    this.earlier = [];
    this.#offered = [];
    for (const id of ["turns", "passed", "choices", "announcer"]) byId(id).replaceChildren();
  }

  /**
   * @param {Tree} tree
   * @param {Table | null} table
   * @param {string[]} moves
   */
  start(tree, table, moves = []) {
    const after = (/** @type {string[]} */ made) => this.isGuide(tree)
      ? new Walk(tree, made)
      : new Game(tree, table, this.#rules, /** @type {Move[]} */ (made));
    byId("game").classList.toggle("guide", this.isGuide(tree));
    this.#playing = { game: after(moves), after };
    this.#show(this.#playing.game);
  }

  /** Starts afresh, in a way that Back undoes. */
  restart() {
    if (!this.#playing) return;
    if (this.#playing.game.turns.length > 0) this.earlier = this.#playing.game.moves;
    this.#playing.game = this.#playing.after([]);
    this.#show(this.#playing.game);
  }

  /** @param {string} move One of those that are offered. */
  #play(move) {
    if (!this.#playing) return;
    if (this.#playing.game instanceof Game && move === playAgain.move) return this.#onAgain();
    this.#playing.game.play(/** @type {Move} */ (move));
    this.#show(this.#playing.game);
  }

  /** The focus stays on Back while there is more to take back, so that it can be pressed again. */
  #back() {
    if (!this.#playing || this.#backButton.disabled) return;
    const wasOnBack = document.activeElement === this.#backButton;
    const { moves } = this.#playing.game;
    this.#playing.game = this.#playing.after(moves.length > 0 ? moves.slice(0, -1) : this.earlier);
    if (moves.length === 0) this.earlier = [];
    this.#show(this.#playing.game);
    if (wasOnBack && !this.#backButton.disabled) this.#backButton.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.target instanceof Element && event.target.closest("#tree, #lesson")) return;
    if (event.repeat) {
      if (event.key === "Enter") event.preventDefault();  // It would press the next button too.
      return;
    }
    const key = event.key.toLowerCase();
    const choice = this.#offered.find(({ keys }) => keys.includes(key));
    if (choice) this.#play(choice.move);
    if (key === "b") this.#back();
  }

  /** @param {Choice} choice */
  #buttonOf({ move, label, tone, keys }) {
    const made = button(tone, printable(label), () => this.#play(move));
    made.dir = "auto";
    if (keys.length > 0) made.setAttribute("aria-keyshortcuts", keys.join(" "));
    if (/\d/.test(keys[0] ?? "")) made.dataset.key = keys[0];
    return made;
  }

  /** @param {Game | Walk} game */
  #show(game) {
    this.#onChange();
    const { state, steps, remark, lead, text, asked, limit, choices, past } =
      game instanceof Walk ? sceneOfWalk(game) : sceneOfGame(game);
    const isUndoable = game.turns.length === 0 && this.earlier.length > 0;
    byId("remark").textContent = isUndoable ? say("Back returns to where you were.") : remark;
    byId("card").dataset.state = state;
    fillList("passed", steps.map(stepItem));
    byId("lead").textContent =
      state === "question" && limit ? say("{} of {}", lead, limit) : lead;
    byId("prompt").replaceChildren(userText(text));
    byId("progress").style.width = limit ? `${Math.min(100, (100 * asked) / limit)}%` : "0";
    byId("announcer").textContent =
      printable([byId("remark").textContent, ...steps, lead, text].filter(Boolean).join(" "));

    this.#offered = choices;
    const buttons = choices.map((choice) => this.#buttonOf(choice));
    fillList("choices", buttons);
    byId("number-keys").hidden = !buttons[0]?.dataset.key;
    byId("last-key").textContent = `${Math.min(9, choices.length)}`;
    byId("sure-keys").hidden = game instanceof Walk &&
      !["y", "n"].every((key) => choices.some(({ keys }) => keys.includes(key)));
    this.#backButton.disabled = game.turns.length === 0 && !isUndoable;
    fillList("turns", past.map(turnItem).reverse());

    (buttons[0] ?? byId("prompt")).focus({ preventScroll: true });
    scrollTo(0, 0);  // Every turn is seen from the top, so Back is always in the same place.
  }
}
