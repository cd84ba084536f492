// The panel below a table's finished game, which asks what the thing was and offers to remember it.
import { leansToYes } from "./answers.js";
import { byId, element, userText } from "./dom.js";
import { disagreements, lessonsAsCsv, nameKey, taught, thingNamed } from "./lessons.js";
import { say } from "./phrases.js";
import { trim } from "./text.js";
/** @import { Answer, Game, Table } from "./games.js" */
/** @import { Reply } from "./lessons.js" */
/** @import { Notebook } from "./notebook.js" */

/** @param {Reply} reply */
function disagreementItem([question, answer]) {
  const said = { y: say("yes"), p: say("probably"), "?": say("don't know"),
    pn: say("probably not"), n: say("no") }[answer];
  const item = element("li", "");
  const mine = leansToYes(answer) ? say("no") : say("yes");
  item.append(userText(question), element("span", "", say("You said {}; I have {}.", said, mine)));
  return item;
}

/**
 * A name within a phrase runs in its own direction.
 * @param {string} name
 */
const isolated = (name) => `\u2068${name}\u2069`;

export class Learning {
  #table;
  #notebook;
  #savedUrl = "";
  #nameBox = /** @type {HTMLInputElement} */ (byId("thing"));

  /** @type {Reply[]} */
  #replies = [];

  /**
   * @param {Table} table Without any lessons.
   * @param {Notebook} notebook
   */
  constructor(table, notebook) {
    this.#table = table;
    this.#notebook = notebook;
    byId("naming").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#lookUp();
    });
    this.#nameBox.addEventListener("input", () => this.#tell(""));
    byId("remember").addEventListener("click", () => this.#remember());
    byId("save-lessons").addEventListener("click", () => this.#save());
    byId("forget").addEventListener("click", () => this.#forget());
  }

  /** @param {Game | null} game The table's game, if that is what is being played. */
  follow(game) {
    const wasHidden = byId("lesson").hidden;
    const isLost = game?.now.state === "stumped";
    byId("lesson").hidden = !game?.isOver || (!isLost && this.#notebook.lessons.length === 0);
    if (!game || !wasHidden || byId("lesson").hidden) return;
    byId("naming").hidden = !isLost;
    this.#replies = game.turns.filter(({ state }) => state === "question")
      .map(({ text, move }) => [text, /** @type {Answer} */ (move)]);
    this.#nameBox.value = "";
    this.#tell("");
  }

  /**
   * @param {string} verdict
   * @param {Reply[]} disputed
   */
  #tell(verdict, disputed = []) {
    byId("verdict").replaceChildren(userText(verdict));
    byId("disputed").replaceChildren(...disputed.map(disagreementItem));
    byId("remember").hidden = true;
    const isEmpty = this.#notebook.lessons.length === 0;
    for (const id of ["save-lessons", "forget"]) byId(id).toggleAttribute("disabled", isEmpty);
  }

  #lookUp() {
    const name = trim(this.#nameBox.value);
    if (!nameKey(name)) return;
    const table = taught(this.#table, this.#notebook.lessons);
    const thing = thingNamed(table, name);
    if (thing < 0) {
      this.#tell(say("I do not know {} yet.", isolated(name)));
      byId("remember").hidden = false;
      return byId("remember").focus();
    }
    const known = isolated(table.things[thing]);
    const disputed = disagreements(table, thing, this.#replies);
    this.#tell(disputed.length > 0
      ? say("I know {} already, but we disagree:", known)
      : say("I know {} already, and we disagree on no question.", known), disputed);
  }

  #remember() {
    const name = trim(this.#nameBox.value);
    const isSaved = this.#notebook.add({ name, replies: this.#replies });
    this.#tell(isSaved
      ? say("Thank you. I will remember {}.", isolated(name))
      : say("This browser stores nothing, so I know {} only until you leave.", isolated(name)));
    [...byId("choices").querySelectorAll("button")].at(-1)?.focus();  // It is Play again.
  }

  #save() {
    // Without the byte order mark, a spreadsheet may take the file for another encoding.
    const csv = `\ufeff${lessonsAsCsv(this.#table, this.#notebook.lessons)}`;
    URL.revokeObjectURL(this.#savedUrl);
    const href = (this.#savedUrl = URL.createObjectURL(new Blob([csv], { type: "text/csv" })));
    Object.assign(element("a", ""), { href, download: "learned.csv" }).click();
  }

  #forget() {
    if (!confirm(say("Forget all that I have learned?"))) return;
    this.#notebook.forget();
    this.#tell(say("I have forgotten it all."));
  }
}
