// Why a file cannot be opened.

export const depthLimit = 100_000;
export const tooDeep = "the tree is past the limit of 100,000 levels";

/** What is wrong with a file, in words for the person who chose it. */
export class BadFile extends Error {}

/**
 * A text that this page does not read. Only treeprint knows enough formats to say whether it is
 * broken, so the readers throw nothing else.
 */
export class Unread extends BadFile {
  /**
   * @param {string} what
   * @param {number} [line] Where the reader stopped.
   */
  constructor(what, line) {
    super(line ? `at line ${line}, ${what}` : what);
  }
}
