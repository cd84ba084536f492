// Reads the text and qa formats, which list a question tree in preorder with a tag on each line.
import { depthLimit, tooDeep, Unread } from "./refusals.js";
import { blanks, quote, trim } from "./text.js";

/**
 * @typedef {object} Dialect
 * @property {RegExp} pattern Gives the branch, if tags name it, then the kind and the text.
 * @property {boolean} [namesBranches]
 * @property {boolean} [hasUntaggedGuesses]
 *
 * @typedef {{text: string, line: number, depth: number, branches: Tagged[]}} Tagged
 */

/** @param {string} tag A pattern in which _ stands for a blank. */
const tagged = (tag) => new RegExp(`^${tag.replaceAll("_", `[${blanks}]`)}(.*)`, "is");

/** @type {Dialect} */
export const textDialect = { pattern: tagged("([yn]?)([qg])_*:"), namesBranches: true };

/** @type {Dialect[]} */
const qaDialects = [
  { pattern: tagged("()([qa])_*:") },
  { pattern: tagged("()([qa])(?: *\t|$)") },
  { pattern: tagged("()#([qa])_*:"), hasUntaggedGuesses: true },
  { pattern: tagged("()#([qa])(?:_|$)") },
];

/**
 * The lines that are neither blank nor comments.
 * @param {string} text
 */
function* tagLines(text) {
  for (const [at, raw] of text.split("\n").entries()) {
    const line = trim(raw);
    if (line && !line.startsWith("//")) yield { line, number: at + 1 };
  }
}

/**
 * Both formats may start with Q:, and then the second tag decides.
 * @param {string} text
 */
export function dialectOf(text) {
  const [first, second] = tagLines(text);
  const starts = (/** @type {Dialect} */ { pattern }) => first?.line.match(pattern)?.[3];
  const isQa = /^q/i.test(first?.line ?? "") && !second?.line.match(textDialect.pattern)?.[1];
  return starts(textDialect) && !isQa ? textDialect : qaDialects.find(starts) ?? null;
}

/**
 * @param {string} text
 * @param {Dialect} dialect
 */
function readNodes(text, { pattern, namesBranches, hasUntaggedGuesses }) {
  /** @type {[Tagged[], Tagged[]]} */
  const [roots, open] = [[], []];
  for (const { line, number } of tagLines(text)) {
    const fault = (/** @type {string} */ what) => new Unread(what, number);
    const parent = open.at(-1);
    if (roots.length > 0 && !parent) throw fault(`${quote(line)} follows the end of the tree`);
    const found = line.match(pattern) ?? (hasUntaggedGuesses ? ["", "", "a", line] : null);
    if (!found) throw fault(`${quote(line)} has no tag`);
    const [, branch, kind, rest] = found;
    if (!trim(rest)) throw fault("the text is empty");
    if (namesBranches && !branch !== !parent) throw fault("only a branch starts with Y or N");
    const node = { text: trim(rest), line: number, depth: (parent?.depth ?? -1) + 1, branches: [] };
    if (node.depth > depthLimit) throw fault(tooDeep);

    const siblings = parent?.branches ?? roots;
    const side = branch ? "yn".indexOf(branch.toLowerCase()) : siblings.length;
    if (siblings[side]) throw fault(`a second ${side ? "no" : "yes"} branch for one question`);
    siblings[side] = node;
    if (siblings[0] && siblings[1]) open.pop();
    if (kind.toLowerCase() === "q") open.push(node);
  }
  const cut = open.at(-1);
  if (cut) throw new Unread(`the file ends before ${quote(cut.text)} does`, cut.line);
  return roots;
}

/**
 * @param {string} text
 * @param {Dialect} dialect
 */
export function readTagged(text, dialect) {
  const texts = [];
  const depths = [];
  const stack = readNodes(text, dialect);
  for (let node = stack.pop(); node; node = stack.pop()) {
    texts.push(node.text);
    depths.push(node.depth);
    stack.push(...node.branches.reverse());
  }
  return { isPlain: false, texts, depths };
}
