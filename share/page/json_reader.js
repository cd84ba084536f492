// Reads a question tree or a plain tree from JSON, with stacks of its own for any depth.
import { depthLimit, tooDeep, Unread } from "./refusals.js";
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

/** @type {Map<string, string>} */
const synonyms = new Map([["question", "q"], ["answer", "guess"], ["yes", "y"], ["no", "n"]]);

/** The keys that can give a node its text, the most fitting first. */
const questionKeys = ["q", "text", "value", "name", "guess"];
const guessKeys = ["guess", ...questionKeys];
const plainKeys = ["name", "text", "value", ...questionKeys];

const nestingKey = /^(y|yes|n|no|children|(left|right)(node)?)$/;
const parentKey = /^((parent|manager|supervisor)(s|.?id)?|ppid|reports.?to)$/;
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
 * Whether a member of an object is one that the page understands, or one that holds no node.
 * @param {Value} member
 * @param {boolean} isPlain
 */
function fits({ kind, key, text }, isPlain) {
  if (!nestingKey.test(key)) return kind === "string" || kind === "word";
  if (/^(left|right)/.test(key)) return false;
  // In a plain tree, y and n may be a coordinate and a count.
  if (kind === "word") return text === "null" || (isPlain && key.length === 1);
  return isPlain ? key === "children" && kind === "[" : key !== "children" && kind !== "[";
}

/**
 * The text of an object, and the nodes under it.
 * @param {Value} node
 * @param {string[] | null} nameKeys Where a plain tree has its texts; null in a question tree.
 * @param {Tokens} tokens
 */
function readObject(node, nameKeys, tokens) {
  /** @type {Map<string, Value>} */
  const members = new Map();
  for (const member of node.parts) {
    const key = synonyms.get(member.key) ?? member.key;
    const isKept = nestingKey.test(key) || (member.kind === "string" && questionKeys.includes(key));
    if ((isKept && members.has(key)) || !fits(member, nameKeys !== null)) {
      throw tokens.fault(`the key ${quote(member.key)} is not understood`, member.offset);
    }
    if (isKept) members.set(key, member);
  }
  const branches = ["y", "n"].flatMap((key) => members.get(key) ?? [])
    .filter(({ kind }) => kind !== "word");
  if (branches.length === 1) throw tokens.fault("a question has only one branch", node.offset);
  const keys = nameKeys ?? (branches[0] ? questionKeys : guessKeys);
  const label = keys.map((key) => members.get(key)).find((member) => member?.text);
  return { label, children: members.get("children")?.parts.concat(branches) ?? branches };
}

/**
 * The kind of tree, as `readObject` takes it. Throws if the document is data or a parent table.
 * @param {Value} root
 */
function nameKeysOf(root) {
  if (root.kind === "[") {
    const hasParents = root.parts.some(({ parts }) => parts.some(({ key }) => parentKey.test(key)));
    if (root.parts.length > 0 && !hasParents) return plainKeys;
    throw new Unread("this list is no tree of names and children");
  }
  const nesting = root.parts.filter(({ key }) => nestingKey.test(key));
  if (nesting.some(({ kind }) => kind === "{" || kind === "string")) return null;
  const hasNumber = nesting.some(({ text }) => text && text !== "null");
  if (nesting.some(({ parts }) => parts.length > 0)) return hasNumber ? ["name"] : plainKeys;

  const [label, other] = root.parts.filter(({ key }) => !nestingKey.test(key));
  const isNamed = label?.key === "name";
  if (other || hasNumber || (!isNamed && nesting.some(({ key }) => key === "children"))) {
    throw new Unread("this record is data, not a tree");
  }
  return isNamed ? plainKeys : null;
}

/** @param {string} text */
export function readJson(text) {
  const tokens = new Tokens(text);
  const root = parse(tokens);
  const nameKeys = nameKeysOf(root);
  const texts = [];
  const depths = [];
  const stack = (root.kind === "[" ? root.parts : [root]).map((node) => ({ node, depth: 0 }));
  for (let next = stack.reverse().pop(); next; next = stack.pop()) {
    const { node, depth } = next;
    if (depth > depthLimit) throw tokens.fault(tooDeep, node.offset);
    const { label, children } =
      node.kind === "{" ? readObject(node, nameKeys, tokens) : { label: node, children: [] };
    // A branch with one key is a guess, whatever the key: {"animal": "cow"}.
    const named = label ?? (!nameKeys && depth > 0 && !node.parts[1] ? node.parts[0] : null);
    if (named?.kind !== "string" || !named.text) {
      throw tokens.fault("a text is missing, empty or not a string", node.offset);
    }
    texts.push(named.text);
    depths.push(depth);
    for (const child of children.reverse()) stack.push({ node: child, depth: depth + 1 });
  }
  return { isPlain: nameKeys !== null, texts, depths };
}
