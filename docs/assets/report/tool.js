// The report tool: ties the reader's files, the form, Python and the report together.
// Files and answers live only in this page's memory. src/reporter decides what to ask and to show.

import { html } from "../shared/dom.js";
import { Failure } from "../shared/python.js";
import { Form } from "./form.js";
import { watchForFiles } from "./intake.js";
import { filesView } from "./preview.js";
import { Reporter } from "./reporter.js";
import { resultView } from "./result.js";
import { Status } from "./status.js";

/** @typedef {import("./intake.js").Upload} Upload */

const fresh = () => ({ answers: {}, seen: [] });

class Tool {
  /** @type {Upload[]} */
  #files = [];
  /** The answers and the reports seen. The sample has its own: its threshold is not the reader's. */
  #own = fresh();
  #choices = this.#own;
  /** Only the latest request may change the page. */
  #turn = 0;
  #reporter;
  #status = new Status(() => this.#cancel());
  #form = new Form(
    (name, value) => this.#answer(name, value),
    () => this.#compose(),
  );
  #refused = html("p", { class: "fault", role: "alert" });
  #previews = html("div");
  #result = html("div");
  #pick;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#reporter = new Reporter(JSON.parse(element.dataset.runner), this.#status);
    const parts = [this.#refused, this.#previews, this.#form.element, this.#status.element];
    element.append(...parts, this.#result);
    this.#pick = watchForFiles(element, {
      onFiles: (files) => this.#open(this.#own, async () => files),
      onSample: () => this.#open(fresh(), () => this.#reporter.sample()),
      onRefusal: (reason) => this.#refused.replaceChildren(reason),
    });
    element.dataset.ready = "";
  }

  /**
   * @param {ReturnType<typeof fresh>} choices
   * @param {() => Promise<Upload[]>} getFiles
   */
  async #open(choices, getFiles) {
    if (this.#form.isLocked) this.#reporter.stop();
    if (choices !== this.#choices) this.#form.clear();
    [this.#choices, this.#files, this.#form.element.hidden] = [choices, [], true];
    this.#refused.replaceChildren();
    this.#previews.replaceChildren();
    const read = await this.#review(false, getFiles);
    if (read) this.#previews.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  #answer(name, value) {
    this.#choices.answers[name] = value;
    this.#review(false);
  }

  async #compose() {
    if (this.#form.isLocked) return;
    this.#form.revealLacks();
    const review = await this.#review(true);
    if (!review) return;
    if (review.fault) this.#previews.scrollIntoView({ block: "start" });
    else if (!review.report) this.#form.focusOnObstacle();
    else {
      this.#choices.seen.push(review.report.look);
      const result = resultView(review.report, () => this.#reporter.docx());
      this.#result.replaceChildren(result);
      result.focus({ preventScroll: true });
      result.scrollIntoView({ block: "start" });
    }
  }

  /**
   * Shows the form as Python now puts it. Gives nothing if that fails or is overtaken.
   * @param {boolean} wantsReport
   * @param {() => Promise<Upload[]>} [getFiles] If they are new.
   */
  async #review(wantsReport, getFiles) {
    const turn = ++this.#turn;
    const isWanted = () => turn === this.#turn;
    const words = wantsReport
      ? "Рахуємо інтервали: кілька секунд на кожні десять тисяч рядків…"
      : "Читаємо дані…";
    this.#result.replaceChildren(); // it would no longer match the form
    this.#form.isLocked = wantsReport;
    this.#status.work(words);
    try {
      const files = getFiles ? await getFiles() : this.#files;
      if (!isWanted()) return null;
      this.#files = files;
      const request = { ...this.#choices, wants_report: wantsReport };
      const review = await this.#reporter.review(files, request, words, isWanted);
      if (!isWanted()) return null;
      this.#status.rest(getFiles ? "Дані прочитано." : "");
      this.#previews.replaceChildren(...filesView(review, files));
      this.#form.show(review.sections);
      return review;
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      const retry = () => (wantsReport ? this.#compose() : this.#review(false, getFiles));
      if (isWanted()) this.#status.fail(failure, retry);
      return null;
    } finally {
      if (isWanted()) this.#form.isLocked = false;
    }
  }

  #cancel() {
    this.#turn++;
    this.#reporter.stop();
    this.#form.isLocked = false;
    this.#status.say("Скасовано.");
    (this.#form.element.hidden ? this.#pick : this.#form.button).focus();
  }
}

document.querySelectorAll("[data-report]").forEach((element) => {
  new Tool(/** @type {HTMLElement} */ (element));
});
