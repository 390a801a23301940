// Three envelopes: the lecture's points, a model that follows every change, and a sealed test.

import { button } from "../shared/dom.js";
import { decimal } from "../shared/format.js";
import { keepForReturn } from "../shared/revisit.js";
import { Shelf, UndoOffer } from "../shared/undo.js";
import { Readout, Slider, group, steps, verdict } from "./controls.js";
import { fitNeighbours, mistakes } from "./knn.js";
import { aboutOpenings } from "./openings.js";
import { seeded, shuffled } from "./random.js";
import { Scatter, scatterLegend } from "./scatter.js";
import { slicedJob } from "./slices.js";

const SHARES = {
  values: steps(5, 40, 5),
  initial: 20,
  format: (/** @type {number} */ share) => `${share}%`,
};

/** @typedef {{points: number[][], labels: number[], order: number[]}} Data */

/**
 * @typedef {object} Attempt What the reader has done since the last fresh start.
 * @property {Record<number, number[]>} moved New places of points, by row.
 * @property {number} shuffles
 * @property {boolean[]} seen By row, whether it has been on the screen. A new deal can put such a
 *     row into the test.
 * @property {boolean} sealed
 * @property {import("./openings.js").Opening[]} openings
 * @property {number} earlierOpenings Starting over does not erase their count.
 */

/** @typedef {Attempt & {stops: number[]}} Shelved With the values of the sliders. */

/** @type {() => Attempt} */
const freshAttempt = () => ({
  moved: {},
  shuffles: 0,
  seen: [],
  sealed: true,
  openings: [],
  earlierOpenings: 0,
});

