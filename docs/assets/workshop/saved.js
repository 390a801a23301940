// What the browser keeps of a task. Each task has its own keys, so two tabs do not clash.

import { Store } from "../shared/storage.js";
import { Shelf, shelfStore } from "../shared/undo.js";

/** @typedef {{ draft: string | null, solved: boolean }} Attempt `null` stands for the starter. */

/** @type {(stored: any) => Attempt} */
const parse = (stored) => ({
  draft: typeof stored?.draft === "string" ? stored.draft : null,
  solved: stored?.solved === true,
});

export class SavedTask {
  /** True while the browser refuses to store the current attempt. */
  isUnsaved = false;
  #store;
  #earlier;

  /**
   * @param {string} task
   * @param {() => void} onChange Called after a change in another tab.
   */
  constructor(task, onChange) {
    this.#store = new Store(`workshop.${task}`, 1, parse);
    this.#earlier = shelfStore(`workshop.${task}`, parse);
    this.shelf = new Shelf(this, this.#earlier, ({ draft, solved }) => draft === null && !solved);
    for (const store of [this.#store, this.#earlier]) store.watch(onChange);
  }

  read() {
    return this.#store.read();
  }

  /** @param {Partial<Attempt>} change */
  write(change) {
    this.isUnsaved = !this.#store.write({ ...this.read(), ...change });
    return !this.isUnsaved;
  }

  /** Wherever the attempt with this code now is: in the editor or on the shelf. @param {string} code */
  markSolved(code) {
    if (this.read().draft === code) this.write({ solved: true });
    const marked = ({ draft, solved }) => ({ draft, solved: solved || draft === code });
    this.#earlier.write(this.#earlier.read().map(marked));
  }

  /** The tick belongs to an attempt, and leaves the list of tasks with it. */
  get isSolutionShelved() {
    return !this.read().solved && this.shelf.attempts.some(({ solved }) => solved);
  }

  reset() {
    return this.shelf.replaceWith(parse(null));
  }
}
