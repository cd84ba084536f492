// What an answer means to a game.
/** @import { Answer } from "./games.js" */

/** @param {Answer} answer */
export function leansToYes(answer) {
  return answer !== "n" && answer !== "pn";
}

/**
 * How firm it is: 2 if it is sure, and 0 if it says nothing.
 * @param {Answer} answer
 */
export function certaintyOf(answer) {
  return { y: 2, n: 2, p: 1, pn: 1, "?": 0 }[answer];
}
