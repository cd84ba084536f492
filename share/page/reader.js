// Opens a saved file as treeprint would, if it is JSON or tagged lines. One table of inputs in
// tests/browser holds these readers to the library's.
import { isJson, readJson } from "./json_reader.js";
import { BadFile, OtherFormat } from "./refusals.js";
import { dialectOf, readTagged } from "./tagged_reader.js";
import { trim } from "./text.js";
/** @import { Outline } from "./tree.js" */

const titleLines = 20;

/**
 * Reads UTF-16 after its BOM, or else each line as UTF-8, or failing that as Windows-1252.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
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
 * The tree in a text that starts with the marks of a format, or else null.
 * @param {string} text
 */
function readMarked(text) {
  if (isJson(text)) return readJson(text);
  const dialect = dialectOf(text);
  return dialect && readTagged(text, dialect);
}

/**
 * A title, or the fence of a code block, is a few lines above a whole tree.
 * @param {string} text
 */
function readBelowTitle(text) {
  const lines = trim(text).endsWith("\n```") ? text.trimEnd().split("\n").slice(0, -1)
    : text.split("\n");
  for (let at = 0, skipped = 0; at < lines.length && skipped < titleLines; ++at) {
    if (!trim(lines[at])) continue;
    ++skipped;
    lines[at] = "";  // An empty line keeps the numbers of the others.
    const tree = readMarked(lines.join("\n"));
    if (tree) return tree.texts.length >= 3 ? tree : null;
  }
  return null;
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
  const tree = /\.[ct]sv$/i.test(name) ? null : readMarked(text) ?? readBelowTitle(text);
  if (!tree) throw new OtherFormat("this page opens JSON, text and qa files");
  return { name, ...tree };
}
