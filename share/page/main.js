// Holds the page's present tree, and ties the toolbar to the game, the boxes and the readers.
import { find, foldAll, followLink, stepMatch, unfoldAll, unfoldFirst } from "./browsing.js";
import { Dialogue } from "./dialogue.js";
import { byId, element, userText } from "./dom.js";
import { readFragment, writeFragment } from "./fragment.js";
import { Learning } from "./learning.js";
import { taught } from "./lessons.js";
import { fingerprint, isResumed, recall, remember } from "./memory.js";
import { Notebook } from "./notebook.js";
import { unpackTable } from "./packed_table.js";
import { counted, say } from "./phrases.js";
import { complaintOf, fetchTree, readFile } from "./sources.js";
import { ignoreDoubleTaps } from "./taps.js";
import { printable } from "./text.js";
import { Tree } from "./tree.js";
/** @import { Rules } from "./games.js" */
/** @import { PackedTable } from "./packed_table.js" */
/** @import { Outline } from "./tree.js" */

/** @type {{rules: Rules, outline: Outline, table: PackedTable | null}} */
const embedded = JSON.parse(byId("data").textContent);
const pageKey = `${location.pathname}${location.search} ${fingerprint(byId("data").textContent)}`;
const dialogue = new Dialogue(embedded.rules, settle, newGame);
const ownTable = embedded.table && unpackTable(embedded.table);
const notebook = new Notebook();
const learning = ownTable && new Learning(ownTable, notebook);
const chooser = /** @type {HTMLInputElement} */ (byId("file"));
const searchBox = /** @type {HTMLInputElement} */ (byId("wanted"));
const address = new URLSearchParams(location.search).get("tree");

/** How long a fetch may take before the page calls it slow. */
const slowMilliseconds = 2000;

/** The page's own tree. Each source has a saved game of its own, which no other one overwrites. */
const own = { source: "page", tree: new Tree(embedded.outline), table: ownTable, print: 0 };
let present = own;

/**
 * Brings the page's table up to date, and returns whether that changed it. It is done only between
 * games, since the same moves make another game of another table.
 */
function takeUpLessons() {
  if (!ownTable) return false;
  const { lessons } = notebook;
  const print = lessons.length > 0 ? fingerprint(JSON.stringify(lessons)) : 0;
  if (print === own.print) return false;
  Object.assign(own, { table: taught(ownTable, lessons), print });
  return true;
}

function newGame() {
  if (present === own && takeUpLessons()) turnTo(own);
  if (dialogue.moves) dialogue.restart();
  else dialogue.start(present.tree, present.table);
}

function figuresOf({ tree, table } = present) {
  const asking = (/** @type {number} */ count) => counted(count, "{} question", "{} questions");
  if (table) {
    const { things, questions } = table;
    return `${counted(things.length, "{} thing", "{} things")}, ${asking(questions.length)}`;
  }
  if (tree.isPlain && !tree.hasAnswers) return counted(tree.size, "{} item", "{} items");
  const nodes = [...tree.texts.keys()];
  const questions = nodes.filter((node) => tree.children(node).length > 1).length;
  const ends = nodes.filter((node) => tree.isLeaf(tree.target(node))).length;
  const ending = dialogue.isGuide(tree)
    ? counted(ends, "{} ending", "{} endings")
    : counted(ends, "{} guess", "{} guesses");
  return `${asking(questions)}, ${ending}`;
}

/** Whether a guide is shown that the address would bring up for someone else too. */
function isLinkable() {
  return present.source !== "file" && dialogue.isGuide(present.tree);
}

/** Follows every action: it clears any complaint, lays the panels out, and saves the game. */
function settle() {
  const { moves, earlier } = dialogue;
  const isTreeShown = !byId("tree").hidden;
  byId("problem").replaceChildren();
  byId("game").hidden = !moves;
  learning?.follow(present === own ? dialogue.game : null);
  byId("welcome").hidden = Boolean(moves) || isTreeShown || present.tree.isPlain;
  byId("show-tree").textContent = isTreeShown ? say("Hide tree") : say("Show tree");
  byId("show-tree").setAttribute("aria-expanded", String(isTreeShown));
  byId("new-game").textContent =
    dialogue.isGuide(present.tree) ? (moves ? say("Start again") : say("Start")) : say("New game");
  if (byId("panels").hidden) return;
  writeFragment(isLinkable() ? moves : null);
  remember(`${pageKey} ${present.source} game`,
    { print: present.print, moves, earlier, isTreeShown });
}

/** @param {boolean} isShown */
function showTree(isShown) {
  if (isShown && !byId("boxes").hasChildNodes()) unfoldFirst(present.tree);
  byId("tree").hidden = !isShown;
  settle();
}

/**
 * Goes to the place that an address points at, or as near to it as the guide allows.
 * @param {string[]} moves
 */
function walkTo(moves) {
  dialogue.start(present.tree, null, moves);
  if (dialogue.moves?.length === moves.length) return;
  byId("problem").textContent = say("This link has an answer that the guide does not offer.") +
    ` ${say("The guide may have changed. You are at the last place that still fits.")}`;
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
  const place = isLinkable() ? readFragment() : null;
  const isGuide = dialogue.isGuide(tree);
  const isOnlyShown = isPlain && !isGuide;
  const heading = isGuide ? say("Guide") : isPlain ? say("Tree") : say("Twenty questions");
  document.title = title || (name ? `${printable(name)} - ${heading}` : heading);
  byId("heading").replaceChildren(title ? userText(title) : heading);
  byId("about").replaceChildren(element("span", "", figuresOf()));
  if (name) byId("about").prepend(userText(name));
  byId("close-file").hidden = source !== "file";
  byId("new-game").hidden = isOnlyShown;
  byId("show-tree").hidden = byId("panels").hidden = false;
  dialogue.clear();
  dialogue.earlier = saved?.earlier ?? [];
  byId("boxes").replaceChildren();
  searchBox.value = "";
  showTree(isOnlyShown || (saved?.isTreeShown ?? !byId("tree").hidden));
  if (place) walkTo(place);
  else if (saved?.moves || tree.hasAnswers) dialogue.start(tree, table, saved?.moves ?? []);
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
  const note = userText(say("Fetching {}…", address));
  byId("about").replaceChildren(note);
  setTimeout(() => note.append(" ", say("The server is slow to answer.")), slowMilliseconds);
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
  takeUpLessons();
  if (!isResumed()) rememberFile(null);
  const opened = recall(`${pageKey} file`);
  if (opened) adopt("file", opened);
  else goHome();
}

ignoreDoubleTaps();
byId("play").hidden = embedded.rules.isGuide;
for (const id of ["new-game", "play"]) byId(id).addEventListener("click", newGame);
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
byId("boxes").addEventListener("click", ({ target }) => {
  const node = target instanceof HTMLElement && target.dataset.target;
  if (node) followLink(present.tree, Number(node));
});
addEventListener("hashchange", () => {
  const place = readFragment();
  if (place && isLinkable() && !byId("panels").hidden) walkTo(place);
});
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
// The toolbar is higher where the window is narrow or the type large.
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--toolbar", `${byId("toolbar").offsetHeight}px`);
}).observe(byId("toolbar"));
startUp();
