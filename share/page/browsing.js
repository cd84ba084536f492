// The panel of the tree: which boxes are unfolded at first, by Unfold all, and by Find.
import { batchSize, drawBoxes } from "./boxes.js";
import { byId } from "./dom.js";
import { caseless, counted } from "./text.js";
/** @import { Unfolding } from "./boxes.js" */
/** @import { Tree } from "./tree.js" */

/** Browsers slow down with many boxes, and give up on very deep ones. */
const most = { boxes: 3000, levels: 150, matches: 100 };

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
 * Opens the ways down to the first matches. A very deep one is drawn from a few levels above it.
 * @param {Tree} tree
 * @param {number[]} matches
 * @returns {Unfolding}
 */
function unfoldTo(tree, matches) {
  const near = matches.filter((node) => tree.depths[node] <= most.levels).slice(0, most.matches);
  /** @type {Set<number>} */
  const open = new Set();
  if (near.length > 0) {
    for (const match of near) {
      for (let node = tree.parents[match]; node >= 0; node = tree.parents[node]) open.add(node);
    }
    return { open, marked: new Set(near) };
  }
  let top = matches[0];
  while (open.size < 5) open.add((top = tree.parents[top]));
  return { open, marked: new Set([matches[0]]), top };
}

/**
 * @param {Tree} tree
 * @param {Unfolding} unfolding
 */
function draw(tree, unfolding, note = "") {
  byId("boxes").replaceChildren(drawBoxes(tree, unfolding));
  byId("found").textContent = note;
}

/** @param {Tree} tree */
export function unfoldFirst(tree) {
  draw(tree, unfoldLevels(tree, 40, 5));
}

/** @param {Tree} tree */
export function unfoldAll(tree) {
  const unfolding = unfoldLevels(tree, most.boxes, most.levels);
  draw(tree, unfolding, unfolding.isWhole ? "" : "The lowest levels are too many to unfold.");
}

/**
 * @param {Tree} tree
 * @param {string} text
 */
export function find(tree, text) {
  const wanted = caseless(text.trim());
  if (!wanted) return unfoldFirst(tree);
  const matches = [...tree.texts.keys()].filter((node) =>
    caseless(tree.texts[node]).includes(wanted));
  if (matches.length === 0) return draw(tree, unfoldLevels(tree, 40, 5), "No match.");
  const unfolding = unfoldTo(tree, matches);
  const shown = unfolding.marked?.size ?? 0;
  const rest = shown < matches.length ? `; ${shown} shown` : "";
  draw(tree, unfolding, `${counted(matches.length, "match", "matches")}${rest}.`);
  byId("boxes").querySelector("mark")?.scrollIntoView({ block: "nearest" });
}
