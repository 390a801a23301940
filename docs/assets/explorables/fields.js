// Numbers typed by the reader: a decimal comma or point, and a reason for whatever cannot be used.

import { html } from "../shared/dom.js";
import { whole } from "../shared/format.js";
import { keepForReturn } from "../shared/revisit.js";

const LARGEST_COUNT = 1e9;

/**
 * @typedef {object} Quantity What a field holds.
 * @property {"numeric" | "decimal"} keyboard
 * @property {RegExp} unit What may follow the number, once its spaces and full stops are dropped.
 */

/** @type {Quantity} */
export const COUNT = { keyboard: "numeric", unit: /^(об.?єкт\p{L}*|відповід\p{L}*|шт)?$/iu };
/** @type {Quantity} */
export const PERCENT = { keyboard: "decimal", unit: /^(%|відс\p{L}*)?$/iu };
/** @type {Quantity} */
export const POINTS = { keyboard: "decimal", unit: /^(%|відс\p{L}*|пункт\p{L}*|[вп]п|pp)?$/iu };

/** What is wrong with a field, in words for the reader. */
export class Refusal extends Error {
  /**
   * @param {Field} field
   * @param {string} reason
   */
  constructor(field, reason) {
    super(`«${field.label}»: ${reason}`);
    this.field = field;
  }
}

export class Field {
  /**
   * @param {string} label Unique on its page.
   * @param {string} example The opening value, also quoted when the input is not a number.
   * @param {Quantity} quantity
   */
  constructor(label, example, quantity) {
    this.label = label;
    this.example = example;
    this.quantity = quantity;
    // No autocomplete="off": WebKit resets such a field on Back.
    this.input = html("input", { type: "text", inputmode: quantity.keyboard });
    this.input.value = keepForReturn(label, () => this.input.value) ?? example;
    this.element = html("label", { class: "field" }, label, this.input);
  }

  /** A number, perhaps with ± before it and a unit after it. A space may only set thousands apart. */
  number() {
    const { digits, unit } = this.#parts();
    if (!digits || !this.quantity.unit.test(unit)) {
      throw new Refusal(this, `введи число, наприклад ${this.example}.`);
    }
    return Number(digits);
  }

  /** A number of objects. «1,000» is refused: it may mean one or a thousand. */
  count() {
    const { digits, unit, plusMinus } = this.#parts();
    if (digits.includes(".") || unit === "%" || plusMinus) {
      throw new Refusal(
        this,
        "потрібна кількість обʼєктів — ціле число без коми, крапки чи відсотків.",
      );
    }
    const value = this.number();
    if (value < 0) throw new Refusal(this, "кількість не буває відʼємною.");
    if (value > LARGEST_COUNT)
      throw new Refusal(this, `калькулятор рахує до ${whole(LARGEST_COUNT)}.`);
    return value;
  }

  #parts() {
    const typed = this.input.value
      .trim()
      .replace(/\s(?=\d{3}\b)/g, "")
      .replace(",", ".")
      .replace("−", "-");
    const [, plusMinus, digits = "", rest] = typed.match(/^(±|\+\/?-)?\s*([-+]?\d*\.?\d+)?(.*)$/s);
    return { plusMinus, digits, unit: rest.replace(/[\s.]/g, "") };
  }
}
