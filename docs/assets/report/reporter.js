// The tool's Python. It takes one request at a time, and after a stop starts again by itself.

import { Python } from "../shared/python.js";

/** @typedef {import("./intake.js").Upload} Upload */

export class Reporter {
  #python;
  #status;
  /** The files that the running Python holds. @type {Upload[] | undefined} */
  #taken;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Promise<typeof import("docx")> | undefined} */
  #docx;

  /**
   * @param {Record<string, number>} sizes
   * @param {import("./status.js").Status} status
   */
  constructor(sizes, status) {
    this.#python = new Python(sizes, "assets/report/sources.json", "reporter.page");
    this.#status = status;
  }

  /** @returns {Promise<Upload[]>} */
  sample() {
    return this.#inTurn(async () => {
      await this.#start();
      const bytes = new TextEncoder().encode(await this.#python.call("make_sample", []));
      return [{ name: "зразок.csv", bytes, isSample: true }];
    });
  }

  /**
   * @param {Upload[]} files
   * @param {object} request
   * @param {string} words What to say once Python has started.
   * @param {() => boolean} isWanted Of several waiting requests only the last is.
   */
  review(files, request, words, isWanted) {
    return this.#inTurn(async () => {
      if (isWanted()) await this.#start();
      if (!isWanted()) return null;
      this.#status.work(words);
      if (files !== this.#taken) {
        const [names, contents] = [files.map((one) => one.name), files.map((one) => one.bytes)];
        await this.#python.call("take_files", [names, contents]);
        this.#taken = files;
      }
      return this.#python.call("review", [JSON.stringify(request)]);
    });
  }

  stop() {
    this.#python.stop();
  }

  /** It came with Python, so a report needs no network once a file has been read. */
  docx() {
    const script = new Blob([this.#python.files["docx.js"]], { type: "text/javascript" });
    return (this.#docx ??= import(URL.createObjectURL(script)));
  }

  async #start() {
    if (this.#python.isRunning) return;
    this.#taken = undefined;
    await this.#python.start(this.#status.progress);
  }

  /**
   * @template Answer
   * @param {() => Promise<Answer>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
