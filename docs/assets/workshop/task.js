// A task's page: ties the editor, the saved draft and Python together.

import { html } from "../shared/dom.js";
import { Failure, showingProgress } from "../shared/python.js";
import { UndoOffer } from "../shared/undo.js";
import { Editor } from "./editor.js";
import { FAILURES, Grader } from "./grader.js";
import { SavedTask } from "./saved.js";
import { evidence, summary } from "./verdict.js";

const UNSAVED = "Браузер не дає зберегти чернетку: скопіюй код, перш ніж закрити сторінку.";
const SOLVED = "Це завдання вже розвʼязано. Чи правильний теперішній код, покаже «Перевірити».";
const UNTICKED = "Позначку ✓ знято: вона повернеться разом із твоїм розвʼязком.";
const OUTDATED = "Код змінено. Це висновок для його попередньої версії:";

class Task {
  #element;
  #editor;
  #python;
  #saved;
  #checkButton;
  #undo;
  /** The last check. @type {{code: string, verdict: import("./verdict.js").Verdict} | undefined} */
  #checked;
  /** Whether another attempt has taken the editor since the last check began. */
  #wasReplaced = false;
  /** What the status was last drawn for: a screen reader would repeat it at every key. */
  #standing = "";
  #unsaved = html("p", { class: "task-note", role: "alert", hidden: "" }, UNSAVED);

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    this.#editor = new Editor(element.querySelector(".editor"));
    this.#python = new Grader(JSON.parse(element.dataset.runner));
    this.#saved = new SavedTask(element.dataset.task, () => this.#restore());
    this.#checkButton = this.#button("check", () => this.#check());
    this.#button("outdent", () => this.#editor.shift(-1));
    this.#button("indent", () => this.#editor.shift(1));
    this.#button("reset", () => {
      this.#saved.reset();
      this.#restore();
    });
    const bringBack = () => {
      this.#saved.shelf.bringBack();
      this.#restore();
    };
    this.#undo = new UndoOffer("Повернути мій код", bringBack, this.#checkButton);
    element.querySelector(".task-details").after(this.#undo.element);
    element.append(this.#unsaved);
    element.addEventListener("input", () => {
      this.#saved.write({ draft: this.#editor.code });
      this.#refresh();
    });
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#check();
    });
    this.#restore();
  }

  /**
   * @param {string} name
   * @param {() => void} action
   */
  #button(name, action) {
    /** @type {HTMLButtonElement} */
    const button = this.#element.querySelector(`button[name="${name}"]`);
    button.addEventListener("click", action);
    button.removeAttribute("disabled");
    return button;
  }

  /** Not `disabled`, which would drop the keyboard's focus. */
  get #isBusy() {
    return this.#checkButton.getAttribute("aria-disabled") === "true";
  }

  async #check() {
    if (this.#isBusy) return;
    this.#checkButton.setAttribute("aria-disabled", "true");
    try {
      await this.#grade().finally(() => this.#checkButton.removeAttribute("aria-disabled"));
      this.#refresh();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      console.warn(error.cause);
      this.#offerRetry(FAILURES[error.kind]);
    }
    this.#element.querySelector(".task-status").scrollIntoView({ block: "nearest" });
  }

  async #grade() {
    this.#checked = undefined;
    this.#wasReplaced = false;
    const { code } = this.#editor;
    await this.#python.start(this.#progress());
    this.#show([html("p", {}, "Перевіряємо…")]);
    const verdict = await this.#python.grade(this.#element.dataset.task, code);
    if (verdict.right && this.#wasReplaced) this.#saved.markSolved(code);
    else if (verdict.right) this.#saved.write({ solved: true });
    this.#checked = { code, verdict };
    this.#standing = "";
  }

  /** The bar lies outside the status, so a screen reader hears each stage once. */
  #progress() {
    const words = html("p", {}, "Завантажуємо Python…");
    const bar = html("progress", { "aria-label": "Завантаження Python" });
    this.#show([words], [bar]);
    return showingProgress(words, bar);
  }

  /** Takes the saved draft, which a reset, an undo or another tab may have replaced. */
  #restore() {
    const code = this.#saved.read().draft ?? this.#editor.starter;
    if (code !== this.#editor.code) {
      this.#checked = undefined;
      this.#wasReplaced = true;
    }
    this.#editor.code = code;
    this.#refresh();
  }

  /** Makes all that stands under the editor agree with the code in it. */
  #refresh() {
    const { isUnsaved, shelf } = this.#saved;
    this.#unsaved.hidden = !isUnsaved;
    window.onbeforeunload =
      isUnsaved && shelf.hasCurrentWork ? (event) => event.preventDefault() : null;
    this.#undo.show(this.#saved.isSolutionShelved ? `${UNTICKED} ${shelf.inWords}` : shelf.inWords);
    if (!this.#isBusy) this.#showStanding();
  }

  #showStanding() {
    const { code, verdict } = this.#checked ?? {};
    const { solved } = this.#saved.read();
    const isCurrent = code === this.#editor.code;
    const standing = JSON.stringify([isCurrent, verdict?.right, solved]);
    if (standing === this.#standing) return;
    this.#standing = standing;
    if (isCurrent) {
      this.#show([summary(verdict)], evidence(verdict));
      this.#editor.mark(verdict.line);
      this.#element.dataset.verdict = verdict.right ? "right" : "wrong";
    } else if (verdict && !verdict.right) {
      // The reader is mending the code by this very advice.
      this.#show([html("p", {}, OUTDATED), summary(verdict)], evidence(verdict));
    } else this.#show(solved ? [html("p", {}, SOLVED)] : []);
  }

  /** @param {string} words */
  #offerRetry(words) {
    const button = html("button", { type: "button" }, "Спробувати ще раз");
    button.addEventListener("click", () => {
      this.#checkButton.focus();
      this.#check();
    });
    this.#show([html("p", {}, words)], [button]);
  }

  /**
   * @param {Node[]} status
   * @param {Node[]} [details]
   */
  #show(status, details = []) {
    delete this.#element.dataset.verdict;
    this.#element.querySelector(".task-status").replaceChildren(...status);
    this.#element.querySelector(".task-details").replaceChildren(...details);
  }
}

document.querySelectorAll("[data-task]").forEach((element) => {
  new Task(/** @type {HTMLElement} */ (element));
});
