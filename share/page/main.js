// Holds the page's present tree, and ties the toolbar to the game, the boxes and the reader.
import { drawBoxes } from "./boxes.js";
import { Dialogue } from "./dialogue.js";
import { byId, element, userText } from "./dom.js";
import { readOutline } from "./reader.js";
import { counted, printable } from "./text.js";
import { BadFile } from "./tokens.js";
import { Tree } from "./tree.js";
/** @import { Rules } from "./game.js" */
/** @import { Outline } from "./tree.js" */

/** A browser's strings end not far above this. */
const mebibyteLimit = 256;

/** @type {{rules: Rules, outline: Outline}} */
const embedded = JSON.parse(byId("data").textContent);
const dialogue = new Dialogue(embedded.rules);
const chooser = /** @type {HTMLInputElement} */ (byId("file"));
let present = new Tree(embedded.outline);

/** @param {Tree} tree */
function figuresOf(tree) {
  if (tree.isPlain) return counted(tree.size, "item");
  const questions = (tree.size - 1) / 2;
  const [one, many] = embedded.rules.isGuide ? ["ending", "endings"] : ["guess", "guesses"];
  return `${counted(questions, "question")}, ${counted(questions + 1, one, many)}`;
}

/** @param {boolean} isShown */
function showTree(isShown) {
  const panel = byId("tree");
  if (isShown && !panel.hasChildNodes()) panel.append(drawBoxes(present));
  panel.hidden = !isShown;
  byId("show-tree").textContent = isShown ? "Hide tree" : "Show tree";
  byId("show-tree").setAttribute("aria-expanded", String(isShown));
}

/** Makes the whole page stand for the present tree. */
function refresh() {
  const { name, isPlain } = present;
  const heading = isPlain ? "Tree" : embedded.rules.isGuide ? "Guide" : "Twenty questions";
  document.title = name ? `${printable(name)} - ${heading}` : heading;
  byId("heading").textContent = heading;
  byId("about").replaceChildren(element("span", "", figuresOf(present)));
  if (name) byId("about").prepend(userText(name));
  byId("new-game").hidden = byId("game").hidden = isPlain;
  dialogue.clear();
  byId("tree").replaceChildren();
  showTree(!byId("tree").hidden);
}

/** @param {File} file */
async function openFile(file) {
  byId("problem").replaceChildren();
  try {
    if (file.size > mebibyteLimit * 2 ** 20) {
      throw new BadFile(`it is past the limit of ${mebibyteLimit} MiB`);
    }
    present = new Tree(readOutline(file.name, new Uint8Array(await file.arrayBuffer())));
  } catch (error) {
    const reason = error instanceof BadFile ? error.message : "the browser could not read it";
    byId("problem").append(userText(`Cannot open ${file.name}: ${reason}`));
    byId("problem").scrollIntoView({ block: "nearest" });
    return;
  }
  refresh();
  byId("new-game").focus();
}

byId("new-game").addEventListener("click", () => {
  byId("problem").replaceChildren();
  dialogue.start(present);
});
byId("show-tree").addEventListener("click", () => {
  showTree(byId("tree").hidden);
  byId("tree").querySelector(".row")?.scrollIntoView({ block: "nearest" });
});
byId("open-tree").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  const file = chooser.files?.[0];
  chooser.value = "";  // Or choosing the same file again, once it is mended, would be no change.
  if (file) openFile(file);
});
refresh();
