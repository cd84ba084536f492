// Shows a game: the present question on a card, and the turns so far below it.
import { button, byId, element, userText } from "./dom.js";
import { Game } from "./games.js";
import { counted } from "./text.js";
/** @import { Move, Rules, Table } from "./games.js" */
/** @import { Tree } from "./tree.js" */

/** @type {{move: Move, label: string, tone: string, keys: string[]}[]} */
const choices = [
  { move: "y", label: "Yes", tone: "yes sure", keys: ["y"] },
  { move: "n", label: "No", tone: "no sure", keys: ["n"] },
  { move: "p", label: "Probably", tone: "yes", keys: ["p"] },
  { move: "?", label: "Don't know", tone: "unsure", keys: ["d", "?"] },
  { move: "pn", label: "Probably not", tone: "no", keys: ["u"] },
  { move: "on", label: "Go on", tone: "unsure sure", keys: ["g"] },
];

/** A press this soon after the last one, and this near to it, is the rest of a double tap. */
const doubleTap = { milliseconds: 300, pixels: 40 };

/** @param {Rules} rules */
function explain({ limit, isGuide }) {
  if (isGuide) return "Answer each question, and see where it leads.";
  const allowance = limit > 0 ? ` I get ${counted(limit, "question")}.` : "";
  return `Think of something, and I will try to guess it.${allowance}`;
}

/** @param {{state: string, text: string, asked: number}} step */
function promptOf({ state, text, asked }) {
  if (state !== "guess") return { lead: `Question ${asked + 1}`, text };
  const hasMark = text.includes("?") || /[\p{Term}…]["'”’)]*$/u.test(text);
  return { lead: "My guess:", text: hasMark ? text : `${text}?` };
}

/** @param {Game} game A game that is over. */
function outcomeOf({ now }) {
  if (now.state === "end") return { lead: "", text: now.text };
  const lead = `After ${counted(now.asked, "question")}`;
  if (now.state === "guessed") return { lead, text: "I win!" };
  return { lead: now.canGoOn ? "I am out of questions." : "I give up.", text: "You win!" };
}

export class Dialogue {
  #rules;
  #onChange;
  #backButton = /** @type {HTMLButtonElement} */ (byId("back"));

  /** @type {MouseEvent | null} */
  #lastTap = null;

  /** @type {{game: Game, after: (moves: Move[]) => Game} | null} */
  #playing = null;

  /**
   * @param {Rules} rules
   * @param {() => void} onChange
   */
  constructor(rules, onChange) {
    this.#rules = rules;
    this.#onChange = onChange;
    byId("rules").textContent = explain(rules);
    byId("unsure-keys").hidden = rules.isGuide;
    this.#backButton.addEventListener("click", () => this.#back());
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /** The moves so far, or null if no game is on. */
  get moves() {
    return this.#playing?.game.moves ?? null;
  }

  clear() {
    this.#playing = null;
    for (const id of ["turns", "choices", "announcer"]) byId(id).replaceChildren();
  }

  /**
   * @param {Tree} tree
   * @param {Table | null} table
   * @param {Move[]} moves
   */
  start(tree, table, moves = []) {
    const after = (/** @type {Move[]} */ made) => new Game(tree, table, this.#rules, made);
    this.#playing = { game: after(moves), after };
    this.#show(this.#playing.game);
  }

  /** @param {Move} move */
  #play(move) {
    if (!this.#playing?.game.accepts(move)) return;
    this.#playing.game.play(move);
    this.#show(this.#playing.game);
  }

  /** The focus stays on Back while there is more to take back, so that it can be pressed again. */
  #back() {
    if (!this.#playing?.game.turns.length) return;
    const wasOnBack = document.activeElement === this.#backButton;
    this.#playing.game = this.#playing.after(this.#playing.game.moves.slice(0, -1));
    this.#show(this.#playing.game);
    if (wasOnBack && !this.#backButton.disabled) this.#backButton.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.target instanceof HTMLInputElement) return;
    if (event.repeat) {
      if (event.key === "Enter") event.preventDefault();  // It would press the next button too.
      return;
    }
    const key = event.key.toLowerCase();
    const choice = choices.find(({ keys }) => keys.includes(key));
    if (choice) this.#play(choice.move);
    if (key === "b") this.#back();
  }

  /**
   * @param {MouseEvent} tap A key that presses a button gives one too, but with no `detail`.
   * @param {Move} move
   */
  #tap(tap, move) {
    const last = this.#lastTap;
    const isDouble = last && tap.detail > 0 &&
      tap.timeStamp - last.timeStamp < doubleTap.milliseconds &&
      Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < doubleTap.pixels;
    if (isDouble) return;
    this.#lastTap = tap;
    this.#play(move);
  }

  /** @param {Game} game */
  #show(game) {
    this.#onChange();
    const { state, asked, limit } = game.now;
    const { lead, text } = game.isOver ? outcomeOf(game) : promptOf(game.now);
    byId("card").dataset.state = state;
    byId("lead").textContent = state === "question" && limit ? `${lead} of ${limit}` : lead;
    byId("prompt").replaceChildren(userText(text));
    byId("progress").style.width = limit ? `${Math.min(100, (100 * asked) / limit)}%` : "0";
    byId("announcer").textContent = `${lead} ${byId("prompt").textContent}`.trim();

    const offered = choices.filter(({ move }) => game.accepts(move)).map(({ move, label, tone }) =>
      button(tone, state === "guess" && move === "y" ? "Yes, you win" : label,
        (event) => this.#tap(event, move)));
    byId("choices").replaceChildren(...offered);
    this.#backButton.disabled = game.turns.length === 0;
    this.#listTurns(game);

    (game.isOver ? byId("prompt") : offered[0]).focus({ preventScroll: true });
    const isTall = byId("card").offsetHeight > innerHeight / 2;
    byId("card").scrollIntoView({ block: isTall && text.length > 200 ? "start" : "nearest" });
  }

  /** @param {Game} game */
  #listTurns({ turns }) {
    const answered = turns.filter((turn) => turn.move !== "on").reverse();
    byId("turns").replaceChildren(...answered.map((turn) => {
      const choice = choices.find(({ move }) => move === turn.move);
      const item = element("li", "");
      const number = turn.state === "guess" ? "Guess" : `${turn.asked + 1}.`;
      item.append(element("span", "number", number), userText(promptOf(turn).text),
        element("span", `reply ${choice?.tone}`, choice?.label));
      return item;
    }));
  }
}
