// Words a user's text as the terminal tools do.

/**
 * The text with each control character but a line break shown as \t or \x1b.
 * @param {string} text
 */
export function printable(text) {
  return text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n]/gu, (control) =>
    control === "\t" ? "\\t" : `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** The blanks that the library knows, which are fewer than JavaScript's. */
export const blanks = " \t\n\v\f\r\u00a0\u3000\ufeff";

/** @param {string} text */
export function trim(text) {
  let [start, end] = [0, text.length];
  while (start < end && blanks.includes(text[start])) ++start;
  while (start < end && blanks.includes(text[end - 1])) --end;
  return text.slice(start, end);
}

/**
 * Equal for texts that differ only in case or in normal form.
 * @param {string} text
 */
export function caseless(text) {
  return text.normalize().toLowerCase().replaceAll("ς", "σ");
}

/**
 * The text between single quotes for a message, cut short if it is long.
 * @param {string} text
 */
export function quote(text) {
  const start = text.match(/^.{0,60}/su)?.[0] ?? "";
  return `'${printable(start)}${start === text ? "" : "..."}'`;
}
