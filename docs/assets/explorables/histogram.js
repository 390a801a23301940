// Histograms of scores. A score on n objects is a multiple of 1/n, and the bins centre on those.

import { svg } from "../shared/dom.js";
import { percent } from "../shared/format.js";
import { axis, lines } from "./chart.js";

/** @typedef {{from: number, to: number, share: number}} Bin */

/**
 * The share of the scores at every number of right answers.
 * @param {number[]} scores
 * @param {number} size
 */
export function tally(scores, size) {
  const shares = new Float64Array(size + 1);
  for (const score of scores) shares[Math.round(score * size)] += 1 / scores.length;
  return shares;
}

/**
 * Joins neighbouring counts where single ones would be too thin, and drops the empty tails.
 * @param {Float64Array} shares One for every number of right answers.
 * @param {number} [most] How many bins may cover the scores from 0 to 1.
 * @returns {Bin[]}
 */
export function bins(shares, most = 200) {
  const size = shares.length - 1;
  const width = Math.ceil(size / most);
  const all = [];
  for (let first = 0; first <= size; first += width) {
    const joined = shares.subarray(first, first + width);
    const share = joined.reduce((sum, part) => sum + part);
    all.push({ from: (first - 0.5) / size, to: (first + joined.length - 0.5) / size, share });
  }
  const visible = all.map(({ share }) => share > 4e-4);
  return all.slice(visible.indexOf(true), visible.lastIndexOf(true) + 1);
}

/**
 * Axes that hold the bins. The scores run at least from `lowest` to 1, so widths can be compared.
 * @param {Bin[]} shown
 * @param {number} lowest
 * @param {string} repeats What is being counted, in the genitive.
 */
export function histogramAxes(shown, lowest, repeats) {
  const halfBin = (shown[0].to - shown[0].from) / 2;
  const low = Math.min(lowest, ...shown.map(({ from }) => from + halfBin));
  const across = axis("точність на тесті", [Math.max(0, low), 1]);
  across.range = [across.range[0] - halfBin, 1 + halfBin];
  const tallest = Math.max(...shown.map(({ share }) => share));
  return { across, up: axis(`частка ${repeats}`, [0, tallest], percent) };
}

/**
 * @param {string} look
 * @param {Bin[]} shown
 * @param {import("./chart.js").Scale} x
 * @param {import("./chart.js").Scale} y
 */
export function stairs(look, shown, x, y) {
  const tops = shown.flatMap(({ from, to, share }) => [from, to].map((end) => [x(end), y(share)]));
  return lines(look, [[[tops[0][0], y(0)], ...tops, [tops[tops.length - 1][0], y(0)]]]);
}

/** The pattern that fills the class `hatched`; a chart that uses the class includes it. */
export const hatching = () =>
  svg(
    "pattern",
    { id: "hatching", width: 5, height: 5, patternUnits: "userSpaceOnUse" },
    svg("path", { d: "M0 5 5 0" }),
  );
