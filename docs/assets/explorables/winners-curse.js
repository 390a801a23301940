// The winner's curse: the best validation score among equally good models is mostly luck.

import { button, svg } from "../shared/dom.js";
import { decimal, points } from "../shared/format.js";
import { keepForReturn } from "../shared/revisit.js";
import { expectedBest, scoreDrawer } from "./binomial.js";
import { axis, chart, dot, legend, lineSample, lines, segment, text } from "./chart.js";
import { Readout, Slider, group, smallPrint, verdict } from "./controls.js";
import { seeded } from "./random.js";
import { summary } from "./scores.js";
import { slicedJob } from "./slices.js";

const TRUTH = 0.85;
const CONTESTS = 1000;
const MODELS = [1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 300];
const SIZES = [20, 50, 100, 200, 400, 800, 1600];

/** @typedef {{val: number, test: number}} Scores One model's, on two samples of the same size. */

/** @param {HTMLElement} host */
export default async function winnersCurse(host) {
  /** @type {number} */
  let seed = keepForReturn("seed", () => seed) ?? 1;
  const update = slicedJob(host, simulate);
  const models = new Slider("Моделей у змаганні", { values: MODELS, initial: 20 }, update);
  const size = new Slider("Обʼєктів у валідації", { values: SIZES, initial: 50 }, update);
  const again = button("Нове змагання", () => {
    seed++;
    update();
  });
  const [oneContest, onAverage] = [group("picture awaited"), group("picture awaited")];
  const onVal = new Readout("Середнє на валідації", "val");
  const expected = new Readout("Точне сподівання");
  const onTest = new Readout("Середнє на тесті", "test");
  const conclusion = verdict();
  conclusion.classList.add("awaited");

  /** @param {() => boolean} outdated */
  function* simulate(outdated) {
    const [count, n] = [models.value, size.value];
    const drawScore = scoreDrawer(n, TRUTH, seeded(seed));
    const contest = () =>
      Array.from({ length: count }, () => ({ val: drawScore(), test: drawScore() }));
    const shown = contest();
    const winners = [winnerOf(shown)];
    while (winners.length < CONTESTS) {
      yield winners.push(winnerOf(contest()));
      if (outdated()) return;
    }

    const val = summary(winners.map((winner) => winner.val));
    const test = summary(winners.map((winner) => winner.test));
    const exact = expectedBest(count, n, TRUTH);
    oneContest.replaceChildren(contestChart(shown));
    onAverage.replaceChildren(averageChart(count, n, { val: val.mean, test: test.mean }));
    onVal.show(decimal(val.mean, 4), `±${decimal(val.margin, 4)}`);
    expected.show(decimal(exact, 4), "для валідації");
    onTest.show(decimal(test.mean, 4), `±${decimal(test.margin, 4)}`);
    conclusion.textContent =
      `Справжня точність кожної моделі — ${decimal(TRUTH, 2)}. ` +
      (count === 1
        ? "Обирати немає з чого, тож валідація в середньому не завищує оцінки."
        : `Сам лише вибір найкращої завищує оцінку в середньому на ${points(exact - TRUTH)}`);
    if (count > 1 && winners[0].test >= winners[0].val) {
      const lucky = winners.filter((winner) => winner.test >= winner.val).length;
      conclusion.append(
        ` На першому рисунку переможцеві пощастило й на тесті: так було в ${lucky} із ${CONTESTS} змагань.`,
      );
    }
  }

  await update();
  const contestKey = legend(
    [lineSample("winner"), "переможець"],
    [lineSample("rival"), "решта"],
    [lineSample("truth"), "справжня точність"],
  );
  const averageKey = legend(
    [dot("score val", 0, 0), "валідація"],
    [square(0, 0), "тест"],
    [lineSample("curve"), "точне сподівання"],
  );
  host.replaceChildren(
    group(
      "pair",
      group("panel", oneContest, contestKey),
      group("controls", models, size, again),
      group("panel", onAverage, averageKey),
    ),
    group("readouts awaited", onVal, expected, onTest),
    smallPrint("Число з ± — похибка Монте-Карло."),
    conclusion,
  );
}

/** @type {(contest: Scores[]) => Scores} */
const winnerOf = (contest) => contest.reduce((best, next) => (next.val > best.val ? next : best));

/** @type {(x: number, y: number) => SVGElement} */
const square = (x, y) =>
  svg("rect", { class: "score test", x: x - 4, y: y - 4, width: 8, height: 8 });

/** Every model is a line from its validation score to its test score. @param {Scores[]} contest */
function contestChart(contest) {
  const winner = winnerOf(contest);
  const lowest = Math.min(0.7, ...contest.flatMap(({ val, test }) => [val, test]));
  /** @type {import("./chart.js").Axis} */
  const across = {
    title: "",
    range: [-0.35, 1.35],
    ticks: [
      [0, "на валідації"],
      [1, "на тесті"],
    ],
  };
  const [val, test] = [decimal(winner.val), decimal(winner.test)];
  const description = `Одне змагання: переможець має ${val} на валідації та ${test} на тесті.`;
  return chart(description, across, axis("точність в одному змаганні", [lowest, 1]), (x, y) => {
    /** @type {(model: Scores) => number[][]} */
    const slope = (model) => [model.val, model.test].map((score, side) => [x(side), y(score)]);
    return [
      lines("rival", contest.map(slope)),
      // Any longer, and a dash beside a score would read as a minus.
      segment("truth", x(0), y(TRUTH), x(1), y(TRUTH)),
      lines("winner", [slope(winner)]),
      dot("score val", x(0), y(winner.val)),
      square(x(1), y(winner.test)),
      text(val, x(0) - 8, y(winner.val) + 4, "end"),
      text(test, x(1) + 8, y(winner.test) + 4, "start"),
    ];
  });
}

/**
 * The exact expectation at every number of models, and the simulated means at the chosen one.
 * @param {number} models
 * @param {number} size
 * @param {Scores} means
 */
function averageChart(models, size, means) {
  /** @type {import("./chart.js").Axis} */
  const across = {
    title: "моделей у змаганні",
    range: [-0.2, Math.log(Math.max(...MODELS))],
    ticks: [1, 3, 10, 30, 100, 300].map((count) => [Math.log(count), `${count}`]),
  };
  const up = axis(`переможець у середньому за ${CONTESTS} змагань`, [0.8, 1]);
  const description = "Що більше моделей, то вища оцінка переможця на валідації, але не на тесті.";
  return chart(description, across, up, (x, y) => [
    segment("truth", x(across.range[0]), y(TRUTH), x(across.range[1]), y(TRUTH)),
    lines("curve", [
      MODELS.map((count) => [x(Math.log(count)), y(expectedBest(count, size, TRUTH))]),
    ]),
    square(x(Math.log(models)), y(means.test)),
    dot("score val", x(Math.log(models)), y(means.val)),
  ]);
}
