// Holds the page's present tree, and ties the toolbar to the game, the boxes and the readers.
import { find, foldAll, stepMatch, unfoldAll, unfoldFirst } from "./browsing.js";
import { Dialogue } from "./dialogue.js";
import { byId, element, userText } from "./dom.js";
import { fingerprint, isResumed, recall, remember } from "./memory.js";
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
const address = new URLSearchParams(location.search).get("tree");

/** How long a fetch may take before the page calls it slow. */
const slowMilliseconds = 2000;

/** The page's own tree. Each source has a saved game of its own, which no other one overwrites. */
const own = { source: "page", tree: new Tree(embedded.outline), table: embedded.table, print: 0 };
let present = own;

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
  if (byId("panels").hidden) return;
  remember(`${pageKey} ${present.source} game`, { print: present.print, moves, isTreeShown });
}

/** @param {boolean} isShown */
function showTree(isShown) {
  if (isShown && !byId("boxes").hasChildNodes()) unfoldFirst(present.tree);
  byId("tree").hidden = !isShown;
  settle();
}

/**
 * Makes the whole page stand for a tree, and takes up its saved game.
 * @param {typeof own} next
 */
function turnTo(next) {
  present = next;
  const { source, tree, table, print } = present;
  const { name, title, isPlain } = tree;
  const kept = recall(`${pageKey} ${source} game`);
  const saved = kept?.print === print ? kept : null;
  const heading = isPlain ? "Tree" : embedded.rules.isGuide ? "Guide" : "Twenty questions";
  document.title = title || (name ? `${printable(name)} - ${heading}` : heading);
  byId("heading").replaceChildren(title ? userText(title) : heading);
  byId("about").replaceChildren(element("span", "", figuresOf()));
  if (name) byId("about").prepend(userText(name));
  byId("close-file").hidden = source !== "file";
  byId("new-game").hidden = isPlain;
  byId("show-tree").hidden = byId("panels").hidden = false;
  dialogue.clear();
  byId("boxes").replaceChildren();
  searchBox.value = "";
  showTree(isPlain || (saved?.isTreeShown ?? !byId("tree").hidden));
  if (saved?.moves) dialogue.start(tree, table, saved.moves);
}

/**
 * @param {"file" | "address"} source
 * @param {Outline} outline
 */
function adopt(source, outline) {
  const print = fingerprint(JSON.stringify(outline));
  turnTo({ source, tree: new Tree(outline), table: null, print });
}

/** @param {Outline | null} outline The opened file, whose game is yet to start. */
function rememberFile(outline) {
  remember(`${pageKey} file`, outline);
  remember(`${pageKey} file game`, null);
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
    rememberFile(outline);
    adopt("file", outline);
  } catch (error) {
    return complain(file.name, error);
  }
  byId("new-game").focus();
}

/** Shows the tree that the address names, or else the page's own. */
async function goHome() {
  present = own;
  if (!address) return turnTo(own);
  dialogue.clear();
  for (const id of ["close-file", "new-game", "show-tree", "panels"]) byId(id).hidden = true;
  const note = userText(`Fetching ${address}…`);
  byId("about").replaceChildren(note);
  setTimeout(() => note.append(" The server is slow to answer."), slowMilliseconds);
  // The note is gone if a file has been opened in the meantime, and then that file stays.
  try {
    const outline = await fetchTree(address);
    if (note.isConnected) adopt("address", outline);
  } catch (error) {
    if (!note.isConnected) return;
    turnTo(own);
    complain(address, error);
  }
}

/** An opened file lasts over a reload, but not into a new visit. */
function startUp() {
  if (!isResumed()) rememberFile(null);
  const opened = recall(`${pageKey} file`);
  if (opened) adopt("file", opened);
  else goHome();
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
  find(present.tree, searchBox.value.trim());
});
byId("previous").addEventListener("click", () => stepMatch(present.tree, -1));
byId("next").addEventListener("click", () => stepMatch(present.tree, 1));
byId("fold").addEventListener("click", () => foldAll(present.tree));
byId("unfold").addEventListener("click", () => unfoldAll(present.tree));
document.addEventListener("click", () => byId("problem").replaceChildren(), { capture: true });
byId("open-tree").addEventListener("click", () => chooser.click());
byId("close-file").addEventListener("click", () => {
  rememberFile(null);
  byId("open-tree").focus();
  goHome();
});
chooser.addEventListener("change", () => {
  const file = chooser.files?.[0];
  chooser.value = "";  // Or choosing the same file again, once it is mended, would be no change.
  if (file) openFile(file);
});
// The toolbar wraps where the window is narrow or the type large.
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--toolbar", `${byId("toolbar").offsetHeight}px`);
}).observe(byId("toolbar"));
startUp();
