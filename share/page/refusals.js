// Why a file cannot be opened.

export const depthLimit = 100_000;
export const tooDeep = "the tree is past the limit of 100,000 levels";

/** What is wrong with a file, in words for the person who chose it. */
export class BadFile extends Error {}

/** A file that treeprint may well read, and can then convert. */
export class OtherFormat extends BadFile {}
