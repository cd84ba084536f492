// Draws a tree as nested boxes, each built only when the one around it is opened.
import { button, element, userText } from "./dom.js";
/** @import { Tree } from "./tree.js" */

/**
 * @typedef {object} Unfolding
 * @property {Set<number>} open The nodes whose boxes start unfolded.
 * @property {Set<number>} [marked]
 * @property {number} [top] The node to draw from, if not the roots.
 */

/** A long row of siblings comes in batches of this many. */
export const batchSize = 500;

/** Below this many levels a box is no longer indented, so that its text keeps its width. */
const indentedLevels = 8;

/**
 * @param {Tree} tree
 * @param {number} node
 */
function markOf(tree, node) {
  const parent = tree.parents[node];
  if (tree.isPlain) return { label: "", tone: "" };
  if (parent < 0) return { label: tree.isLeaf(node) ? "" : "First question", tone: "" };
  const isYes = node === tree.branch(parent, true);
  return isYes ? { label: "Yes", tone: "yes" } : { label: "No", tone: "no" };
}

/**
 * @param {Tree} tree
 * @param {number} node
 * @param {Unfolding} unfolding
 */
function boxOf(tree, node, unfolding) {
  const { label, tone } = markOf(tree, node);
  const isLeaf = tree.isLeaf(node);
  const isDeep = tree.depths[node] > indentedLevels;
  const box = element("li", `box ${tone} ${isLeaf ? "leaf" : ""} ${isDeep ? "deep" : ""}`);
  const row = element(isLeaf ? "div" : "summary", "row");
  if (isDeep) row.append(element("span", "level", `level ${tree.depths[node]}`));
  if (label) row.append(element("span", "mark", label));
  const text = row.appendChild(userText(tree.texts[node]));
  if (unfolding.marked?.has(node)) text.replaceChildren(element("mark", "", text.textContent));
  if (isLeaf) {
    box.append(row);
    return box;
  }
  row.append(element("span", "count", `+${tree.countBelow(node).toLocaleString("en")} more`));
  const fold = box.appendChild(element("details", ""));
  fold.append(row);
  fold.open = unfolding.open.has(node);
  const fill = () => fold.append(listOf(tree, tree.children(node), unfolding));
  if (fold.open) fill();
  else fold.addEventListener("toggle", fill, { once: true });
  return box;
}

/**
 * Whatever Find has marked or opened is drawn at once, wherever it stands among its siblings.
 * @param {Tree} tree
 * @param {number[]} nodes
 * @param {Unfolding} unfolding
 * @returns {HTMLElement}
 */
function listOf(tree, nodes, unfolding) {
  const list = element("ul", "");
  const { open, marked } = unfolding;
  const addBatch = (/** @type {number} */ start) => {
    const end = start + batchSize;
    const boxes = nodes.slice(start, end).map((node) => boxOf(tree, node, unfolding));
    list.append(...boxes);
    if (end >= nodes.length) return boxes;
    const more = list.appendChild(element("li", ""));
    const found = nodes.slice(end).filter((node) => marked && (marked.has(node) || open.has(node)))
      .map((node) => list.appendChild(boxOf(tree, node, unfolding)));
    more.append(button("", `Show more (${(nodes.length - end).toLocaleString("en")} left)`, () => {
      for (const early of [more, ...found]) early.remove();
      focusBox(addBatch(end)[0]);
    }));
    return boxes;
  };
  addBatch(0);
  return list;
}

/** @param {HTMLElement} box */
function focusBox(box) {
  const summary = box.querySelector("summary");
  if (!summary) box.tabIndex = -1;
  (summary ?? box).focus();
}

/**
 * @param {Tree} tree
 * @param {Unfolding} unfolding
 */
export function drawBoxes(tree, unfolding) {
  const { top } = unfolding;
  return listOf(tree, top === undefined ? tree.children(null) : [top], unfolding);
}
