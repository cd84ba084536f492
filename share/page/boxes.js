// Draws a tree as nested boxes, each built only when the one around it is opened.
import { button, element, userText } from "./dom.js";
import { say } from "./phrases.js";
import { lookOf } from "./scenes.js";
import { printable } from "./text.js";
/** @import { Bars, Tree } from "./tree.js" */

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
  if (!tree.isPlain && node === 0 && !tree.isLeaf(0)) {
    return { label: say("First question"), tone: "" };
  }
  const label = tree.answerTo(node);
  return { label, tone: label && lookOf(label).tone };
}

/**
 * A node's value, its bar and its percentage. Every bar has the same scale, however deep it lies.
 * @param {Bars} bars
 * @param {number} node
 */
function gaugeOf({ isOfWhole, values, shares }, node) {
  const gauge = element("span", "gauge");
  const share = shares[node];
  gauge.append(element("bdi", "value", printable(values[node])));
  if (share === null) return gauge;
  const bar = element("span", share < 0 ? "bar negative" : "bar");
  bar.style.width = share ? `max(1px, ${100 * Math.abs(share)}%)` : "0";
  gauge.appendChild(element("span", "trough")).append(bar);
  const percent = share > 0 && share < 0.005 ? "<1" : Math.round(100 * share);
  if (isOfWhole) gauge.append(element("span", "percent", `${percent}%`));
  return gauge;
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
  row.id = `node-${node}`;
  if (isDeep) row.append(element("span", "level", say("level {}", tree.depths[node])));
  if (label) row.append(element("span", "mark", printable(label)));
  const text = row.appendChild(userText(tree.texts[node]));
  if (unfolding.marked?.has(node)) {
    const name = tree.nameOf(node);
    const tail = tree.texts[node].slice(name.length);
    text.replaceChildren(element("mark", "", printable(name)), printable(tail));
  }
  const count = say("+{} more", tree.countBelow(node));
  if (!isLeaf) row.append(element("span", "count", count));
  if (tree.target(node) !== node) {
    const link = row.appendChild(element("button", "link", say("Go there")));
    link.dataset.target = `${tree.target(node)}`;
    link.ariaLabel = `${say("Go there")}: ${printable(tree.texts[node])}`;
  }
  if (tree.bars) row.append(gaugeOf(tree.bars, node));
  if (isLeaf) {
    box.append(row);
    return box;
  }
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
    more.append(button("", say("Show more ({} left)", nodes.length - end), () => {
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
 * The row of a node, if its box has been built.
 * @param {number} node
 */
export function rowOf(node) {
  return document.getElementById(`node-${node}`);
}

/**
 * Makes a row the current one, and opens and marks the boxes on the way down to it.
 * @param {HTMLElement} row
 */
export function markWay(row) {
  document.querySelectorAll(".way").forEach((old) => old.classList.remove("way"));
  document.querySelector(".row[aria-current]")?.removeAttribute("aria-current");
  row.setAttribute("aria-current", "true");
  for (let box = row.closest(".box"); box; box = box.parentElement?.closest(".box") ?? null) {
    box.classList.add("way");
    box.parentElement?.closest("details")?.setAttribute("open", "");
  }
}

/**
 * @param {Tree} tree
 * @param {Unfolding} unfolding
 */
export function drawBoxes(tree, unfolding) {
  const { top } = unfolding;
  return listOf(tree, top === undefined ? tree.children(null) : [top], unfolding);
}
