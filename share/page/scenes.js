// Words a game, or a walk through a guide, for the card that shows either.
import { caseless, counted } from "./text.js";
/** @import { Game, Move } from "./games.js" */
/** @import { Walk } from "./guide.js" */

/**
 * @typedef {{move: string, label: string, tone: string, keys: string[]}} Choice
 *
 * @typedef {object} Scene
 * @property {string} state
 * @property {string[]} steps What to do first.
 * @property {string} lead
 * @property {string} text
 * @property {number} asked
 * @property {number} limit
 * @property {Choice[]} choices
 * @property {{number: string, text: string, label?: string, tone?: string}[]} past Oldest first.
 */

/** @type {(Choice & {move: Move})[]} */
const gameChoices = [
  { move: "y", label: "Yes", tone: "yes sure", keys: ["y"] },
  { move: "n", label: "No", tone: "no sure", keys: ["n"] },
  { move: "p", label: "Probably", tone: "yes", keys: ["p"] },
  { move: "?", label: "Don't know", tone: "unsure", keys: ["d", "?"] },
  { move: "pn", label: "Probably not", tone: "no", keys: ["u"] },
  { move: "on", label: "Go on", tone: "unsure sure", keys: ["g"] },
];

/** @param {{state: string, text: string, asked: number}} step */
function promptOf({ state, text, asked }) {
  if (state !== "guess") return { lead: `Question ${asked + 1}`, text };
  const hasMark = text.includes("?") || /[\p{Term}…]["'”’)]*$/u.test(text);
  return { lead: "My guess:", text: hasMark ? text : `${text}?` };
}

/** @param {Game} game A game that is over. */
function outcomeOf({ now }) {
  const lead = `After ${counted(now.asked, "question")}`;
  if (now.state === "guessed") return { lead, text: "I win!" };
  return { lead: now.canGoOn ? "I am out of questions." : "I give up.", text: "You win!" };
}

/**
 * @param {Game} game
 * @returns {Scene}
 */
export function sceneOfGame(game) {
  const { state, asked, limit } = game.now;
  const choices = gameChoices.filter(({ move }) => game.accepts(move)).map((choice) =>
    state === "guess" && choice.move === "y" ? { ...choice, label: "Yes, you win" } : choice);
  const past = game.turns.filter((turn) => turn.move !== "on").map((turn) => ({
    ...gameChoices.find(({ move }) => move === turn.move),
    number: turn.state === "guess" ? "Guess" : `${turn.asked + 1}.`,
    text: promptOf(turn).text,
  }));
  const words = game.isOver ? outcomeOf(game) : promptOf(game.now);
  return { ...words, state, steps: [], asked, limit, choices, past };
}

/**
 * Yes and no have the colours and the keys that they have in a game.
 * @param {string} label
 */
export function lookOf(label) {
  const like = gameChoices.slice(0, 2).find((choice) => caseless(choice.label) === caseless(label));
  return like ?? { tone: "named", keys: [] };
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
    ...turn.steps.map((step) => ({ number: "Step", text: step })),
    { number: `${at + 1}.`, text: turn.text, label: turn.label, tone: lookOf(turn.label).tone },
  ]);
  return {
    state, steps, choices, past, asked: turns.length, limit: 0,
    lead: state === "question" ? `Question ${turns.length + 1}` : "",
    text: state === "loop" ? "These steps repeat, and the guide gives no way out." : text,
  };
}
