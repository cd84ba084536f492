// Keeps a page's lessons from one visit to the next.
import { isLesson, nameKey } from "./lessons.js";
/** @import { Lesson } from "./lessons.js" */

export class Notebook {
  /** The page's content is no part of it, so that lessons outlive a new version of the table. */
  #key = `parlor lessons ${location.pathname}`;

  /** @type {Lesson[] | null} What storage would not take, which lasts as long as the page. */
  #unsaved = null;

  /**
   * Read afresh each time, since another tab may have added one. Damaged ones are left out.
   * @returns {Lesson[]}
   */
  get lessons() {
    try {
      return this.#unsaved ?? JSON.parse(localStorage.getItem(this.#key) ?? "[]").filter(isLesson);
    } catch {
      return [];
    }
  }

  /**
   * Returns whether the lesson will outlast the page.
   * @param {Lesson} lesson
   */
  add(lesson) {
    const others = this.lessons.filter(({ name }) => nameKey(name) !== nameKey(lesson.name));
    return this.#keep([...others, lesson]);
  }

  forget() {
    this.#keep([]);
  }

  /** @param {Lesson[]} lessons */
  #keep(lessons) {
    try {
      if (lessons.length > 0) localStorage.setItem(this.#key, JSON.stringify(lessons));
      else localStorage.removeItem(this.#key);
      this.#unsaved = null;
    } catch {
      this.#unsaved = lessons;
    }
    return this.#unsaved === null;
  }
}
