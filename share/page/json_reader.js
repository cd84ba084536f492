// Reads a question tree or a plain tree from JSON, with stacks of its own for any depth.
import { depthLimit, OtherFormat, tooDeep } from "./refusals.js";
import { quote } from "./text.js";
import { Tokens } from "./tokens.js";

/**
 * @typedef {object} Value
 * @property {"string" | "word" | "{" | "["} kind
 * @property {number} offset Where it starts in the file.
 * @property {string} key What its object calls it, in lower case.
 * @property {string} text
 * @property {Value[]} parts
 */

/** The keys that can give a node its text, the most fitting first. */
const questionKeys = ["q", "question", "text", "value", "name", "guess", "answer"];
const guessKeys = ["guess", "answer", ...questionKeys];
const plainKeys = ["name", "text", "value", ...questionKeys];

const branchKeys = [["y", "yes"], ["n", "no"]];
const otherFormatsKey = /^((left|right)(node)?|parent(s|.?id)?|ppid|manager(.?id)?|reports.?to)$/;
const wordPattern = /^(null|true|false|NaN|-?(Infinity|(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?))$/;

/**
 * Passes over `var x =`, and says whether it was there.
 * @param {Tokens} tokens
 */
function skipWrapper(tokens) {
  if (!["var", "let", "const"].some((word) => tokens.skip(word))) return false;
  tokens.advance();
  return tokens.skip("=");
}

/** @param {string} text */
export function isJson(text) {
  if (skipWrapper(new Tokens(text))) return true;
  const tokens = new Tokens(text);
  const first = tokens.token;
  tokens.advance();
  if (first === "[") return /^([{"]|$)/.test(tokens.token);
  return first === "{" || (first.startsWith('"') && !tokens.token);
}

/**
 * Takes a string or a word, or else the bracket that opens a value.
 * @param {Tokens} tokens
 * @param {string} key
 * @returns {Value}
 */
function startValue(tokens, key) {
  const { offset, token, isString } = tokens;
  if (token === "{" || token === "[") {
    tokens.advance();
    return { kind: token, offset, key, text: "", parts: [] };
  }
  if (!isString && !wordPattern.test(token)) throw tokens.malformed();
  return { kind: isString ? "string" : "word", offset, key, text: tokens.takeText(), parts: [] };
}

/** @param {Tokens} tokens */
function parse(tokens) {
  skipWrapper(tokens);
  const root = startValue(tokens, "");
  const open = root.kind.length === 1 ? [root] : [];
  for (let outer = open.at(-1); outer; outer = open.at(-1)) {
    const closer = outer.kind === "{" ? "}" : "]";
    if (outer.parts.length > 0 && !tokens.skip(",") && tokens.token !== closer) {
      throw tokens.malformed();
    }
    if (tokens.skip(closer)) {
      open.pop();
      continue;
    }
    const key = outer.kind === "{" ? tokens.takeText().toLowerCase() : "";
    if (outer.kind === "{" && !tokens.skip(":")) throw tokens.malformed();
    const part = startValue(tokens, key);
    outer.parts.push(part);
    if (part.kind.length === 1) open.push(part);
  }
  tokens.skip(";");
  if (tokens.token) throw tokens.fault(`${quote(tokens.token)} follows the end of the tree`);
  return root;
}

/**
 * The nodes under an object, which may have no other key that would lose some.
 * @param {Value} node
 * @param {boolean} isPlain
 * @param {Tokens} tokens
 */
function childrenOf(node, isPlain, tokens) {
  const nodeKeys = isPlain ? ["children"] : branchKeys.flat();
  for (const { kind, key, offset, text } of node.parts) {
    const isUnfit = nodeKeys.includes(key)
      ? text !== "null" && (isPlain ? kind !== "[" : kind === "[" || kind === "word")
      : kind.length === 1 || (kind === "string" && branchKeys.flat().includes(key));
    if (isUnfit || otherFormatsKey.test(key)) {
      throw tokens.fault(`the key ${quote(key)} is not understood here`, offset, OtherFormat);
    }
  }
  const under = (/** @type {string[]} */ keys) => node.parts.filter((p) => keys.includes(p.key));
  if (isPlain) return under(nodeKeys).flatMap((list) => list.parts);
  const branches = branchKeys.map((keys) => {
    const [branch, second] = under(keys);
    if (second) throw tokens.fault(`a second ${keys[1]} branch for one question`, second.offset);
    return branch?.kind === "word" ? undefined : branch;
  });
  if (!branches[0] === !branches[1]) return branches.flatMap((branch) => branch ?? []);
  throw tokens.fault(`a question has no ${branches[0] ? "no" : "yes"} branch`, node.offset);
}

/**
 * @param {Value} node
 * @param {string[]} keys
 * @param {Tokens} tokens
 */
function textOf(node, keys, tokens) {
  const strings = node.parts.filter(({ kind, key }) => kind === "string" && keys.includes(key));
  const byKey = new Map(strings.map(({ key, text }) => [key, text]));
  if (byKey.size < strings.length) throw tokens.fault("a second text for one node", node.offset);
  const text = node.kind === "string" ? node.text : keys.map((key) => byKey.get(key)).find(Boolean);
  if (text) return text;
  throw tokens.fault("a text is missing, empty or not a string", node.offset, OtherFormat);
}

/** @param {string} text */
export function readJson(text) {
  const tokens = new Tokens(text);
  const root = parse(tokens);
  const keys = root.parts.filter((part) => part.kind !== "word").map((part) => part.key);
  const asks = keys.some((key) => /^(q|question|y|yes|n|no|guess|answer)$/.test(key));
  const isPlain = root.kind === "[" || (!asks && /\b(name|children)\b/.test(keys.join()));
  if (!isPlain && !asks && root.parts.length > 1) throw new OtherFormat("it is data, not a tree");

  const texts = [];
  const depths = [];
  const stack = (root.kind === "[" ? root.parts : [root]).map((node) => ({ node, depth: 0 }));
  for (let next = stack.reverse().pop(); next; next = stack.pop()) {
    const { node, depth } = next;
    if (depth > depthLimit) throw tokens.fault(tooDeep, node.offset);
    const children = node.kind === "{" ? childrenOf(node, isPlain, tokens) : [];
    texts.push(textOf(node, isPlain ? plainKeys : children[0] ? questionKeys : guessKeys, tokens));
    depths.push(depth);
    for (const child of children.reverse()) stack.push({ node: child, depth: depth + 1 });
  }
  if (texts.length === 0) throw new OtherFormat("it holds no node");
  return { isPlain, texts, depths };
}
