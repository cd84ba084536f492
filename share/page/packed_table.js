// Unpacks the table that treeprint has written into the page.
/** @import { Table } from "./games.js" */

/**
 * A question's grades are one string, without the zeros. Each other grade follows the count of
 * zeros just before it, if any. It is a to d for 25, 50, 75 and 100, and else is in brackets:
 * "d2a(37)" stands for 100, 0, 0, 25, 37, and zeros to the end.
 * @typedef {Omit<Table, "grades"> & {grades: string[]}} PackedTable
 */

/**
 * @param {string} packed
 * @param {number} count
 * @returns {number[]}
 */
function unpackGrades(packed, count) {
  const grades = new Array(count).fill(0);
  let thing = 0;
  for (const [, zeros, letter, number] of packed.matchAll(/(\d*)(?:([a-d])|\((\d+)\))/g)) {
    thing += Number(zeros);
    grades[thing++] = letter ? 25 * ("abcd".indexOf(letter) + 1) : Number(number);
  }
  return grades;
}

/**
 * @param {PackedTable} packed
 * @returns {Table}
 */
export function unpackTable(packed) {
  return { ...packed, grades: packed.grades.map((row) => unpackGrades(row, packed.things.length)) };
}
