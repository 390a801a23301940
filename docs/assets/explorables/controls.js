// The controls and read-outs that the explorables share.

import { html } from "../shared/dom.js";
import { whole } from "../shared/format.js";
import { keepForReturn } from "../shared/revisit.js";
import { onDeliberateMove } from "./touch.js";

/** @type {(first: number, last: number, step?: number) => number[]} */
export const steps = (first, last, step = 1) =>
  Array.from({ length: Math.round((last - first) / step) + 1 }, (_, place) => first + place * step);

/**
 * A native slider that stops at the given values, however unevenly they are spaced.
 * After Back it stands where the reader left it.
 */
export class Slider {
  /**
   * @param {string} label Unique on its page.
   * @param {{values: number[], initial: number, format?: (value: number) => string}} scale
   * @param {() => void} onChange
   */
  constructor(label, { values, initial, format = whole }, onChange) {
    this.values = values;
    this.initial = initial;
    this.format = format;
    this.input = html("input", { type: "range", min: 0, max: values.length - 1 });
    this.shown = html("b", { "aria-hidden": "true" });
    this.element = html("label", { class: "slider" }, label, this.shown, this.input);
    onDeliberateMove(this.input, () => {
      this.#showValue();
      onChange();
    });
    const kept = keepForReturn(label, () => this.value);
    this.moveTo(values.includes(kept) ? kept : initial);
  }

  /** @returns {number} */
  get value() {
    return this.values[this.input.valueAsNumber];
  }

  /** @param {number} value */
  moveTo(value) {
    this.input.valueAsNumber = this.values.indexOf(value);
    this.#showValue();
  }

  #showValue() {
    this.shown.textContent = this.format(this.value);
    this.input.setAttribute("aria-valuetext", this.format(this.value));
  }
}

/** A named number with a line of small print. */
export class Readout {
  /**
   * @param {string} name
   * @param {string} [look] Its classes.
   */
  constructor(name, look = "") {
    this.value = html("b");
    this.note = html("small");
    this.element = html("div", { class: `readout ${look}` }, name, this.value, this.note);
  }

  /**
   * @param {string} value
   * @param {string} note
   */
  show(value, note) {
    this.value.textContent = value;
    this.note.textContent = note;
  }
}

/** @param {string} words */
export const smallPrint = (words) => html("p", { class: "help" }, words);

/** The conclusion in words; a screen reader speaks it whenever it changes. */
export const verdict = () => html("p", { class: "verdict", role: "status" });

/**
 * @param {string} look
 * @param {(Element | {element: Element})[]} parts
 */
export const group = (look, ...parts) =>
  html("div", { class: look }, ...parts.map((part) => ("element" in part ? part.element : part)));
