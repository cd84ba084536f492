// The panel of the tree: which boxes are unfolded at first, by its buttons, and by Find.
import { batchSize, drawBoxes, markWay, rowOf } from "./boxes.js";
import { byId } from "./dom.js";
import { matchesOf } from "./matching.js";
import { say } from "./phrases.js";
/** @import { Unfolding } from "./boxes.js" */
/** @import { Tree } from "./tree.js" */

/** Browsers slow down with many boxes, and give up on very deep ones. */
const most = { boxes: 3000, levels: 150, matches: 100 };

/** @type {{text: string, matches: number[], at: number} | null} */
let search = null;

/**
 * Unfolds whole levels for as long as they stay within both bounds.
 * @param {Tree} tree
 * @param {number} boxes
 * @param {number} levels
 */
function unfoldLevels(tree, boxes, levels) {
  const inner = (/** @type {number[]} */ nodes) => nodes.filter((node) => !tree.isLeaf(node));
  /** @type {Set<number>} */
  const open = new Set();
  let level = tree.children(null).slice(0, batchSize);
  let drawn = level.length;
  for (let depth = 0; depth < levels && inner(level).length > 0; ++depth) {
    const below = level.flatMap((node) => tree.children(node).slice(0, batchSize));
    drawn += below.length;
    // A single root would show nothing by itself.
    if (drawn > boxes && (depth > 0 || level.length > 1)) break;
    for (const node of level) open.add(node);
    level = below;
  }
  return { open, isWhole: inner(level).length === 0 };
}

/**
 * Opens the ways down to a match and those around it. A very deep one is drawn alone, from a few
 * levels above it.
 * @param {Tree} tree
 * @param {number[]} matches
 * @param {number} at
 * @returns {Unfolding}
 */
function unfoldTo(tree, matches, at) {
  const isNear = (/** @type {number} */ node) => tree.depths[node] <= most.levels;
  /** @type {Set<number>} */
  const open = new Set();
  if (isNear(matches[at])) {
    const first = at - (at % most.matches);
    const marked = new Set(matches.slice(first, first + most.matches).filter(isNear));
    for (const match of marked) {
      for (let node = tree.parents[match]; node >= 0; node = tree.parents[node]) open.add(node);
    }
    return { open, marked };
  }
  let top = matches[at];
  while (open.size < 5) open.add((top = tree.parents[top]));
  return { open, marked: new Set([matches[at]]), top };
}

/**
 * Draws the tree afresh, which ends any search.
 * @param {Tree} tree
 * @param {Unfolding} unfolding
 */
function draw(tree, unfolding, note = "") {
  search = null;
  byId("boxes").replaceChildren(drawBoxes(tree, unfolding));
  byId("found").textContent = note;
  byId("steps").hidden = true;
}

/** @param {Tree} tree */
export function unfoldFirst(tree) {
  draw(tree, unfoldLevels(tree, 40, 5));
}

/** @param {Tree} tree */
export function unfoldAll(tree) {
  const unfolding = unfoldLevels(tree, most.boxes, most.levels);
  draw(tree, unfolding, unfolding.isWhole ? "" : say("The lowest levels are too many to unfold."));
}

/** @param {Tree} tree */
export function foldAll(tree) {
  draw(tree, { open: new Set() });
}

/** @param {HTMLElement} row */
function showRow(row) {
  markWay(row);
  // The top of the window is behind the toolbar and the box of Find.
  row.style.scrollMarginTop = `${byId("search").offsetHeight}px`;
  row.scrollIntoView({ block: "nearest" });
}

/**
 * Goes to another match, and round from the last to the first.
 * @param {Tree} tree
 * @param {number} by
 */
export function stepMatch(tree, by) {
  if (!search) return;
  const { matches } = search;
  const at = (search.at = (search.at + by + matches.length) % matches.length);
  if (!rowOf(matches[at])?.querySelector("mark")) {
    byId("boxes").replaceChildren(drawBoxes(tree, unfoldTo(tree, matches, at)));
  }
  byId("found").textContent = say("{} of {}", at + 1, matches.length);
  byId("steps").hidden = false;
  showRow(/** @type {HTMLElement} */ (rowOf(matches[at])));
}

/**
 * Goes to the box that a link stands for.
 * @param {Tree} tree
 * @param {number} node
 */
export function followLink(tree, node) {
  if (!rowOf(node)) draw(tree, unfoldTo(tree, [node], 0));
  const row = /** @type {HTMLElement} */ (rowOf(node));
  showRow(row);
  row.focus({ preventScroll: true });
}

/**
 * Goes to the first match, or to the next one if the text is the same as before.
 * @param {Tree} tree
 * @param {string} text
 */
export function find(tree, text) {
  if (!text) return unfoldFirst(tree);
  if (text === search?.text) return stepMatch(tree, 1);
  const matches = matchesOf(tree, text);
  if (matches.length === 0) return draw(tree, unfoldLevels(tree, 40, 5), say("No match."));
  search = { text, matches, at: 0 };
  byId("boxes").replaceChildren();
  stepMatch(tree, 0);
}
