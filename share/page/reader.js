// Reads a question tree from Q/Y/N JSON for Open tree, with a stack of its own for any depth.
import { quote } from "./text.js";
import { BadFile, Tokens } from "./tokens.js";
/** @import { Outline } from "./tree.js" */

/**
 * @typedef {object} Draft A node that is being read.
 * @property {number} offset Where it starts in the file.
 * @property {Map<string, string>} texts By key.
 * @property {Draft | null} [yes]
 * @property {Draft | null} [no]
 */

const depthLimit = 100_000;
const shapeAdvice = "this page opens JSON with the keys Q, Y and N, as treeprint --to json writes";

/** The keys that can give a node its text, the most fitting first. */
const questionKeys = ["q", "question", "text", "value", "name", "guess", "answer"];
const guessKeys = ["guess", "answer", ...questionKeys];

/** @type {Map<string, "yes" | "no">} */
const branchKeys = new Map([["y", "yes"], ["yes", "yes"], ["n", "no"], ["no", "no"]]);

/**
 * Takes a string, or else the brace of an object, which joins the open ones.
 * @param {Tokens} tokens
 * @param {Draft[]} open
 */
function startNode(tokens, open) {
  if (open.length > depthLimit) throw tokens.fault("the tree is past the limit of 100,000 levels");
  /** @type {Draft} */
  const node = { offset: tokens.offset, texts: new Map() };
  if (tokens.skip("{")) open.push(node);
  else if (tokens.isString) node.texts.set("guess", tokens.takeText());
  else if (tokens.token === "") throw tokens.malformed();
  else throw tokens.fault(`${quote(tokens.token)} starts no question or guess; ${shapeAdvice}`);
  return node;
}

/**
 * Takes a key of the innermost open object, and its value or the start of it.
 * @param {Tokens} tokens
 * @param {Draft[]} open
 */
function readMember(tokens, open) {
  const node = open[open.length - 1];
  const spelling = tokens.takeText();
  const key = spelling.toLowerCase();
  if (!tokens.skip(":")) throw tokens.malformed();
  const branch = branchKeys.get(key);
  if (branch) {
    if (branch in node) throw tokens.fault(`a second ${branch} branch for one question`);
    node[branch] = tokens.skip("null") ? null : startNode(tokens, open);
  } else if (tokens.token === "{" || tokens.token === "[" || isSide(key, tokens)) {
    throw tokens.fault(`the key ${quote(spelling)} is not understood here; ${shapeAdvice}`);
  } else if (tokens.isString && questionKeys.includes(key)) {
    if (node.texts.has(key)) throw tokens.fault("a second text for one node");
    node.texts.set(key, tokens.takeText());
  } else {
    tokens.takeText();
  }
}

/**
 * Whether a branch is called left or right, on whose meaning files do not agree.
 * @param {string} key
 * @param {Tokens} tokens
 */
function isSide(key, tokens) {
  return tokens.isString && /^(left|right)(node)?$/.test(key);
}

/** @param {Tokens} tokens */
function readRoot(tokens) {
  if (tokens.token === "") throw new BadFile("the file is empty");
  if (["var", "let", "const"].some((word) => tokens.skip(word))) {
    tokens.takeText();
    if (!tokens.skip("=")) throw tokens.malformed();
  }
  /** @type {Draft[]} */
  const open = [];
  const root = startNode(tokens, open);
  while (open.length > 0) {
    const depth = open.length;
    if (tokens.skip("}")) open.pop();
    else readMember(tokens, open);
    const hasValueEnded = open.length > 0 && open.length <= depth;
    if (hasValueEnded && !tokens.skip(",") && tokens.token !== "}") throw tokens.malformed();
  }
  tokens.skip(";");
  if (tokens.token) throw tokens.fault(`${quote(tokens.token)} follows the end of the tree`);
  return root;
}

/**
 * The text of a node, which must have both branches or neither.
 * @param {Draft} node
 * @param {Tokens} tokens
 */
function checkedText({ offset, texts, yes, no }, tokens) {
  const text = (yes || no ? questionKeys : guessKeys).map((key) => texts.get(key)).find(Boolean);
  if (!text) throw tokens.fault("a text is missing, empty or not a string", offset);
  if (!yes === !no) return text;
  throw tokens.fault(`${quote(text)} has no ${yes ? "no" : "yes"} branch`, offset);
}

/**
 * Throws a BadFile unless the bytes hold one whole tree.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function readOutline(name, bytes) {
  const tokens = new Tokens(bytes);
  /** @type {Outline} */
  const outline = { name, isPlain: false, texts: [], depths: [] };
  const waiting = [{ node: readRoot(tokens), depth: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, depth } = next;
    outline.texts.push(checkedText(node, tokens));
    outline.depths.push(depth);
    for (const child of [node.no, node.yes]) {
      if (child) waiting.push({ node: child, depth: depth + 1 });
    }
  }
  return outline;
}
