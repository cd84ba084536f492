// Keeps a place in a guide in the page's address, as in #/red/no.
import { caseless } from "./text.js";

/**
 * Spells a move as a walk does, however it was typed or a mail program has escaped it.
 * @param {string} move
 */
function respelled(move) {
  try {
    const pieces = move.split(";").map((piece) => caseless(decodeURIComponent(piece)));
    return pieces.map(encodeURIComponent).join(";");
  } catch {
    return move;  // It is cut off within an escape, and so fits no answer.
  }
}

/** The moves in the address, or null if it points at no place. */
export function readFragment() {
  if (!location.hash.startsWith("#/")) return null;
  return location.hash.slice(1).split("/").filter(Boolean).map(respelled);
}

/** @param {string[] | null} moves */
export function writeFragment(moves) {
  if (!moves && !readFragment()) return;
  const url = new URL(location.href);
  url.hash = moves ? `/${moves.join("/")}` : "";
  try {
    history.replaceState(null, "", url);
  } catch {
    // A sandboxed frame forbids it, and the walk goes on without.
  }
}
