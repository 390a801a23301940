// The report tool: ties the reader's files, the form, Python and the report together.
// Files and answers live only in this page's memory. src/reporter decides what to ask and to show.

import { html } from "../shared/dom.js";
import { Failure } from "../shared/python.js";
import { Choices } from "./choices.js";
import { Form } from "./form.js";
import { watchForFiles } from "./intake.js";
import { filesView } from "./preview.js";
import { Reporter } from "./reporter.js";
import { resultView } from "./result.js";
import { Status } from "./status.js";

/** @typedef {import("./intake.js").Upload} Upload */

const ANOTHER_TABLE =
  "Стовпці тут інші, тож попередні відповіді скинуто. Повернути їх можна кнопкою під запитаннями.";

class Tool {
  /** @type {Upload[]} */
  #files = [];
  /** The sample gets choices of its own: its threshold is not the reader's. */
  #own = new Choices();
  #choices = this.#own;
  /** Only the latest request may change the page. */
  #turn = 0;
  #reporter;
  #status = new Status(() => this.#cancel());
  #form = new Form(
    (name, value) => this.#change((choices) => choices.answer(name, value)),
    () => this.#compose(),
    () => this.#change((choices) => choices.resetOrUndo()),
  );
  #notice = html("p", { role: "alert" });
  #previews = html("div");
  #result = html("div");
  #pick;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#reporter = new Reporter(JSON.parse(element.dataset.runner), this.#status);
    const parts = [this.#notice, this.#previews, this.#form.element, this.#status.element];
    element.append(...parts, this.#result);
    this.#pick = watchForFiles(element, {
      onFiles: (files) => this.#open(this.#own, async () => files),
      onSample: () => this.#open(new Choices(), () => this.#reporter.sample()),
      onRefusal: (reason) => this.#notify(reason, "fault"),
    });
    element.dataset.ready = "";
  }

  /**
   * @param {Choices} choices
   * @param {() => Promise<Upload[]>} getFiles
   */
  async #open(choices, getFiles) {
    if (this.#form.isLocked) this.#reporter.stop();
    if (choices !== this.#choices) this.#form.clear();
    [this.#choices, this.#files, this.#form.element.hidden] = [choices, [], true];
    this.#notice.replaceChildren();
    this.#previews.replaceChildren();
    const read = await this.#review(false, getFiles);
    if (read) this.#previews.scrollIntoView({ block: "nearest" });
  }

  /** @param {(choices: Choices) => void} change */
  #change(change) {
    change(this.#choices);
    this.#notice.replaceChildren();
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
      const { answers, shelved, seen } = this.#choices;
      const request = { answers, seen, wants_report: wantsReport };
      const review = await this.#reporter.review(files, request, words, isWanted);
      if (!isWanted()) return null;
      if (this.#choices.moveTo(review.previews.flatMap(({ rows }) => rows[0]))) {
        this.#notify(ANOTHER_TABLE, "note");
        return await this.#review(false);
      }
      this.#status.rest(getFiles ? "Дані прочитано." : "");
      this.#previews.replaceChildren(...filesView(review, files));
      this.#form.show(review.sections, Boolean(shelved));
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

  /**
   * @param {string} words
   * @param {"fault" | "note"} look
   */
  #notify(words, look) {
    Object.assign(this.#notice, { textContent: words, className: look });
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
