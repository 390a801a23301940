// Small SVG charts. Their marks are styled by class in explorables.css.

import { html, svg } from "../shared/dom.js";
import { decimal } from "../shared/format.js";

const WIDTH = 330;
const HEIGHT = 205;
const MARGIN = { top: 24, right: 14, bottom: 38, left: 38 };

/** @typedef {(value: number) => number} Scale From a value to its place in the picture. */

/**
 * @typedef {object} Axis
 * @property {string} title
 * @property {number[]} range
 * @property {[number, string][]} ticks
 */

/** @type {(from: number[], to: number[]) => Scale} */
export const scale = (from, to) => (value) =>
  to[0] + ((value - from[0]) / (from[1] - from[0])) * (to[1] - to[0]);

/**
 * An axis with round ticks, widened to the nearest ones.
 * @param {string} title
 * @param {number[]} range
 * @param {(value: number) => string} [format]
 * @returns {Axis}
 */
export function axis(title, [low, high], format = (value) => decimal(value, 2)) {
  const step = [0.01, 0.02, 0.05, 0.1].find((step) => high - low < 6.5 * step) ?? 0.2;
  const [first, last] = [Math.floor(low / step + 1e-9), Math.ceil(high / step - 1e-9)];
  const values = Array.from({ length: last - first + 1 }, (_, place) => (first + place) * step);
  return { title, range: [first * step, last * step], ticks: values.map((v) => [v, format(v)]) };
}

/**
 * @param {string} description What a reader who cannot see the chart should know.
 * @param {Axis} across
 * @param {Axis} up
 * @param {(x: Scale, y: Scale) => SVGElement[]} marks
 * @param {number} [width] Less for a chart that shares its row, so that the type keeps its size.
 */
export function chart(description, across, up, marks, width = WIDTH) {
  const [left, right, floor] = [MARGIN.left, width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = scale(across.range, [left, right]);
  const y = scale(up.range, [floor, MARGIN.top]);
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": description },
    ...up.ticks.flatMap(([value, name]) => [
      segment("rule-line", left, y(value), right, y(value)),
      text(name, left - 6, y(value) + 4, "end"),
    ]),
    ...across.ticks.flatMap(([value, name]) => [
      segment("rule-line", x(value), floor, x(value), floor + 4),
      text(name, x(value), floor + 16),
    ]),
    text(up.title, 2, 12, "start"),
    text(across.title, (left + right) / 2, HEIGHT - 5),
    ...marks(x, y),
  );
}

/** @type {(words: string, x: number, y: number, anchor?: string) => SVGElement} */
export const text = (words, x, y, anchor = "middle") =>
  svg("text", { x, y, "text-anchor": anchor }, words);

/** @type {(look: string, x1: number, y1: number, x2: number, y2: number) => SVGElement} */
export const segment = (look, x1, y1, x2, y2) => svg("line", { class: look, x1, y1, x2, y2 });

/** @type {(look: string, cx: number, cy: number, r?: number) => SVGElement} */
export const dot = (look, cx, cy, r = 4) => svg("circle", { class: look, cx, cy, r });

/** A line through each run of [x, y]. @type {(look: string, runs: number[][][]) => SVGElement} */
export function lines(look, runs) {
  const moves = runs.map((run) => `M${run.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`)}`);
  return svg("path", { class: look, d: moves.join("") });
}

/**
 * Names the marks of a chart, given a sample of each drawn around (0, 0).
 * @param {[SVGElement, string][]} entries
 */
export function legend(...entries) {
  const items = entries.map(([sample, name]) =>
    html("span", {}, svg("svg", { viewBox: "-9 -9 18 18", "aria-hidden": "true" }, sample), name),
  );
  return html("div", { class: "legend" }, ...items);
}

/** A legend's sample of a line. @param {string} look */
export const lineSample = (look) => segment(look, -9, 0, 9, 0);

/** A legend's sample of an area. @param {string} look */
export const areaSample = (look) => svg("path", { class: look, d: "M-7-6H7V6H-7Z" });
