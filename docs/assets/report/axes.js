// The two axes of a chart, with as many ticks as have room.

import { svg } from "../shared/dom.js";
import { ticks } from "./lettering.js";

/** @typedef {{title: string, values: number[]}} Axis */

export const INK = { stroke: "currentColor", fill: "none" };

/** With a margin, even around a single value. @param {number[]} values */
function rangeOf(values) {
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  const margin = 0.02 * (high - low || Math.abs(high) || 1);
  return [low - margin, high + margin];
}

/**
 * @param {import("./lettering.js").Lettering} letters
 * @param {{top: number, width: number, height: number}} box
 * @param {Axis} across
 * @param {Axis} up
 */
export function axes(letters, { top, width, height }, across, up) {
  const { em, line } = letters;
  const [wide, tall] = [rangeOf(across.values), rangeOf(up.values)];
  const labels = (/** @type {[number, string][]} */ marks) => marks.map(([, label]) => label);
  const side = ticks(tall, 8);
  const labelWidth = letters.width(...labels(ticks(wide, 7)));
  const left = 2.2 * em + letters.width(...labels(side));
  const right = width - Math.max(em, labelWidth / 2);
  const floor = top + height;
  const below = ticks(wide, Math.max(3, Math.min(7, (right - left) / (labelWidth + em))));
  const title = letters.wrap(across.title, right - left + 2 * em);

  /** @type {(value: number) => number} */
  const x = (value) => left + ((value - wide[0]) / (wide[1] - wide[0])) * (right - left);
  /** @type {(value: number) => number} */
  const y = (value) => floor - ((value - tall[0]) / (tall[1] - tall[0])) * height;
  const notches = [
    ...side.map(([value]) => `M${left} ${y(value)}h-4`),
    ...below.map(([value]) => `M${x(value)} ${floor}v4`),
  ];
  /** @type {SVGElement[]} */
  const marks = [
    svg("path", { ...INK, d: `M${left} ${top}V${floor}H${right}${notches.join("")}` }),
    ...side.map(([at, label]) => letters.write([label], left - 7, y(at), { "text-anchor": "end" })),
    ...below.map(([at, label]) => letters.write([label], x(at), floor + em)),
    letters.upright(up.title, 0.7 * em, top + height / 2),
    letters.write(title, (left + right) / 2, floor + 1.8 * em + (line * title.length) / 2),
  ];
  return {
    x,
    y,
    marks,
    middle: (left + right) / 2,
    bottom: floor + 2.1 * em + line * title.length,
  };
}
