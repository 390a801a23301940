// Selection on noise: features chosen before the split against features chosen after it.

import { button } from "../shared/dom.js";
import { decimal, percent, points } from "../shared/format.js";
import { keepForReturn } from "../shared/revisit.js";
import { areaSample, axis, chart, legend, lineSample, segment } from "./chart.js";
import { Readout, Slider, group, smallPrint, verdict } from "./controls.js";
import { bins, hatching, histogramAxes, stairs, tally } from "./histogram.js";
import { KEPT_FEATURES, testSize, trial } from "./noise.js";
import { seeded } from "./random.js";
import { summary } from "./scores.js";
import { slicedJob } from "./slices.js";

const REPEATS = 200;
const REPEATS_PER_PICTURE = 10;
const FEATURES = [KEPT_FEATURES, 20, 50, 100, 300, 1000, 3000];
const ROWS = [20, 40, 60, 100, 200, 400];
const COIN = 0.5;
const FEW_ROWS = 60; // up to here a chance majority visibly lifts the honest score
const MOST_BINS = 40; // with more, so few repeats would look like a comb

/** @param {HTMLElement} host */
export default async function selection(host) {
  /** @type {number} */
  let seed = keepForReturn("seed", () => seed) ?? 1;
  const run = slicedJob(host, simulate);
  const features = new Slider("Шумових ознак", { values: FEATURES, initial: 300 }, update);
  const rows = new Slider("Обʼєктів", { values: ROWS, initial: 60 }, update);
  const again = button("Новий шум", () => {
    seed++;
    update();
  });
  const picture = group("picture");
  const honestMean = new Readout("Чесно", "honest");
  const leakedMean = new Readout("З витоком", "leaked");
  const inflation = new Readout("Завищення");
  const conclusion = verdict();

  // The first picture can take seconds, and the last result must not stand under new settings.
  function update() {
    picture.replaceChildren(emptyChart());
    for (const readout of [honestMean, leakedMean, inflation]) readout.show("…", "рахуємо");
    conclusion.textContent = progress(0);
    return run();
  }

  /** @param {() => boolean} outdated */
  function* simulate(outdated) {
    const [height, width, random] = [rows.value, features.value, seeded(seed)];
    const results = [];
    while (results.length < REPEATS) {
      results.push(yield* trial(height, width, random));
      if (outdated()) return;
      if (results.length % REPEATS_PER_PICTURE === 0) show(results, height, width);
    }
  }

  /**
   * @param {{honest: number, leaked: number}[]} results
   * @param {number} height
   * @param {number} width
   */
  function show(results, height, width) {
    const honestScores = results.map(({ honest }) => honest);
    const leakedScores = results.map(({ leaked }) => leaked);
    const [honest, leaked] = [summary(honestScores), summary(leakedScores)];
    const gap = summary(results.map((result) => result.leaked - result.honest));
    picture.replaceChildren(histograms(honestScores, leakedScores, testSize(height)));
    honestMean.show(decimal(honest.mean), `±${decimal(honest.margin)}`);
    leakedMean.show(decimal(leaked.mean), `±${decimal(leaked.margin)}`);
    // The difference of the means as they are shown, or its last digit would not add up.
    const [lower, higher] = [honest, leaked].map(({ mean }) => Number(mean.toFixed(3)));
    inflation.show(points(higher - lower), `±${points(gap.margin)}`);
    if (results.length < REPEATS) {
      conclusion.textContent = progress(results.length);
      return;
    }
    if (width === KEPT_FEATURES) {
      conclusion.textContent =
        `Ми лишаємо ${KEPT_FEATURES} ознак із ${width}, тобто всі. ` +
        "Немає відбору — немає й витоку: гістограми збігаються.";
    } else {
      conclusion.textContent =
        `У даних лише шум. Проте з відбором до розбиття середня точність за ${REPEATS} ` +
        `повторень — ${decimal(leaked.mean)}, а з чесним — ${decimal(honest.mean)}.`;
    }
    if (height <= FEW_ROWS && honest.mean - honest.margin > COIN) {
      conclusion.append(
        " Чесна оцінка трохи вища за половину, бо в малому наборі один клас випадково переважає.",
      );
    }
  }

  await update();
  const key = legend(
    [areaSample("bars honest"), "чесно"],
    [areaSample("bars leaked hatched"), "з витоком"],
    [lineSample("truth"), `вгадування: ${decimal(COIN, 1)}`],
  );
  host.replaceChildren(
    group("stage", group("panel", key, picture), group("controls", features, rows, again)),
    group("readouts", honestMean, leakedMean, inflation),
    smallPrint("Число з ± — похибка Монте-Карло."),
    conclusion,
  );
}

/** @type {(done: number) => string} */
const progress = (done) => `Рахуємо: ${done} із ${REPEATS} повторень…`;

/** It still holds the hatching, which the legend uses. */
function emptyChart() {
  const up = axis("частка повторень", [0, 0.25], percent);
  return chart("Гістограм ще немає.", axis("точність на тесті", [0, 1]), up, () => [hatching()]);
}

/**
 * @param {number[]} honestScores
 * @param {number[]} leakedScores
 * @param {number} size
 */
function histograms(honestScores, leakedScores, size) {
  const [honest, leaked] = [honestScores, leakedScores].map((scores) =>
    bins(tally(scores, size), MOST_BINS),
  );
  const { across, up } = histogramAxes([...honest, ...leaked], 0, "повторень");
  return chart("Гістограми чесних оцінок та оцінок із витоком.", across, up, (x, y) => [
    hatching(),
    stairs("bars honest", honest, x, y),
    stairs("bars leaked hatched", leaked, x, y),
    segment("truth", x(COIN), y(0), x(COIN), y(up.range[1])),
  ]);
}
