// Draws a tree as nested boxes, each built only when the one around it is opened.
import { button, element, userText } from "./dom.js";
/** @import { Tree } from "./tree.js" */

/** At first, whole levels are unfolded for as long as they stay within both of these. */
const firstBoxes = 40;
const firstLevels = 5;

/** A long row of siblings comes in batches of this many. */
const batchSize = 500;

/** @param {Tree} tree */
function levelsToUnfold(tree) {
  let level = tree.children(null);
  let boxes = level.length;
  const least = level.length === 1 ? 1 : 0;  // A single root would show nothing by itself.
  for (let depth = 0; depth < firstLevels; ++depth) {
    level = level.flatMap((node) => tree.children(node));
    boxes += level.length;
    if (boxes > firstBoxes) return Math.max(depth, least);
  }
  return firstLevels;
}

/**
 * @param {Tree} tree
 * @param {number | null} parent
 * @param {number} node
 */
function markOf(tree, parent, node) {
  if (tree.isPlain) return { label: "", tone: "" };
  if (parent === null) return { label: tree.isLeaf(node) ? "" : "First question", tone: "" };
  const isYes = node === tree.branch(parent, true);
  return isYes ? { label: "Yes", tone: "yes" } : { label: "No", tone: "no" };
}

/**
 * @param {Tree} tree
 * @param {number | null} parent
 * @param {number} node
 * @param {number} levels How many to unfold, this box's own included.
 */
function boxOf(tree, parent, node, levels) {
  const { label, tone } = markOf(tree, parent, node);
  const isLeaf = tree.isLeaf(node);
  const box = element("li", `box ${tone} ${isLeaf ? "leaf" : ""}`);
  const row = element(isLeaf ? "div" : "summary", "row");
  if (label) row.append(element("span", "mark", label));
  row.append(userText(tree.texts[node]));
  if (isLeaf) {
    box.append(row);
    return box;
  }
  row.append(element("span", "count", `+${tree.countBelow(node).toLocaleString("en")} more`));
  const fold = box.appendChild(element("details", ""));
  fold.append(row);
  fold.open = levels > 0;
  const fill = () => fold.append(listOf(tree, node, levels - 1));
  if (fold.open) fill();
  else fold.addEventListener("toggle", fill, { once: true });
  return box;
}

/**
 * @param {Tree} tree
 * @param {number | null} parent
 * @param {number} levels
 * @returns {HTMLElement}
 */
function listOf(tree, parent, levels) {
  const list = element("ul", "");
  const waiting = tree.children(parent);
  const addBatch = () => {
    const boxes = waiting.splice(0, batchSize).map((node) => boxOf(tree, parent, node, levels));
    list.append(...boxes);
    if (waiting.length > 0) {
      const more = list.appendChild(element("li", ""));
      more.append(button("", `Show more (${waiting.length.toLocaleString("en")} left)`, () => {
        more.remove();
        focusBox(addBatch()[0]);
      }));
    }
    return boxes;
  };
  addBatch();
  return list;
}

/** @param {HTMLElement} box */
function focusBox(box) {
  const summary = box.querySelector("summary");
  if (!summary) box.tabIndex = -1;
  (summary ?? box).focus();
}

/** @param {Tree} tree */
export function drawBoxes(tree) {
  return listOf(tree, null, levelsToUnfold(tree));
}
