// Plays the words of the page one after another, and keeps the game over a reload.
import { byId, userText } from "./dom.js";
import { drawBoard, fitBoard, layKeys, spokenMask } from "./hangman_board.js";
import { Round } from "./hangman_round.js";
import { fingerprint, recall, remember } from "./memory.js";
import { say } from "./phrases.js";
import { ignoreDoubleTaps } from "./taps.js";
import { printable } from "./text.js";
/** @import { Puzzles } from "./hangman_round.js" */

/** @type {Puzzles} */
const puzzles = JSON.parse(byId("data").textContent);
const pageKey = `${location.pathname}${location.search} ${fingerprint(byId("data").textContent)}`;
const categoryBox = /** @type {HTMLSelectElement} */ (byId("category"));

const fresh = {
  category: -1,
  isGentle: false,
  /** @type {number[]} The words whose rounds are over. */
  played: [],
  wins: 0,
  losses: 0,
  word: -1,
  /** @type {string[]} */
  guesses: [],
  isGivenUp: false,
  showsClue: false,
};
/** @type {typeof fresh} */
const state = recall(pageKey) ?? fresh;

const present = () => new Round(puzzles, state.word, state.guesses, state.isGivenUp);

/** @param {number} word */
const isChosen = (word) => state.category < 0 || puzzles.words[word][1] === state.category;

function wordsLeft() {
  const played = new Set(state.played);
  return [...puzzles.words.keys()].filter((word) => isChosen(word) && !played.has(word));
}

/** @param {Round} round */
function messageOf({ status, spelling, clue }) {
  if (status === "playing") return state.showsClue ? say("Clue: {}", clue) : "";
  const outcome = status === "won" ? say("You win!") : say("You lose.");
  // The word runs in its own direction.
  return `${outcome} ${say("The word was {}.", `\u2068${spelling}\u2069`)}`;
}

/** @param {string} remark What a screen reader is told first. */
function show(remark = "") {
  const round = present();
  const isOver = round.status !== "playing";
  if (isOver && state.played.at(-1) !== state.word) {
    state.played.push(state.word);
    ++state[round.status === "won" ? "wins" : "losses"];
  }
  byId("board").classList.toggle("gentle", state.isGentle);
  byId("picture-choice").setAttribute("aria-pressed", String(state.isGentle));
  byId("message").replaceChildren(userText(messageOf(round)));
  drawBoard(round, puzzles.lives);
  byId("score").textContent = say("Score: {} won, {} lost.", state.wins, state.losses);
  const offers = { clue: !isOver && round.clue !== "", reveal: !isOver, next: isOver };
  for (const [id, isOffered] of Object.entries(offers)) {
    byId(id).toggleAttribute("disabled", !isOffered);
  }
  byId("next").textContent = isOver && !wordsLeft().length ? say("Play again") : say("Next word");
  const standing = isOver ? [] : [`${spokenMask(round)}.`, byId("lives").textContent];
  byId("announcer").textContent = [remark, ...standing, messageOf(round)].join(" ").trim();
  if (isOver && remark) byId("next").focus();
  remember(pageKey, state);
}

/** @param {string} letter */
function guess(letter) {
  const round = present();
  if (round.status !== "playing") return;
  if (round.tried.has(letter)) return show(say("You have already tried {}.", letter));
  state.guesses.push(letter);
  const isHit = round.letters.has(letter);
  show(isHit ? say("Yes, it has {}.", letter) : say("No, it has no {}.", letter));
}

/** Once every word of the category has been played, they all come again. */
function deal() {
  if (wordsLeft().length === 0) state.played = state.played.filter((word) => !isChosen(word));
  const left = wordsLeft();
  const word = left[puzzles.isShuffled ? Math.floor(Math.random() * left.length) : 0];
  Object.assign(state, { word, guesses: [], isGivenUp: false, showsClue: false });
  resume();
}

function resume() {
  layKeys(present().keyboard, guess);
  show();
}

ignoreDoubleTaps();
byId("next").addEventListener("click", deal);
byId("clue").addEventListener("click", () => {
  state.showsClue = true;
  show();
});
byId("reveal").addEventListener("click", () => {
  state.isGivenUp = true;
  show(say("Show the word"));
});
byId("picture-choice").addEventListener("click", () => {
  state.isGentle = !state.isGentle;
  show();
});
categoryBox.addEventListener("change", () => {
  state.category = Number(categoryBox.value);
  if (!isChosen(state.word) || present().status !== "playing") deal();
  else show();
});
document.addEventListener("keydown", (event) => {
  const isShortcut = event.metaKey || (event.ctrlKey !== event.altKey);  // Both make AltGr.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (isShortcut || event.repeat || [...event.key].length !== 1) return;
  const [letter] = present().keyboard.keys
    .find(([own, typed]) => own === event.key || typed.includes(event.key)) ?? [];
  if (!letter) return;
  event.preventDefault();  // It would choose a category, if that box has the focus.
  guess(letter);
});
addEventListener("resize", fitBoard);

byId("heading").textContent = document.title;
byId("word").lang = byId("keys").lang = puzzles.language;
puzzles.categories.forEach((name, at) => {
  if (name) categoryBox.add(new Option(printable(name), `${at}`));
});
categoryBox.hidden = puzzles.categories.length < 2;
categoryBox.value = `${state.category}`;
if (state.word < 0) deal();
else resume();
