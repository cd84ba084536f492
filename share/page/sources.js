// Gets another tree: from a file that the player chooses, or from the page's own site.
import { readOutline } from "./reader.js";
import { BadFile, Unread } from "./refusals.js";

/** A browser's strings end not far above this. */
const mebibyteLimit = 256;

/**
 * @param {string} name
 * @param {Blob} file
 */
export async function readFile(name, file) {
  if (file.size > mebibyteLimit * 2 ** 20) {
    throw new BadFile(`it is past the limit of ${mebibyteLimit} MiB`);
  }
  return readOutline(name, new Uint8Array(await file.arrayBuffer()));
}

/** @param {string} address */
export async function fetchTree(address) {
  if (!location.protocol.startsWith("http")) {
    throw new BadFile("?tree= needs a web server; use Open tree instead");
  }
  const url = new URL(address, location.href);
  if (url.origin !== location.origin) throw new BadFile("it is not on this page's own site");
  const response = await fetch(url, { mode: "same-origin" });
  if (!response.ok) throw new BadFile(`the server answered ${response.status}`);
  return readFile(address.split("/").at(-1) ?? "", await response.blob());
}

/**
 * @param {string} name
 * @param {unknown} error
 */
export function complaintOf(name, error) {
  const reason = error instanceof BadFile ? error.message : "the browser could not read it";
  if (!(error instanceof Unread)) return `Cannot open ${name}: ${reason}`;
  const word = /^\w[\w.-]*$/.test(name) ? name : `'./${name.replaceAll("'", "'\\''")}'`;
  return `Cannot open ${name}: this page reads JSON, text and qa files, and ${reason}.` +
    ` To convert or check it: treeprint --to json ${word} -o tree.json`;
}
