// The form: whatever sections and questions Python sends, and the button that asks for the report.

import { button, html } from "../shared/dom.js";
import { Field } from "./fields.js";
import { fold } from "./parts.js";

/** @typedef {{name: string, fold: string, fields: import("./fields.js").Question[]}} Section */

export class Form {
  /** @type {Map<string, Field>} */
  #fields = new Map();
  /** @type {Map<string, HTMLElement>} */
  #sections = new Map();
  /** @type {Field[]} */
  #shown = [];
  /** The questions that were open when the reader last asked for a report. @type {Set<Field>} */
  #overdue = new Set();
  #isAsking = false;
  #onAnswer;
  #body = html("fieldset", { "aria-label": "Запитання про файл" });
  button = html("button", { type: "submit", class: "primary" }, "Скласти звіт");
  #reset;
  element = html("form", { hidden: "", autocomplete: "off" }, this.#body);

  /**
   * @param {(name: string, value: unknown) => void} onAnswer
   * @param {() => void} onSubmit
   * @param {() => void} onReset It also undoes a reset.
   */
  constructor(onAnswer, onSubmit, onReset) {
    this.#onAnswer = onAnswer;
    this.#reset = button("", onReset, "quiet");
    this.element.append(html("p", { class: "report-buttons" }, this.button, this.#reset));
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.button.focus(); // Enter may have come from a field, which is about to be locked
      onSubmit();
    });
    // Nothing is stored, so a reload would take the reader's own sentences with it.
    addEventListener("beforeunload", (event) => {
      if ([...this.#body.querySelectorAll("textarea")].some((x) => x.value)) event.preventDefault();
    });
  }

  get isLocked() {
    return this.#body.disabled;
  }

  /** The button is not `disabled`, which would drop the keyboard's focus. */
  set isLocked(isLocked) {
    this.#body.disabled = this.#reset.disabled = isLocked;
    this.button.setAttribute("aria-disabled", `${isLocked}`);
  }

  /** From the next `show` on, the questions then open say that they need an answer. */
  revealLacks() {
    this.#isAsking = true;
  }

  clear() {
    this.#fields.clear();
    this.#sections.clear();
    this.#overdue.clear();
  }

  /**
   * @param {Section[]} sections
   * @param {boolean} wasReset
   */
  show(sections, wasReset) {
    this.#reset.textContent = wasReset ? "Повернути мої відповіді" : "Скинути відповіді";
    this.#shown = [];
    arrange(
      this.#body,
      sections.map((section) => this.#section(section)),
    );
    this.#isAsking = false;
    this.element.hidden = !sections.length;
  }

  focusOnObstacle() {
    this.#shown.find(({ question }) => question.fault || question.lack)?.focus();
  }

  /** @param {Section} section */
  #section({ name, fold: title, fields: questions }) {
    const element = kept(this.#sections, name, () => {
      const grid = html("div", { class: `questions ${name}` });
      return title ? fold("", grid) : html("div", {}, grid);
    });
    const fields = questions.map((question) => this.#field(question));
    arrange(
      element.lastElementChild,
      fields.map((field) => field.element),
    );
    if (element instanceof HTMLDetailsElement) {
      element.firstElementChild.textContent = title;
      element.open ||= fields.some((field) => field.hasWords);
    }
    return element;
  }

  /** @param {import("./fields.js").Question} question */
  #field(question) {
    const { name } = question;
    const make = () => new Field(question, (value) => this.#onAnswer(name, value));
    const field = kept(this.#fields, name, make);
    if (this.#isAsking && question.lack) this.#overdue.add(field);
    field.show(question, this.#overdue.has(field));
    this.#shown.push(field);
    return field;
  }
}

/**
 * @template Value
 * @param {Map<string, Value>} store
 * @param {string} name
 * @param {() => Value} make
 */
function kept(store, name, make) {
  if (!store.has(name)) store.set(name, make());
  return store.get(name);
}

/**
 * Like `replaceChildren`, but moves nothing that is in place: a moved element loses the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    if (parent.children[place] !== child)
      parent.insertBefore(child, parent.children[place] ?? null);
  });
}
