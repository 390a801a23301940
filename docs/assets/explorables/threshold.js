// The threshold: what moving it does to the mistakes and their cost, at any prevalence.
// Every result is computed from the whole numbers in the matrix, so a reader can check it.

import { html } from "../shared/dom.js";
import { decimal, percentOf, short, whole } from "../shared/format.js";
import { dot, legend, lineSample } from "./chart.js";
import { Readout, Slider, group, verdict } from "./controls.js";
import {
  ALARM_PRICES,
  MISS_PRICES,
  PAYMENTS,
  PREVALENCES,
  THRESHOLDS,
  baselineCost,
  cheapestThreshold,
  cost,
  countsAt,
} from "./payments.js";
import { costChart, curveCharts } from "./threshold-charts.js";

const FEW_ALARMS = 30; // a share of fewer is rough, so the reader is shown what it rests on

/** @type {(price: number) => string} */
const hryvnias = (price) => `${whole(price)} грн`;

/** @param {HTMLElement} host */
export default function threshold(host) {
  /** @type {(label: string, values: number[], initial: number, format: typeof short) => Slider} */
  const slider = (label, values, initial, format) =>
    new Slider(label, { values, initial, format }, update);
  const limit = slider("Поріг", THRESHOLDS, 0.5, short);
  const share = slider("Поширеність", PREVALENCES, 0.03, (value) => `${short(100 * value)}%`);
  const miss = slider("Ціна пропуску", MISS_PRICES, 1000, hryvnias);
  const alarm = slider("Ціна хибної тривоги", ALARM_PRICES, 50, hryvnias);
  const [costs, twins, table] = [group("picture"), group("twins"), group("panel")];
  const shown = {
    precision: new Readout("Влучність"),
    recall: new Readout("Повнота"),
    accuracy: new Readout("Точність"),
    cost: new Readout("Збитки"),
  };
  const conclusion = verdict();

  function update() {
    const [prevalence, prices] = [share.value, { miss: miss.value, alarm: alarm.value }];
    const counts = countsAt(limit.value, prevalence);
    costs.replaceChildren(costChart(limit.value, prevalence, prices));
    twins.replaceChildren(...curveCharts(counts, prevalence));
    table.replaceChildren(matrixTable(counts));

    const { tp, fn, fp, tn } = counts;
    const alarms = tp + fp;
    const basis = alarms < FEW_ALARMS ? `${tp} із ${alarms}` : "тривог";
    if (alarms) shown.precision.show(percentOf(tp, alarms), basis);
    else shown.precision.show("—", "тривог немає");
    shown.recall.show(percentOf(tp, tp + fn), "шахраїв");
    shown.accuracy.show(percentOf(tp + tn, PAYMENTS), "платежів");
    shown.cost.show(decimal(cost(counts, prices), 2), "грн/платіж");

    const best = cheapestThreshold(prices);
    conclusion.textContent =
      `Найдешевший поріг — ${short(best)}, збитки за нього — ` +
      `${decimal(cost(countsAt(best, prevalence), prices), 2)} грн на платіж. ` +
      `Базова модель коштує ${decimal(baselineCost(prevalence, prices), 2)} грн.`;
  }

  update();
  const key = legend(
    [dot("chosen-point", 0, 0, 5), "твій поріг"],
    [dot("cheapest", 0, 0, 6), "найдешевший"],
    [lineSample("truth"), "базова модель"],
  );
  // In one column, as on a phone, every slider stands next to what it changes.
  host.replaceChildren(
    group("controls", miss, alarm),
    conclusion,
    group(
      "board",
      group("panel", costs, key, limit),
      group("pair", group("panel", group("readouts", ...Object.values(shown))), table),
      group("panel", share, twins),
    ),
  );
}

/** @param {import("./binormal.js").Matrix} counts */
function matrixTable({ tp, fn, fp, tn }) {
  /** @type {(scope: string, name: string) => HTMLElement} */
  const head = (scope, name) => html("th", { scope }, name);
  /** @type {(look: string, count: number, name: string) => HTMLElement} */
  const cell = (look, count, name) =>
    html("td", { class: look }, html("b", {}, whole(count)), name);
  const rows = [
    [head("col", "Платежі"), head("col", "без тривоги"), head("col", "тривога")],
    [head("row", "чесні"), cell("", tn, "усе гаразд"), cell("wrong", fp, "хибні тривоги")],
    [head("row", "шахрайські"), cell("wrong", fn, "пропуски"), cell("", tp, "упіймано")],
  ];
  return html(
    "table",
    { class: "matrix", "aria-label": "Матриця помилок" },
    ...rows.map((cells) => html("tr", {}, ...cells)),
  );
}
