// What the reader has answered, and which reports they have seen. Neither leaves the page's memory.

const OF_OPENING = ["sheet", "encoding"]; // these come before any column is known

export class Choices {
  /** @type {Record<string, unknown>} */
  answers = {};
  /** A reset does not unsee them. @type {unknown[]} */
  seen = [];
  /** The answers from before a reset. @type {Record<string, unknown> | null} */
  shelved = null;
  /** Of the columns that the answers are about. @type {string[]} */
  #titles = [];

  /**
   * @param {string} name
   * @param {unknown} value
   */
  answer(name, value) {
    this.answers[name] = value;
    this.shelved = null;
  }

  resetOrUndo() {
    [this.answers, this.shelved] = this.shelved ? [this.shelved, null] : [{}, this.answers];
  }

  /**
   * A mended file keeps the answers, and another table resets them. Says whether it did.
   * @param {string[]} titles
   */
  moveTo(titles) {
    if (!titles.length) return false;
    const shared = titles.filter((title) => this.#titles.includes(title));
    const isAnother = 2 * shared.length < Math.min(titles.length, this.#titles.length);
    this.#titles = titles;
    const kept = Object.entries(this.answers).filter(([name]) => OF_OPENING.includes(name));
    if (!isAnother || kept.length === Object.keys(this.answers).length) return false;
    [this.answers, this.shelved] = [Object.fromEntries(kept), this.answers];
    return true;
  }
}
