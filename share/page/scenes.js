// Words a game, or a walk through a guide, for the card that shows either.
import { counted, say } from "./phrases.js";
import { caseless } from "./text.js";
/** @import { Game, Move } from "./games.js" */
/** @import { Walk } from "./guide.js" */

/**
 * @typedef {{move: string, label: string, tone: string, keys: string[]}} Choice
 *
 * @typedef {object} Scene
 * @property {string} state
 * @property {string[]} steps What to do first.
 * @property {string} remark On the last move.
 * @property {string} lead
 * @property {string} text
 * @property {number} asked
 * @property {number} limit
 * @property {Choice[]} choices
 * @property {{number: string, text: string, label?: string, tone?: string}[]} past Oldest first.
 */

/** @type {(Choice & {move: Move})[]} */
const gameChoices = [
  { move: "y", label: say("Yes"), tone: "yes sure", keys: [...new Set([say("y"), "y"])] },
  { move: "n", label: say("No"), tone: "no sure", keys: ["n"] },
  { move: "p", label: say("Probably"), tone: "yes", keys: ["p"] },
  { move: "?", label: say("Don't know"), tone: "unsure", keys: ["d", "?"] },
  { move: "pn", label: say("Probably not"), tone: "no", keys: ["u"] },
  { move: "on", label: say("Go on"), tone: "unsure sure", keys: ["g"] },
];

/** @type {Choice} */
export const playAgain = { move: "again", label: say("Play again"), tone: "named sure", keys: [] };

/** @param {{state: string, text: string, asked: number}} step */
function promptOf({ state, text, asked }) {
  if (state !== "guess") return { lead: say("Question {}", asked + 1), text };
  const hasMark = text.includes("?") || /[\p{Term}…]["'”’)]*$/u.test(text);
  return { lead: say("My guess:"), text: hasMark ? text : `${text}?` };
}

/** @param {Game} game A game that is over. */
function outcomeOf({ now }) {
  const lead = counted(now.asked, "After {} question", "After {} questions");
  if (now.state === "guessed") return { lead, text: say("I win!") };
  const reason = now.canGoOn ? say("I am out of questions.") : say("I give up.");
  return { lead: reason, text: say("You win!") };
}

/** @param {Game} game */
function remarkOn({ now, turns }) {
  const last = turns.at(-1);
  const hasCost = last?.state === "guess" && last.move === "n" && now.asked > last.asked;
  return hasCost ? say("That wrong guess used up a question.") : "";
}

/**
 * @param {Game} game
 * @returns {Scene}
 */
export function sceneOfGame(game) {
  const { state, asked, limit } = game.now;
  const choices = gameChoices.filter(({ move }) => game.accepts(move)).map((choice) =>
    state === "guess" && choice.move === "y" ? { ...choice, label: say("Yes, you win") } : choice);
  const past = game.turns.filter((turn) => turn.move !== "on").map((turn) => ({
    ...gameChoices.find(({ move }) => move === turn.move),
    number: turn.state === "guess" ? say("Guess") : `${turn.asked + 1}.`,
    text: promptOf(turn).text,
  }));
  const words = game.isOver ? outcomeOf(game) : promptOf(game.now);
  return {
    ...words, state, steps: [], remark: remarkOn(game), asked, limit, past,
    choices: game.isOver ? [...choices, playAgain] : choices,
  };
}

/**
 * Yes and no have the colours and the keys that they have in a game.
 * @param {string} label
 */
export function lookOf(label) {
  const at = ["yes", "no", say("yes"), say("no")].indexOf(caseless(label));
  return gameChoices[at % 2] ?? { tone: "named", keys: [] };
}

/**
 * @param {Walk} walk
 * @returns {Scene}
 */
export function sceneOfWalk({ now: { state, steps, text, ways }, turns }) {
  const choices = ways.map(({ move, label }, at) => {
    const { tone, keys } = lookOf(label);
    return { move, label, tone, keys: at < 9 ? [`${at + 1}`, ...keys] : keys };
  });
  const past = turns.flatMap((turn, at) => [
    ...turn.steps.map((step) => ({ number: say("Step"), text: step })),
    { number: `${at + 1}.`, text: turn.text, label: turn.label, tone: lookOf(turn.label).tone },
  ]);
  return {
    state, steps, choices, past, asked: turns.length, limit: 0, remark: "",
    lead: state === "question" ? say("Question {}", turns.length + 1) : "",
    text: state === "loop" ? say("These steps repeat, and the guide gives no way out.") : text,
  };
}
