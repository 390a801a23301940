// The threshold's pictures: the cost at every threshold, and the ROC and precision–recall curves.

import { html } from "../shared/dom.js";
import { decimal, short } from "../shared/format.js";
import { area, everyMatrix, falseAlarmRate, logOdds, precision, recall } from "./binormal.js";
import { chart, dot, lines, segment } from "./chart.js";
import { group, steps } from "./controls.js";
import { baselineCost, cheapestThreshold, cost, countsAt } from "./payments.js";

const TWIN_WIDTH = 165;

/** @typedef {import("./binormal.js").Matrix} Matrix */
/** @typedef {import("./chart.js").Axis} Axis */
/** @typedef {import("./payments.js").Prices} Prices */

/** From zero to the first round tick at or above `highest`. @type {(highest: number) => Axis} */
function costAxis(highest) {
  const unit = 10 ** Math.floor(Math.log10(highest / 5));
  const step = unit * ([1, 2, 5].find((round) => 5 * round * unit >= highest) ?? 10);
  const top = step * Math.ceil(highest / step);
  const ticks = steps(0, top, step);
  return {
    title: "збитки, грн на платіж",
    range: [0, top],
    ticks: ticks.map((v) => [v, short(v)]),
  };
}

/**
 * @param {number} chosen
 * @param {number} prevalence
 * @param {Prices} prices
 */
export function costChart(chosen, prevalence, prices) {
  /** @type {(threshold: number) => number} */
  const costAt = (threshold) => cost(countsAt(threshold, prevalence), prices);
  const [baseline, best] = [baselineCost(prevalence, prices), cheapestThreshold(prices)];
  // Log odds give the small thresholds, where the cheapest usually is, room to be told apart.
  const [left, right] = [-7.2, 2.4];
  /** @type {Axis} */
  const across = {
    title: "поріг",
    range: [left, right],
    ticks: [0.001, 0.01, 0.1, 0.5, 0.9].map((tick) => [logOdds(tick), short(tick)]),
  };
  const up = costAxis(Math.max(1.2 * baseline, costAt(chosen)));
  // Costs far above the baseline would flatten the valley, so the curve leaves through the top.
  const curve = steps(left, right, 0.04)
    .map((odds) => [odds, costAt(1 / (1 + Math.exp(-odds)))])
    .filter(([, height]) => height <= up.range[1]);
  const description = `Збитки залежно від порога. Найменші вони за порога ${short(best)}.`;
  return chart(description, across, up, (x, y) => [
    segment("truth", x(left), y(baseline), x(right), y(baseline)),
    lines("trace", [curve.map(([odds, height]) => [x(odds), y(height)])]),
    dot("cheapest", x(logOdds(best)), y(costAt(best)), 7),
    dot("chosen-point", x(logOdds(chosen)), y(costAt(chosen)), 5),
  ]);
}

/**
 * The ROC curve and the precision–recall one, each with the chosen threshold and a baseline.
 * @param {Matrix} chosen
 * @param {number} prevalence
 */
export function curveCharts(chosen, prevalence) {
  /** @type {(title: string) => Axis} */
  const shares = (title) => ({
    title,
    range: [0, 1],
    ticks: [0, 0.5, 1].map((v) => [v, short(v)]),
  });
  const matrices = everyMatrix(prevalence);
  const kinds = [
    {
      name: "ROC AUC",
      titles: ["хибні серед чесних", "повнота"],
      of: [falseAlarmRate, recall],
      baseline: [0, 1],
    },
    {
      name: "AP",
      titles: ["повнота", "влучність"],
      of: [recall, precision],
      baseline: [prevalence, prevalence],
    },
  ];
  return kinds.map(({ name, titles: [across, up], of: [xOf, yOf], baseline: [start, end] }) => {
    const curve = matrices.map((matrix) => [xOf(matrix), yOf(matrix)]);
    const summary = `${name} ${decimal(area(curve), 2)}`;
    const [chosenX, chosenY] = [xOf(chosen), yOf(chosen)]; // with no alarms, precision is NaN
    /** @type {Parameters<typeof chart>[3]} */
    const marks = (x, y) => [
      segment("truth", x(0), y(start), x(1), y(end)),
      lines("trace", [curve.map((point) => [x(point[0]), y(point[1])])]),
      ...(Number.isNaN(chosenY) ? [] : [dot("chosen-point", x(chosenX), y(chosenY), 5)]),
    ];
    const description = `Крива: по горизонталі ${across}, по вертикалі ${up}. ${summary}.`;
    const picture = chart(description, shares(across), shares(up), marks, TWIN_WIDTH);
    return group("panel", picture, html("div", { class: "legend" }, html("b", {}, summary)));
  });
}
