// One question of the form. Its element outlives each answer, so focus and typing are never lost.

import { html } from "../shared/dom.js";

/**
 * @typedef {object} Question As src/reporter/form.py describes it.
 * @property {string} name
 * @property {string} label
 * @property {"one" | "some" | "line" | "number" | "prose"} kind
 * @property {any} value
 * @property {[string, string][]} options
 * @property {string} hint
 * @property {string} note
 * @property {string} fault
 * @property {string} lack
 */

/** @typedef {{element: HTMLElement, show: (question: Question) => void}} Control */
/** @typedef {(onAnswer: (value: unknown) => void) => Control} Maker */

// A browser would otherwise remember what is typed, or send it to a spelling service.
const PRIVATE = { autocomplete: "off", spellcheck: "false" };

/** @type {Maker} */
function choice(onAnswer) {
  const element = html("select", PRIVATE);
  element.addEventListener("change", () => onAnswer(element.value));
  const prompt = html("option", { disabled: "" }, "обери…");
  const renew = whenChanged((options) => {
    const listed = options.map(([value, words]) => html("option", { value }, words));
    element.replaceChildren(prompt, ...listed);
  });
  /** @param {Question} question */
  function show({ options, value }) {
    renew(options);
    element.selectedIndex = 1 + options.findIndex(([key]) => key === value);
    prompt.hidden = value !== null;
  }
  return { element, show };
}

/** The answer keeps the order of ticking, which becomes the order of columns. @type {Maker} */
function ticks(onAnswer) {
  const element = html("div", { class: "ticks" });
  let ticked = [];
  element.addEventListener("change", ({ target }) => {
    const { value, checked } = /** @type {HTMLInputElement} */ (target);
    ticked = [...ticked.filter((one) => one !== value), ...(checked ? [value] : [])];
    onAnswer(ticked);
  });
  const renew = whenChanged((options) => {
    const boxes = options.map(([value, words]) =>
      html("label", {}, html("input", { type: "checkbox", value, ...PRIVATE }), words),
    );
    element.replaceChildren(...boxes);
  });
  /** @param {Question} question */
  function show({ options, value }) {
    renew(options);
    ticked = value;
    element.querySelectorAll("input").forEach((box) => (box.checked = value.includes(box.value)));
  }
  return { element, show };
}

/** @type {(tag: "input" | "textarea", attributes: Record<string, string>) => Maker} */
const typing = (tag, attributes) => (onAnswer) => {
  const element = html(tag, { ...attributes, ...PRIVATE });
  element.addEventListener("input", () => onAnswer(element.value));
  /** @param {Question} question */
  function show({ value }) {
    if (element.value !== value) element.value = value;
  }
  return { element, show };
};

/** @param {(options: [string, string][]) => void} draw */
function whenChanged(draw) {
  let drawn = "";
  return (/** @type {[string, string][]} */ options) => {
    if (drawn !== (drawn = JSON.stringify(options))) draw(options);
  };
}

/** @type {Record<Question["kind"], Maker>} */
const CONTROLS = {
  one: choice,
  some: ticks,
  line: typing("input", { type: "text" }),
  // No decimal keypad: on an iPhone it has no minus, and a logit's threshold may need one.
  number: typing("input", { type: "text" }),
  prose: typing("textarea", { rows: "3" }),
};

let count = 0;

export class Field {
  /** @type {Question} */
  question;
  #label;
  #control;
  #described;
  #hint = html("p", { class: "hint" });
  #note = html("p", { class: "note", role: "status" });
  #fault = html("p", { class: "fault", role: "alert" });

  /**
   * @param {Question} question
   * @param {(value: unknown) => void} onAnswer
   */
  constructor({ kind, name }, onAnswer) {
    const id = `report-field-${++count}`;
    const isGroup = kind === "some";
    this.#control = CONTROLS[kind](onAnswer);
    this.#label = isGroup ? html("legend") : html("label", { for: id });
    const words = html("div", { id: `${id}-words` }, this.#fault, this.#note, this.#hint);
    const attributes = { class: `question ${kind}`, "data-field": name };
    const parts = [this.#label, this.#control.element, words];
    this.element = html(isGroup ? "fieldset" : "div", attributes, ...parts);
    this.#control.element.id = id;
    this.#described = isGroup ? this.element : this.#control.element;
    this.#described.setAttribute("aria-describedby", words.id);
  }

  /**
   * @param {Question} question
   * @param {boolean} showsLack
   */
  show(question, showsLack) {
    this.question = question;
    this.#control.show(question);
    const fault = question.fault || (showsLack ? question.lack : "");
    write(this.#label, question.label);
    write(this.#hint, question.hint);
    write(this.#note, question.note);
    write(this.#fault, fault);
    if (question.kind !== "some") this.#described.setAttribute("aria-invalid", `${Boolean(fault)}`);
  }

  get hasWords() {
    return Boolean(this.#fault.textContent || this.#note.textContent);
  }

  focus() {
    /** @type {HTMLElement} */
    const control = this.element.querySelector("input, select, textarea") ?? this.element;
    control.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "center" });
  }
}

/**
 * A screen reader would repeat words that are written again.
 * @param {Element} element
 * @param {string} words
 */
function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}
