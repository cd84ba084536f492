// Opens a saved file as treeprint would, if it is JSON or tagged lines, and leaves whatever is in
// doubt to treeprint. tests/browser/reading_test.py gives both the same generated files.
import { isJson, readJson } from "./json_reader.js";
import { BadFile, Unread } from "./refusals.js";
import { dialectOf, readTagged, textDialect } from "./tagged_reader.js";
import { trim } from "./text.js";
/** @import { Outline } from "./tree.js" */

const titleLines = 20;
const otherFormat = "this seems to be none of them";

const drawnLine = /^([\u2500-\u257f]|[|`+\\][-_]|(y|yes|n|no)\s*:)/i;
const diagramStart = /^((graph|flowchart)( [A-Z]{2}\b|$)|(strict )?(di)?graph\b.*{)/;
const yamlStart = /^(\s*#.*\n)*\s*---(\s*\n| [#!]|$)/;
const lowerHeading = /^(##|\*\*)/m;

/** How other formats start, so that a line like this is no title. */
const otherMarks = new RegExp([
  /[<[{]|%YAML|#NEXUS/,
  /([qa.]\s*:|leaf|internal node)$|question\s*:|- .*:/,
  drawnLine,
  diagramStart,
].map(({ source }) => `^(${source})`).join("|"), "i");

/**
 * Reads UTF-16 after its BOM, or else each line as UTF-8, or failing that as Windows-1252.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const order = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    if (order) return new TextDecoder(order, { fatal: true }).decode(bytes);
  } catch {
    throw new BadFile("the UTF-16 text is damaged or cut short");
  }
  const [strict, legacy] = [new TextDecoder("utf-8", { fatal: true }), new TextDecoder("cp1252")];
  let text = "";
  let start = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  for (let end = start + 1; end <= bytes.length; ++end) {
    if (end < bytes.length && bytes[end - 1] !== 10 && bytes[end - 1] !== 13) continue;
    try {
      text += strict.decode(bytes.subarray(start, end));
    } catch {
      text += legacy.decode(bytes.subarray(start, end));
    }
    start = end;
  }
  return text;
}

/**
 * Whether the text may be a list of paths, in which a tag is a drive and a comment a server.
 * @param {string} text
 */
function mayBePaths(text) {
  if (/^(\/\/ |Q:.*\nA:)/s.test(trim(text))) return false;
  const lines = text.split("\n").filter(trim);
  const withSteps = lines.filter((line) => /\/.|^.:\\./s.test(line));
  return withSteps.length > Math.max(1, lines.length / 2) &&
    withSteps.some((line) => /^(?![\s"'#[{])([^:\t]*:?\/|.:\\)/.test(line));
}

/**
 * The tree in a text that starts with the marks of a format, or else null.
 * @param {string} text
 */
function readMarked(text) {
  if (isJson(text)) return readJson(text);
  const dialect = dialectOf(text);
  if (dialect?.hasUntaggedGuesses) {
    // Other formats take its tags for comments, and its guesses for their own lines.
    const lines = text.split("\n").map(trim).filter((line) => !/^(#|\/\/|```|$)/.test(line));
    const isInDoubt = lowerHeading.test(text) || yamlStart.test(text) ||
      diagramStart.test(lines[0] ?? "") || lines.some((line) => drawnLine.test(line));
    if (isInDoubt) throw new Unread(otherFormat);
  }
  return dialect && readTagged(text, dialect);
}

/**
 * A title, or the fence of a code block, is a few lines above a whole tree.
 * @param {string} text
 */
function readBelowTitle(text) {
  const end = trim(text).endsWith("\n```") ? text.lastIndexOf("\n```") : text.length;
  const lines = text.slice(0, end).split("\n");
  for (let at = 0, skipped = 0; at < lines.length && skipped < titleLines; ++at) {
    if (!trim(lines[at])) continue;
    if (otherMarks.test(trim(lines[at]))) break;
    ++skipped;
    lines[at] = "";  // An empty line keeps the numbers of the others.
    const tree = readMarked(lines.join("\n"));
    if (tree) return tree.texts.length >= 3 ? tree : null;
  }
  return null;
}

/**
 * The tree in a text, unless its name or its lines speak for another format.
 * @param {string} name
 * @param {string} text
 */
function readIfSure(name, text) {
  if (/\.(csv|tsv|toml)$/i.test(name) || mayBePaths(text)) return null;
  // treeplay saves what it was taught as text, whatever the file is called.
  if (/\.ya?ml$/i.test(name)) return dialectOf(text) === textDialect ? readMarked(text) : null;
  const marked = readMarked(text);
  if (marked || yamlStart.test(text)) return marked;
  // A title that is JSON may be the first of several values.
  if (/\.(nd)?jsonl?$/i.test(name) && /^\s*(["'\d-]|true|false|null)/.test(text)) return null;
  const tree = readBelowTitle(text);
  // The headings of a document outweigh any plain tree in it.
  const isDocument = /\.(md|markdown|org)$/i.test(name) || lowerHeading.test(text);
  return tree?.isPlain && isDocument ? null : tree;
}

/**
 * Throws a BadFile unless the bytes hold one whole tree.
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {Outline}
 */
export function readOutline(name, bytes) {
  const text = decode(bytes).replace(/\r\n?/g, "\n");
  if (text.includes("\0")) throw new BadFile("it is a binary file, not text");
  if (!trim(text)) throw new BadFile("the file is empty");
  const tree = readIfSure(name, text);
  if (!tree) throw new Unread(otherFormat);
  return { name, ...tree };
}
