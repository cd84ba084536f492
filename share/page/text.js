// Words a user's text and the page's figures as the terminal tools do.

/**
 * The text with each control character shown as \n, \t or \x1b.
 * @param {string} text
 */
export function printable(text) {
  return text.replace(/\p{Cc}/gu, (control) => {
    if (control === "\n") return "\\n";
    if (control === "\t") return "\\t";
    return `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`;
  });
}

/**
 * The text between single quotes for a message, cut short if it is long.
 * @param {string} text
 */
export function quote(text) {
  const start = text.match(/^.{0,60}/su)?.[0] ?? "";
  return `'${printable(start)}${start === text ? "" : "..."}'`;
}

/**
 * A figure with its noun, as in "1 guess" and "9,942 guesses".
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
