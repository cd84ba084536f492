// What lost games teach a table: new things, each with the answers that were given for it.
import { certaintyOf, leansToYes } from "./answers.js";
import { caseless, trim } from "./text.js";
/** @import { Answer, Table } from "./games.js" */

/**
 * @typedef {[question: string, answer: Answer]} Reply
 * @typedef {{name: string, replies: Reply[]}} Lesson
 */

const gradeByAnswer = { y: 100, p: 75, "?": 50, pn: 25, n: 0 };

/** How many of the likeliest things stand in for a new one on the questions that were not asked. */
const standIns = 10;

/**
 * Equal for "A Bus", "the bus" and "bus?".
 * @param {string} name
 */
export function nameKey(name) {
  return trim(caseless(trim(name)).replace(/\?+$/, "").replace(/^(an?|the) /, ""));
}

/**
 * The thing of that name, or -1. A first name counts before another thing's other name.
 * @param {Table} table
 * @param {string} name
 */
export function thingNamed({ things, otherNames }, name) {
  const key = nameKey(name);
  const fits = (/** @type {string} */ known) => nameKey(known) === key;
  const thing = things.findIndex(fits);
  return thing >= 0 ? thing : otherNames.findIndex((names) => names.some(fits));
}

/**
 * The replies that say something about a question of the table, by its number.
 * @param {Table} table
 * @param {Reply[]} replies
 */
function answersIn({ questions }, replies) {
  const given = new Map(replies);
  return new Map(questions.flatMap((text, question) => {
    const answer = given.get(text);
    return answer && certaintyOf(answer) > 0 ? [[question, answer]] : [];
  }));
}

/**
 * The replies that lean one way where the table leans the other.
 * @param {Table} table
 * @param {number} thing
 * @param {Reply[]} replies
 */
export function disagreements({ questions, grades }, thing, replies) {
  return replies.filter(([text, answer]) =>
    (gradeByAnswer[answer] - 50) * (grades[questions.indexOf(text)][thing] - 50) < 0);
}

/**
 * The things that fit the answers best, with shares that add up to 1.
 * @param {Table} table
 * @param {Map<number, Answer>} answers
 */
function likeliestThings({ things, grades }, answers) {
  const fits = things.map((_, thing) => ({ thing, log: 0 }));
  for (const [question, answer] of answers) {
    for (const fit of fits) {
      const yes = 0.1 + 0.008 * grades[question][fit.thing];
      fit.log += (Math.log(leansToYes(answer) ? yes : 1 - yes) * certaintyOf(answer)) / 2;
    }
  }
  const best = fits.sort((a, b) => b.log - a.log).slice(0, standIns);
  const weights = best.map(({ log }) => Math.exp(log - best[0].log));
  const total = weights.reduce((a, b) => a + b, 0);
  return best.map(({ thing }, at) => ({ thing, share: weights[at] / total }));
}

/**
 * A new thing's grade on every question.
 * @param {Table} table
 * @param {Reply[]} replies
 */
function gradesFor(table, replies) {
  const answers = answersIn(table, replies);
  const likeliest = likeliestThings(table, answers);
  return table.grades.map((grades, question) => {
    const answer = answers.get(question);
    const grade = answer
      ? gradeByAnswer[answer]
      : Math.round(likeliest.reduce((sum, { thing, share }) => sum + share * grades[thing], 0));
    if (table.isGraded) return grade;
    return grade >= 75 ? 100 : grade <= 25 ? 0 : 50;
  });
}

/**
 * The table with each thing that it lacks. These are as popular as any, having been thought of.
 * @param {Table} table
 * @param {Lesson[]} lessons
 * @returns {Table}
 */
export function taught(table, lessons) {
  const known = new Set([...table.things, ...table.otherNames.flat()].map(nameKey));
  const added = lessons.filter(({ name }) => !known.has(nameKey(name)));
  const rows = added.map(({ replies }) => gradesFor(table, replies));
  const { things, grades, popularity, otherNames } = table;
  const most = popularity.reduce((a, b) => Math.max(a, b), 0);
  return {
    ...table,
    things: things.concat(added.map(({ name }) => name)),
    grades: grades.map((column, question) => column.concat(rows.map((row) => row[question]))),
    popularity: popularity.length > 0 ? popularity.concat(added.map(() => most)) : [],
    otherNames: otherNames.length > 0 ? otherNames.concat(added.map(() => [])) : [],
  };
}

/**
 * A cell that a spreadsheet would run as a formula gets an apostrophe.
 * @param {string} text
 */
function csvCell(text) {
  const safe = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/**
 * A row for each lesson. Questions that the table no longer has come last.
 * @param {Table} table
 * @param {Lesson[]} lessons
 */
export function lessonsAsCsv(table, lessons) {
  const asked = lessons.flatMap(({ replies }) => replies.map(([text]) => text));
  const questions = [...new Set([...table.questions, ...asked])];
  const rows = lessons.map(({ name, replies }) => {
    const given = new Map(replies);
    return [name, ...questions.map((text) => given.get(text)?.replace("?", "maybe") ?? "")];
  });
  return [["name", ...questions], ...rows].map((row) => `${row.map(csvCell).join(",")}\n`).join("");
}

/**
 * Whether a value from storage has the shape of a lesson.
 * @param {any} value
 * @returns {value is Lesson}
 */
export function isLesson(value) {
  const isReply = (/** @type {unknown} */ reply) => Array.isArray(reply) &&
    typeof reply[0] === "string" && Object.keys(gradeByAnswer).includes(reply[1]);
  return typeof value?.name === "string" && nameKey(value.name) !== "" &&
    Array.isArray(value.replies) && value.replies.every(isReply);
}
