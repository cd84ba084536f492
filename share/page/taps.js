// Makes a double tap do one thing, whatever its first half has put under the finger.

/** A press this soon after one on a control, and this near to it, is the rest of a double tap. */
const doubleTap = { milliseconds: 400, pixels: 30 };

/** Text and text boxes are left out, so that a double click still selects a word. */
const controls = "button, summary, a[href]";

/** Guards the whole page from now on. Keys are never held back. */
export function ignoreDoubleTaps() {
  /** @type {MouseEvent | null} */
  let first = null;
  let isSecond = false;

  // A finger gives this event too, as it lifts.
  addEventListener("mousedown", (press) => {
    isSecond = first !== null && press.timeStamp - first.timeStamp < doubleTap.milliseconds &&
      Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY) < doubleTap.pixels;
    if (isSecond) press.preventDefault();  // It would move the focus, or select a word.
    else first = press.target instanceof Element && press.target.closest(controls) ? press : null;
  }, { capture: true });

  addEventListener("click", (click) => {
    if (!isSecond || click.detail === 0) return;  // A key's click has no `detail`.
    click.preventDefault();
    click.stopImmediatePropagation();
  }, { capture: true });
}
