// What Python is doing, with the way to cancel it or to try again.

import { button, html } from "../shared/dom.js";
import { showingProgress } from "../shared/python.js";

const BY_SCRIPT = "Той самий звіт складе скрипт, що нижче на сторінці.";
const FAILURES = {
  unreachable: "Не вдалося завантажити Python. Перевір зʼєднання.",
  unsupported: `Python не запустився: можливо, браузер застарий або бракує памʼяті. ${BY_SCRIPT}`,
  crashed: `Не вдалося опрацювати ці дані: можливо, пристрою бракує памʼяті. ${BY_SCRIPT}`,
};
const PATIENCE_MS = 300; // most answers come sooner, and a notice would only flicker

export class Status {
  #words = html("p", { role: "status" });
  #bar = html("progress", { "aria-label": "Поступ" });
  #controls = html("div", { class: "report-buttons" });
  #cancel;
  /** @type {ReturnType<typeof setTimeout>} */
  #timer;
  element = html("div", { class: "report-status" }, this.#words, this.#controls);

  /** @param {() => void} onCancel */
  constructor(onCancel) {
    this.#cancel = button("Скасувати", onCancel);
  }

  /** @param {string} words */
  work(words) {
    const isShown = this.#bar.isConnected;
    if (!isShown) this.say("");
    clearTimeout(this.#timer);
    this.element.dataset.busy = "";
    const show = () => {
      this.#showBar().removeAttribute("value");
      this.#words.textContent = words;
    };
    this.#timer = setTimeout(show, isShown ? 0 : PATIENCE_MS);
  }

  /** Of Python's download and start. @param {number} share */
  progress = (share) => {
    clearTimeout(this.#timer);
    showingProgress(this.#words, this.#showBar())(share);
  };

  /** @param {string} words */
  say(words) {
    clearTimeout(this.#timer);
    delete this.element.dataset.busy;
    this.#words.className = "";
    this.#words.textContent = words;
    this.#controls.replaceChildren();
  }

  /** Only a screen reader needs these words: the eye sees what has come. @param {string} words */
  rest(words) {
    this.say(words);
    this.#words.className = "unseen";
  }

  /**
   * @param {import("../shared/python.js").Failure} failure
   * @param {() => void} retry
   */
  fail(failure, retry) {
    console.warn(failure.cause);
    this.say(FAILURES[failure.kind]);
    this.#words.className = "fault";
    this.#controls.append(button("Спробувати ще раз", retry));
  }

  #showBar() {
    if (!this.#bar.isConnected) this.#controls.replaceChildren(this.#bar, this.#cancel);
    return this.#bar;
  }
}
