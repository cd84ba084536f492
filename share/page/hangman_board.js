// Draws a round of hangman: the word, the picture and the keys.
import { button, byId, element } from "./dom.js";
import { say } from "./phrases.js";
/** @import { Cell, Keyboard, Round } from "./hangman_round.js" */

/** Each picture has ten parts, of which the first four are the scenery. */
const parts = { all: 10, scenery: 4 };

/**
 * The cells of each word, with the signs between its letters joined.
 * @param {Cell[]} cells
 */
function runsOf(cells) {
  /** @type {Cell[][]} */
  const runs = [[]];
  for (const cell of cells) {
    const run = runs[runs.length - 1];
    const last = run.at(-1);
    if (!cell.text.trim()) runs.push([]);
    else if (last && !last.isLetter && !cell.isLetter) last.text += cell.text;
    else run.push({ ...cell });
  }
  return runs.filter((run) => run.length > 0);
}

/**
 * The mask as a screen reader should say it.
 * @param {Round} round
 */
export function spokenMask(round) {
  return runsOf(round.cells(round.status === "lost"))
    .map((run) => run.map(({ text, isShown }) => (isShown ? text : say("blank"))).join(" "))
    .join(", ");
}

/** @param {Round} round */
function drawWord(round) {
  const cellOf = (/** @type {Cell} */ { text, isLetter, isShown }) => {
    if (isShown) return element("bdi", isLetter ? "slot" : "", text);
    return round.status === "lost" ? element("bdi", "slot missed", text) : element("bdi", "slot");
  };
  byId("word").replaceChildren();
  for (const cells of runsOf(round.cells())) {
    const run = byId("word").appendChild(element("span", "run"));
    for (const cell of cells) run.append(cellOf(cell));
  }
  byId("word").setAttribute("aria-label", spokenMask(round));
}

/**
 * @param {number} misses
 * @param {number} lives
 */
function drawPictures(misses, lives) {
  const first = Math.max(0, Math.min(parts.scenery, parts.all - lives));
  const shown = first + Math.floor(((parts.all - first) * misses) / lives);
  for (const picture of byId("picture").children) {
    [...picture.children].forEach((part, at) => part.classList.toggle("absent", at >= shown));
  }
}

/** Makes the word, the message and the keys as large as their places allow. */
export function fitBoard() {
  const [word, frame, keys] = [byId("word"), byId("frame"), byId("keys")];
  const overflows = () => word.offsetHeight > frame.clientHeight ||
    [...word.children].some((run) => run.clientWidth > frame.clientWidth);
  let size = frame.clientHeight / 1.6;
  do word.style.fontSize = `${size}px`;
  while (overflows() && (size *= 0.93) > 4);

  const message = byId("message");
  let scale = 1.4;
  do message.style.fontSize = `${scale}rem`;
  while (message.scrollHeight > message.clientHeight && (scale -= 0.1) > 0.75);

  const count = keys.childElementCount;
  const sideOf = (/** @type {number} */ rows) =>
    Math.min(keys.clientHeight / rows, keys.clientWidth / Math.ceil(count / rows));
  let rows = 1;
  for (let more = 2; more <= count; ++more) rows = sideOf(more) > sideOf(rows) ? more : rows;
  keys.style.setProperty("--rows", `${rows}`);
  keys.style.setProperty("--columns", `${Math.ceil(count / rows)}`);
}

/**
 * @param {Keyboard} keyboard
 * @param {(letter: string) => void} onGuess
 */
export function layKeys({ keys, isRightToLeft }, onGuess) {
  byId("word").dir = byId("keys").dir = isRightToLeft ? "rtl" : "ltr";
  const buttons = keys.map(([letter]) => button("", letter, () => onGuess(letter)));
  byId("keys").replaceChildren(...buttons);
}

/**
 * A key that is used up keeps the focus, so it is only marked as disabled.
 * @param {Round} round
 * @param {number} lives
 */
export function drawBoard(round, lives) {
  byId("board").dataset.status = round.status;
  drawWord(round);
  drawPictures(round.misses.length, lives);
  for (const key of byId("keys").children) {
    const letter = key.textContent;
    const isTried = round.tried.has(letter);
    key.className = isTried ? (round.letters.has(letter) ? "hit" : "miss") : "";
    key.setAttribute("aria-disabled", String(isTried || round.status !== "playing"));
  }
  byId("topic").textContent = round.category && say("Category: {}", round.category);
  byId("lives").textContent = say("Lives: {}", round.livesLeft);
  byId("misses").textContent = say("Misses: {}", round.misses.join(" "));
  fitBoard();
}
