// The test-set lottery: one model, many tests, and how far their scores stray from the truth.

import { button, svg } from "../shared/dom.js";
import { decimal, percent, points } from "../shared/format.js";
import { keepForReturn } from "../shared/revisit.js";
import { chances, scoreDrawer, standardError } from "./binomial.js";
import { areaSample, chart, dot, legend, lineSample, segment } from "./chart.js";
import { Readout, Slider, group, smallPrint, steps, verdict } from "./controls.js";
import { bins, histogramAxes, stairs, tally } from "./histogram.js";
import { seeded } from "./random.js";
import { Z, summary } from "./scores.js";

const TESTS = 2000;
const SIZES = [10, 20, 25, 50, 100, 200, 400, 800, 1600, 3200];

/** @param {HTMLElement} host */
export default function lottery(host) {
  /** @type {number} */
  let seed = keepForReturn("seed", () => seed) ?? 1;
  const size = new Slider("Обʼєктів у тесті", { values: SIZES, initial: 50 }, update);
  const truth = new Slider(
    "Справжня точність",
    {
      values: steps(50, 99).map((value) => value / 100),
      initial: 0.85,
      format: (p) => decimal(p, 2),
    },
    update,
  );
  const again = button("Розіграти ще раз", () => {
    seed++;
    update();
  });
  const picture = group("picture");
  const byFormula = new Readout("SE за формулою");
  const measured = new Readout("Розкид у досліді");
  const inBand = new Readout("Оцінок у смузі");
  const conclusion = verdict();

  function update() {
    const [n, p] = [size.value, truth.value];
    const scores = Array.from({ length: TESTS }, scoreDrawer(n, p, seeded(seed)));
    const exact = chances(n, p);
    const drawn = tally(scores, n);
    const { mean, spread } = summary(scores);
    // The variance is a mean of squares, with an error like any mean's; its root halves that.
    const spreadMargin = summary(scores.map((score) => (score - mean) ** 2)).margin / (2 * spread);
    const margin = Z[95] * standardError(n, p);
    /** @type {(shares: Float64Array) => number} */
    const withinMargin = (shares) =>
      shares.reduce(
        (sum, share, right) => sum + (Math.abs(right / n - p) <= margin ? share : 0),
        0,
      );

    picture.replaceChildren(histogram(drawn, exact, p, margin));
    byFormula.show(decimal(standardError(n, p), 4), `смуга ±${points(margin)}`);
    measured.show(decimal(spread, 4), `±${decimal(spreadMargin, 4)}`);
    inBand.show(percent(withinMargin(drawn), 1), `теорія: ${percent(withinMargin(exact), 1)}`);
    conclusion.textContent =
      `Модель та сама, а оцінки — від ${decimal(Math.min(...scores))} ` +
      `до ${decimal(Math.max(...scores))}. У житті тобі дістається лише одна з них: ` +
      `цього разу випало б ${decimal(scores[0])}.`;
  }

  update();
  const key = legend(
    [areaSample("bars"), "дослід"],
    [dot("exact", 0, 0, 2.5), "теорія"],
    [lineSample("truth"), "справжня точність"],
    [areaSample("band"), "смуга ±1,96·SE"],
  );
  host.replaceChildren(
    group("stage", group("panel", key, picture), group("controls", size, truth, again)),
    group("readouts", byFormula, measured, inBand),
    smallPrint("Число з ± під розкидом — похибка Монте-Карло."),
    conclusion,
  );
}

/**
 * @param {Float64Array} drawn The share of the tests at every number of right answers.
 * @param {Float64Array} exact The chance of each.
 * @param {number} truth
 * @param {number} margin
 */
function histogram(drawn, exact, truth, margin) {
  const [drawnBins, exactBins] = [bins(drawn), bins(exact)];
  const { across, up } = histogramAxes([...drawnBins, ...exactBins], 0.5, `з ${TESTS} тестів`);
  const description = `Гістограма оцінок навколо справжньої точності ${decimal(truth, 2)}.`;
  return chart(description, across, up, (x, y) => {
    const [left, right] = [x(truth - margin), x(Math.min(truth + margin, across.range[1]))];
    const [floor, top] = up.range.map(y);
    const radius = Math.min(2.5, Math.max(1.2, (x(exactBins[0].to) - x(exactBins[0].from)) / 2));
    return [
      svg("rect", { class: "band", x: left, y: top, width: right - left, height: floor - top }),
      stairs("bars", drawnBins, x, y),
      segment("truth", x(truth), floor, x(truth), top),
      ...exactBins.map(({ from, to, share }) => dot("exact", x((from + to) / 2), y(share), radius)),
    ];
  });
}
