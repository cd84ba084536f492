// Makes the page's elements, by ways that never read a text as markup.
import { printable } from "./text.js";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 */
export function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/**
 * A user's text, which runs in its own direction.
 * @param {string} text
 */
export function userText(text) {
  return element("bdi", "text", printable(text));
}

/**
 * @param {string} className
 * @param {string} label
 * @param {(event: MouseEvent) => void} onPress
 */
export function button(className, label, onPress) {
  const made = element("button", className, label);
  made.addEventListener("click", onPress);
  return made;
}
