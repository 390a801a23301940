// Text in a figure: how wide it is, where it wraps, and the round numbers of an axis.

import { svg } from "../shared/dom.js";
import { decimal } from "../shared/format.js";

/** @typedef {{family: string, size: number}} Type */

const ruler = document.createElement("canvas").getContext("2d");

export class Lettering {
  /** @param {Type} type */
  constructor({ family, size }) {
    this.font = `${size}px ${family}`;
    this.em = size;
    this.line = 1.25 * size;
  }

  /** Of the widest. @param {string[]} texts */
  width(...texts) {
    ruler.font = this.font;
    return Math.max(0, ...texts.map((text) => ruler.measureText(text).width));
  }

  /**
   * Never shortens: two models may differ in any letter.
   * @param {string} text
   * @param {number} room
   */
  wrap(text, room) {
    const lines = [""];
    for (const word of text.split(" ")) {
      const pieces = this.width(word) > room ? [...word] : [word];
      pieces.forEach((piece, place) => {
        const longer = lines.at(-1) + (place || !lines.at(-1) ? "" : " ") + piece;
        if (this.width(longer) > room && lines.at(-1)) lines.push(piece);
        else lines[lines.length - 1] = longer;
      });
    }
    return lines;
  }

  /**
   * Lines centred on `y`.
   * @param {string[]} lines
   * @param {number} x
   * @param {number} y
   * @param {Record<string, string | number>} [attributes]
   */
  write(lines, x, y, attributes = {}) {
    const top = y - (this.line * (lines.length - 1)) / 2 + 0.35 * this.em;
    const spans = lines.map((line, place) => svg("tspan", { x, y: top + place * this.line }, line));
    return svg("text", { "text-anchor": "middle", ...attributes }, ...spans);
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   */
  upright(text, x, y) {
    return this.write([text], x, y, { transform: `rotate(-90 ${x} ${y})` });
  }
}

/**
 * At most `most` round numbers within a range.
 * @param {number[]} range
 * @param {number} most
 * @returns {[number, string][]}
 */
export function ticks([low, high], most) {
  const power = 10 ** Math.floor(Math.log10((high - low) / most));
  const step =
    [1, 2, 5, 10].map((x) => x * power).find((x) => (high - low) / x < most) ?? power * 10;
  const digits = Math.min(20, Math.max(0, -Math.floor(Math.log10(step) + 1e-9)));
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  const values = Array.from({ length }, (_, place) => (first + place) * step);
  return values.map((value) => [value, decimal(value, digits)]);
}
