// The plane of two features: the points, the model's boundary, and a ring that moves a point.

import { html, svg } from "../shared/dom.js";
import { decimal } from "../shared/format.js";
import { dot, legend, lineSample, lines, scale } from "./chart.js";
import { outlines } from "./contour.js";

const SIZE = [440, 300];
const RANGES = [
  [-1.7, 2.7],
  [-1.35, 1.65],
];
const FRAME = [[0, 0], [SIZE[0], 0], SIZE, [0, SIZE[1]]];
const CELL = 5; // the boundary is traced on a grid this fine
const EDGE = 0.06; // a point keeps this far from the frame
const KEY_STEP = 0.05;
const TREMOR = 0.04; // a press that moves less than this is a click, not a drag
const FIRST_HELD = [-1.2, -0.3]; // the ring starts near here, away from the crowd
// A circle and a triangle, each drawn around wherever the pen is.
const SHAPES = ["m-3.6 0a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0z", "m0-4.8 4.4 8h-8.8z"];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, string>} */
const PART_NAMES = { train: "навчальна", val: "валідаційна", test: "тестова" };

const [x, y] = [scale(RANGES[0], [0, SIZE[0]]), scale(RANGES[1], [SIZE[1], 0])];
const [fromX, fromY] = [scale([0, SIZE[0]], RANGES[0]), scale([SIZE[1], 0], RANGES[1])];

/**
 * @typedef {object} Mark
 * @property {number} row
 * @property {number[]} point
 * @property {number} label
 * @property {"train" | "val" | "test"} part
 * @property {boolean} wrong Whether to circle it as the model's mistake.
 */

/** @type {(a: number[], b: number[]) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(marks: Mark[], place: number[]) => Mark} */
const nearest = (marks, place) =>
  marks.reduce((best, mark) =>
    distance(mark.point, place) < distance(best.point, place) ? mark : best,
  );

/** @type {(label: number, look: string) => SVGElement} */
const shape = (label, look) => svg("path", { class: `point ${look}`, d: SHAPES[label] });

export const scatterLegend = () =>
  legend(
    [shape(0, "class-0"), "клас 0"],
    [shape(1, "class-1"), "клас 1"],
    [shape(0, "val"), "валідація"],
    [shape(0, "test"), "тест"],
    [dot("mistake", 0, 0, 7.5), "помилка на нових"],
    [lineSample("region"), "межа"],
  );

export class Scatter {
  /** @type {Mark[]} */
  #marks = [];
  #chosenRow = -1;
  /** From the pointer to the point it drags, so that the point does not jump. @type {number[]} */
  #grip;
  #region = svg("g");
  #points = svg("g");
  #enlarged = svg("g");
  #ring = html("button", { type: "button", class: "ring", "aria-describedby": "ring-help" });
  #onMove;

  /** @param {(row: number, point: number[]) => void} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
    const description = "Точки двох класів і межа, яку провела між ними модель.";
    const frame = { viewBox: `0 0 ${SIZE.join(" ")}`, role: "img", "aria-label": description };
    this.plane = html(
      "div",
      { class: "plane" },
      svg("svg", frame, this.#region, this.#points, this.#enlarged),
      this.#ring,
    );
    const help = html(
      "p",
      { class: "help", id: "ring-help" },
      "Обери точку й тягни її за кільце. З клавіатури: стрілки рухають, Enter бере наступну.",
    );
    this.element = html("div", {}, this.plane, help);
    this.#listenToPointer();
    this.#listenToKeys();
  }

  /** @param {Mark[]} marks The points that may be seen. */
  showPoints(marks) {
    this.#marks = marks;
    // Every step of a drag redraws hundreds of points, so those that look alike share a path.
    /** @type {Map<string, string>} */
    const paths = new Map();
    const rings = [];
    for (const { point, label, part, wrong } of marks) {
      const [look, left, top] = [`point class-${label} ${part}`, x(point[0]), y(point[1])];
      paths.set(look, `${paths.get(look) ?? ""}M${left} ${top}${SHAPES[label]}`);
      if (wrong) rings.push(dot("mistake", left, top, 7.5));
    }
    const shapes = [...paths].map(([look, d]) => svg("path", { class: look, d }));
    this.#points.replaceChildren(...shapes, ...rings);
    const held = this.#chosen;
    if (!held) this.#grip = undefined; // a drag must not pass to another point
    // The ring starts on a training point: moving any other would leave the boundary as it is.
    const training = marks.filter(({ part }) => part === "train");
    this.#choose(held ?? nearest(training, FIRST_HELD));
  }

