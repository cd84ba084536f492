// Says the page's own words in its language. They are looked up by their English.

/** @type {Map<string, string>} */
const phrases =
  new Map(Object.entries(JSON.parse(document.getElementById("phrases")?.textContent ?? "{}")));

/**
 * The phrase with `values` in place of its {}s. Numbers are written as the language writes them.
 * @param {string} phrase
 * @param {(string | number)[]} values
 */
export function say(phrase, ...values) {
  const language = document.documentElement.lang || "en";
  return (phrases.get(phrase) ?? phrase)
    .replaceAll("{}", () => (values.shift() ?? "").toLocaleString(language));
}

/**
 * One of two phrases about a figure, as in "1 guess" and "9,942 guesses".
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many) {
  return say(count === 1 ? one : many, count);
}
