// Holds the page's present tree, and ties the toolbar to the game, the boxes and the readers.
import { find, unfoldAll, unfoldFirst } from "./browsing.js";
import { Dialogue } from "./dialogue.js";
import { byId, element, userText } from "./dom.js";
import { fingerprint, recall, remember } from "./memory.js";
import { complaintOf, fetchTree, readFile } from "./sources.js";
import { counted, printable } from "./text.js";
import { Tree } from "./tree.js";
/** @import { Rules, Table } from "./games.js" */
/** @import { Outline } from "./tree.js" */

/** @type {{rules: Rules, outline: Outline, table: Table | null}} */
const embedded = JSON.parse(byId("data").textContent);
const pageKey = `${location.pathname}${location.search} ${fingerprint(byId("data").textContent)}`;
const dialogue = new Dialogue(embedded.rules, settle);
const chooser = /** @type {HTMLInputElement} */ (byId("file"));
const searchBox = /** @type {HTMLInputElement} */ (byId("wanted"));
let present = { tree: new Tree(embedded.outline), table: embedded.table, print: 0 };

function figuresOf({ tree, table } = present) {
  if (table) {
    const { things, questions } = table;
    return `${counted(things.length, "thing")}, ${counted(questions.length, "question")}`;
  }
  if (tree.isPlain) return counted(tree.size, "item");
  const questions = (tree.size - 1) / 2;
  const [one, many] = embedded.rules.isGuide ? ["ending", "endings"] : ["guess", "guesses"];
  return `${counted(questions, "question")}, ${counted(questions + 1, one, many)}`;
}

/** Follows every action: it clears any complaint, lays the panels out, and saves the game. */
function settle() {
  const { moves } = dialogue;
  const isTreeShown = !byId("tree").hidden;
  byId("problem").replaceChildren();
  byId("game").hidden = !moves;
  byId("welcome").hidden = Boolean(moves) || isTreeShown || present.tree.isPlain;
  byId("show-tree").textContent = isTreeShown ? "Hide tree" : "Show tree";
  byId("show-tree").setAttribute("aria-expanded", String(isTreeShown));
  remember(`${pageKey} game`, { print: present.print, moves, isTreeShown });
}

/** @param {boolean} isShown */
function showTree(isShown) {
  if (isShown && !byId("boxes").hasChildNodes()) unfoldFirst(present.tree);
  byId("tree").hidden = !isShown;
  settle();
}

/** Makes the whole page stand for the present tree. */
function refresh() {
  const { name, isPlain } = present.tree;
  const heading = isPlain ? "Tree" : embedded.rules.isGuide ? "Guide" : "Twenty questions";
  document.title = name ? `${printable(name)} - ${heading}` : heading;
  byId("heading").textContent = heading;
  byId("about").replaceChildren(element("span", "", figuresOf()));
  if (name) byId("about").prepend(userText(name));
  byId("new-game").hidden = isPlain;
  dialogue.clear();
  byId("boxes").replaceChildren();
  searchBox.value = "";
  showTree(isPlain || !byId("tree").hidden);
}

/** @param {Outline} outline */
function adopt(outline) {
  present = { tree: new Tree(outline), table: null, print: fingerprint(JSON.stringify(outline)) };
}

/**
 * @param {string} name
 * @param {unknown} error
 */
function complain(name, error) {
  byId("problem").replaceChildren(userText(complaintOf(name, error)));
  byId("problem").scrollIntoView({ block: "nearest" });
}

/** @param {File} file */
async function openFile(file) {
  settle();
  try {
    const outline = await readFile(file.name, file);
    adopt(outline);
    remember(`${pageKey} tree`, outline);
  } catch (error) {
    return complain(file.name, error);
  }
  refresh();
  byId("new-game").focus();
}

/** Takes up where a reload left off, or else fetches the tree that the address names. */
async function startUp() {
  const [opened, saved] = [recall(`${pageKey} tree`), recall(`${pageKey} game`)];
  const address = new URLSearchParams(location.search).get("tree");
  let failure = null;
  if (opened) adopt(opened);
  else if (address) await fetchTree(address).then(adopt, (error) => (failure = error));
  refresh();
  if (saved?.print === present.print) {
    showTree(saved.isTreeShown || present.tree.isPlain);
    if (saved.moves) dialogue.start(present.tree, present.table, saved.moves);
  }
  if (address && failure) complain(address, failure);
}

if (embedded.rules.isGuide) byId("new-game").textContent = "Start";
byId("play").hidden = embedded.rules.isGuide;
for (const id of ["new-game", "play"]) {
  byId(id).addEventListener("click", () => dialogue.start(present.tree, present.table));
}
byId("show-tree").addEventListener("click", () => {
  showTree(byId("tree").hidden);
  byId("search").scrollIntoView({ block: "nearest" });
});
byId("search").addEventListener("submit", (event) => {
  event.preventDefault();
  settle();
  find(present.tree, searchBox.value);
});
byId("unfold").addEventListener("click", () => unfoldAll(present.tree));
document.addEventListener("click", () => byId("problem").replaceChildren(), { capture: true });
byId("open-tree").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  const file = chooser.files?.[0];
  chooser.value = "";  // Or choosing the same file again, once it is mended, would be no change.
  if (file) openFile(file);
});
startUp();