  /**
   * Traces the boundary, yielding after each row of the grid.
   * @param {import("./knn.js").Model} model
   */
  *showBoundary(model) {
    const grid = [];
    for (let top = 0; top <= SIZE[1]; top += CELL) {
      const length = SIZE[0] / CELL + 1;
      yield grid.push(
        Array.from({ length }, (_, column) => model([fromX(column * CELL), fromY(top)])),
      );
    }
    const loops = outlines(grid).map((loop) =>
      [...loop, loop[0]].map((at) => at.map((v) => v * CELL)),
    );
    this.#region.replaceChildren(lines("surround", [FRAME, ...loops]), lines("region", loops));
  }

  get #chosen() {
    return this.#marks.find(({ row }) => row === this.#chosenRow);
  }

  /** @param {Mark} mark */
  #choose({ row, point, label, part }) {
    this.#chosenRow = row;
    this.#enlarged.replaceChildren(shape(label, `class-${label} ${part} held`));
    this.#enlarged.setAttribute("transform", `translate(${x(point[0])} ${y(point[1])}) scale(2)`);
    this.#ring.style.left = `${(100 * x(point[0])) / SIZE[0]}%`;
    this.#ring.style.top = `${(100 * y(point[1])) / SIZE[1]}%`;
    const place = point.map((value) => decimal(value, 2)).join("; ");
    this.#ring.setAttribute(
      "aria-label",
      `Точка ${row}, ${PART_NAMES[part]}, клас ${label}: ${place}`,
    );
  }

  /** @param {number[]} place */
  #moveTo(place) {
    const inside = RANGES.map(([low, high], axis) =>
      Math.min(high - EDGE, Math.max(low + EDGE, place[axis])),
    );
    this.#onMove(this.#chosenRow, inside);
  }

  /** @param {MouseEvent} event */
  #placeOf({ clientX, clientY }) {
    const { left, right, top, bottom } = this.plane.getBoundingClientRect();
    return [scale([left, right], RANGES[0])(clientX), scale([bottom, top], RANGES[1])(clientY)];
  }

  // A mouse drags any point at once. A finger must still scroll the page, so it taps a point
  // first and then drags the ring.
  #listenToPointer() {
    let dragged = false;
    this.plane.addEventListener("pointerdown", (event) => {
      dragged = false;
      const onRing = event.target === this.#ring;
      if (event.button !== 0 || (!onRing && event.pointerType !== "mouse")) return;
      const place = this.#placeOf(event);
      if (!onRing) this.#choose(nearest(this.#marks, place));
      this.#grip = this.#chosen.point.map((value, axis) => value - place[axis]);
      this.#ring.setPointerCapture(event.pointerId);
    });
    this.#ring.addEventListener("pointermove", (event) => {
      if (!this.#grip || !this.#ring.hasPointerCapture(event.pointerId)) return;
      const target = this.#placeOf(event).map((value, axis) => value + this.#grip[axis]);
      dragged ||= distance(target, this.#chosen.point) > TREMOR;
      if (dragged) this.#moveTo(target);
    });
    this.plane.addEventListener("click", (event) => {
      // A click that assistive technology makes has no count, and its place means nothing.
      if (!dragged && event.detail) this.#choose(nearest(this.#marks, this.#placeOf(event)));
      this.#ring.focus({ preventScroll: true });
    });
  }

  #listenToKeys() {
    this.#ring.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key in ARROWS) {
        this.#moveTo(
          this.#chosen.point.map((value, axis) => value + KEY_STEP * ARROWS[event.key][axis]),
        );
      } else if (event.key === "Enter" || event.key === " ") {
        this.#choose(this.#marks[(this.#marks.indexOf(this.#chosen) + 1) % this.#marks.length]);
      } else return;
      event.preventDefault();
    });
  }
}
