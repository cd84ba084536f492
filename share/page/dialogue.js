// Shows a game as a growing list of turns, and keeps the focus where the player acts next.
import { button, byId, element, userText } from "./dom.js";
import { Game } from "./game.js";
import { counted } from "./text.js";
/** @import { Rules } from "./game.js" */
/** @import { Tree } from "./tree.js" */

/** @param {Rules} rules */
function explain({ limit, isGuide }) {
  if (isGuide) return "Answer each question, and see where it leads.";
  const allowance = limit > 0 ? ` I get ${counted(limit, "question")}.` : "";
  return `Think of something, and I will try to guess it.${allowance}`;
}

/** @param {Game} game A game that is over. */
function outcomeOf(game) {
  if (game.state === "end") return game.text;
  if (game.state === "limit") return "I am out of questions. You win!";
  return game.state === "guessed" ? "I win!" : "You win!";
}

export class Dialogue {
  #rules;
  #turns = byId("turns");
  #outcome = byId("outcome");
  #backButton = /** @type {HTMLButtonElement} */ (byId("back"));

  /** @type {Game | null} */
  #game = null;

  /** @param {Rules} rules */
  constructor(rules) {
    this.#rules = rules;
    byId("rules").textContent = explain(rules);
    this.#backButton.addEventListener("click", () => this.#back());
    byId("game").addEventListener("keydown", (event) => this.#press(event));
  }

  clear() {
    this.#game = null;
    for (const part of [this.#turns, this.#outcome, byId("announcer")]) part.replaceChildren();
    byId("game-tools").hidden = true;
  }

  /** @param {Tree} tree */
  start(tree) {
    this.clear();
    this.#game = new Game(tree, this.#rules);
    byId("game-tools").hidden = false;
    this.#show(this.#game).focus();
  }

  /** @param {boolean} isYes */
  #answer(isYes) {
    if (!this.#game || this.#game.isOver) return;
    const reply = element("span", isYes ? "reply yes" : "reply no", isYes ? "Yes" : "No");
    this.#turns.lastElementChild?.querySelector(".choices")?.replaceWith(reply);
    this.#game.answer(isYes);
    this.#show(this.#game).focus();
  }

  /** The focus stays on Back while there is more to take back, so that it can be pressed again. */
  #back() {
    if (!this.#game?.answered) return;
    const staysOnBack = document.activeElement === this.#backButton && this.#game.answered > 1;
    if (!this.#game.isOver) this.#turns.lastElementChild?.remove();
    this.#turns.lastElementChild?.remove();
    this.#outcome.replaceChildren();
    this.#game.back();
    const next = this.#show(this.#game);
    if (!staysOnBack) next.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const key = event.key.toLowerCase();
    if (key === "y" || key === "n") this.#answer(key === "y");
    if (key === "b") this.#back();
  }

  /**
   * Adds the next turn or the outcome, and returns what the focus should move to.
   * @param {Game} game
   */
  #show(game) {
    const next = game.isOver ? this.#end(game) : this.#ask(game);
    this.#backButton.disabled = game.answered === 0;
    this.#backButton.scrollIntoView({ block: "nearest" });
    return next;
  }

  /** @param {Game} game */
  #end(game) {
    this.#outcome.replaceChildren(userText(outcomeOf(game)));
    byId("announcer").textContent = this.#outcome.textContent;
    return this.#outcome;
  }

  /** @param {Game} game */
  #ask(game) {
    const isGuess = game.state === "guess";
    const lead = isGuess ? "My guess:" : `${game.asked + 1}.`;
    const text = userText(isGuess && !game.text.includes("?") ? `${game.text}?` : game.text);
    const yes = button("yes", isGuess ? "Yes, you win" : "Yes", () => this.#answer(true));
    const no = button("no", isGuess ? "No, I win" : "No", () => this.#answer(false));
    const choices = element("div", "choices");
    choices.append(yes, no);
    const turn = element("li", "");
    turn.append(element("span", "number", lead), text, choices);
    this.#turns.append(turn);
    byId("announcer").textContent = `${lead} ${text.textContent}`;
    return yes;
  }
}