/** @param {HTMLElement} host */
export default async function envelopes(host) {
  const response = await fetch(new URL("data.json", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
  /** Written by sitebuild/publish/explorable_data.py. @type {Data} */
  const data = await response.json();
  const { labels } = data;
  /** @type {Attempt} */
  let attempt = { ...freshAttempt(), ...keepForReturn("envelopes", () => attempt) };

  const scatter = new Scatter(move);
  const k = new Slider("Сусідів, k", { values: steps(1, 75, 2), initial: 1 }, change);
  const valShare = new Slider("Частка валідації", SHARES, change);
  const testShare = new Slider("Частка тесту", SHARES, change);
  const readouts = {
    train: new Readout("Навчальна", "train"),
    val: new Readout("Валідаційна", "val"),
    test: new Readout("Тестова", "test"),
  };
  const open = button("Відкрити тест", openTest);
  const shuffle = button("Перетасувати", () => {
    attempt.shuffles++;
    change();
  });
  const sliders = [k, valShare, testShare];
  const initial = sliders.map((slider) => slider.initial);
  const shelf = new Shelf({ read: putAway, write: takeUp }, keptInTab("earlier"), isUntouched);
  const restart = button("Спочатку", () => {
    shelf.replaceWith({ ...freshAttempt(), stops: initial });
    redraw();
  });
  const bringBack = () => {
    shelf.bringBack();
    redraw();
  };
  const undo = new UndoOffer("Повернути спробу", bringBack, restart);
  const conclusion = verdict();
  const showBoundary = slicedJob(scatter.plane, () => scatter.showBoundary(fit().model));

  /** @returns {Shelved} */
  function putAway() {
    return { ...attempt, earlierOpenings: 0, stops: sliders.map((slider) => slider.value) };
  }

  /** No exchange of attempts lowers the count of openings. @param {Shelved} shelved */
  function takeUp({ stops, ...next }) {
    const count = attempt.earlierOpenings + attempt.openings.length;
    attempt = { ...structuredClone(next), earlierOpenings: count - next.openings.length };
    sliders.forEach((slider, place) => slider.moveTo(stops[place]));
    return true;
  }

  /** @param {Shelved} shelved */
  function isUntouched({ moved, shuffles, openings, stops }) {
    const isSetAnew = stops.some((stop, place) => stop !== initial[place]);
    return !(isSetAnew || shuffles || openings.length || Object.keys(moved).length);
  }

  function fit() {
    const { moved, shuffles } = attempt;
    const points = data.points.map((point, row) => moved[row] ?? point);
    const order = shuffles ? shuffled(data.order, seeded(shuffles)) : data.order;
    const parts = deal(order, valShare.value, testShare.value);
    return { points, parts, model: fitNeighbours(points, labels, parts.train, k.value) };
  }

  function change() {
    attempt.sealed = true;
    redraw();
  }

  function redraw() {
    show();
    showBoundary();
  }

  /**
   * @param {number} row
   * @param {number[]} point
   */
  function move(row, point) {
    attempt.moved[row] = point;
    if (fit().parts.test.includes(row)) {
      // The model is the same, and sealing the test would hide the point in the reader's hand.
      attempt.openings.at(-1).edited = true;
      show();
    } else change();
  }

  function openTest() {
    if (!attempt.sealed) return;
    const { points, parts, model } = fit();
    attempt.sealed = false;
    attempt.openings.push({
      settings: settings(),
      right: parts.test.length - mistakes(model, points, labels, parts.test).length,
      total: parts.test.length,
      familiar: parts.test.filter((row) => attempt.seen[row]).length,
      edited: false,
    });
    show();
  }

  /** Names k, and whatever else is not as it was at the start. */
  function settings() {
    const moved = Object.keys(attempt.moved).length;
    return [
      `k\u00a0=\u00a0${k.value}`,
      valShare.value !== SHARES.initial && `валідація\u00a0${valShare.value}%`,
      testShare.value !== SHARES.initial && `тест\u00a0${testShare.value}%`,
      attempt.shuffles && `тасувань:\u00a0${attempt.shuffles}`,
      moved && `пересунутих точок:\u00a0${moved}`,
    ]
      .filter(Boolean)
      .join(", ");
  }

  function show() {
    const { points, parts, model } = fit();
    const marks = [];
    for (const part of /** @type {const} */ (["train", "val", "test"])) {
      const rows = parts[part];
      if (part === "test" && attempt.sealed) {
        readouts.test.show("?", `${rows.length} під печаткою`);
        continue;
      }
      const wrong = new Set(mistakes(model, points, labels, rows));
      const right = rows.length - wrong.size;
      readouts[part].show(decimal(right / rows.length, 4), `${right} із ${rows.length}`);
      for (const row of rows) {
        attempt.seen[row] = true;
        marks.push({
          row,
          part,
          point: points[row],
          label: labels[row],
          wrong: part !== "train" && wrong.has(row),
        });
      }
    }
    scatter.showPoints(marks);
    open.setAttribute("aria-disabled", `${!attempt.sealed}`);
    undo.show(shelf.inWords);
    const words = aboutOpenings(attempt);
    if (conclusion.textContent !== words) conclusion.textContent = words;
  }

  show();
  await showBoundary();
  const scores = group("readouts", ...Object.values(readouts));
  scores.setAttribute("role", "status");
  host.replaceChildren(
    scatterLegend(),
    scatter.element,
    scores,
    group("controls", k, valShare, testShare),
    group("actions", open, shuffle, restart),
    undo.element,
    conclusion,
  );
}

/**
 * Earlier attempts last as long as the current one: through Back and Reload.
 * @param {string} name
 */
function keptInTab(name) {
  /** @type {Shelved[]} */
  let attempts = keepForReturn(name, () => attempts) ?? [];
  return {
    read: () => attempts,
    write(/** @type {Shelved[]} */ next) {
      attempts = next;
      return true;
    },
  };
}

/**
 * Cuts the shuffled rows as chapter 2 does: train, then validation, then test.
 * @param {number[]} order
 * @param {number} valPercent
 * @param {number} testPercent
 */
function deal(order, valPercent, testPercent) {
  const testStart = order.length - Math.round((order.length * testPercent) / 100);
  const valStart = testStart - Math.round((order.length * valPercent) / 100);
  return {
    train: order.slice(0, valStart),
    val: order.slice(valStart, testStart),
    test: order.slice(testStart),
  };
}
