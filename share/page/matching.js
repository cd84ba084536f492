// Which nodes a text or a path stands for, whatever its case and its accents.
import { caseless } from "./text.js";
/** @import { Tree } from "./tree.js" */

/**
 * The letters that people type without their stroke or dot, and that Unicode does not take apart.
 * @type {Record<string, string>}
 */
const bareLetters = { ø: "o", ł: "l", đ: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe" };

/**
 * Only the accents of Latin, Greek and Cyrillic go; the marks of Hindi or Japanese spell a word.
 * @param {string} text
 */
function unaccented(text) {
  return caseless(text.normalize("NFD").replace(/[\u0300-\u036f]/g, ""))
    .replace(/\P{ASCII}/gu, (letter) => bareLetters[letter] ?? letter);
}

/** @param {string} path */
function stepsOf(path) {
  return path.split("/").filter((step) => step && step !== ".");
}

/**
 * Whether the steps lie in names that follow one another down to the node. A name may be several
 * steps itself, as --chains makes them.
 * @param {Tree} tree
 * @param {string[]} names
 * @param {number} node
 * @param {string[]} steps
 */
function endsPath(tree, names, node, steps) {
  if (steps.length === 0 || !names[node].includes(steps[steps.length - 1])) return false;
  let way = stepsOf(names[node]);
  const length = way.length + steps.length - 1;
  for (let up = tree.parents[node]; up >= 0 && way.length < length; up = tree.parents[up]) {
    way = stepsOf(names[up]).concat(way).slice(-length);
  }
  return way.some((_, start) => steps.every((step, at) => way[start + at]?.includes(step)));
}

/**
 * The nodes whose names hold the text, or that it leads to as a path, in preorder.
 * @param {Tree} tree
 * @param {string} text
 */
export function matchesOf(tree, text) {
  const wanted = unaccented(text);
  const steps = wanted.includes("/") ? stepsOf(wanted) : [];
  const names = tree.texts.map((_, node) => {
    const answer = tree.hasAnswers && tree.answerTo(node);
    return unaccented(answer ? `${answer}: ${tree.nameOf(node)}` : tree.nameOf(node));
  });
  return [...names.keys()].filter((node) =>
    names[node].includes(wanted) || endsPath(tree, names, node, steps));
}
