// Models' curves and clouds of predictions. Colour codes nothing, so they print in black and white.

import { svg } from "../shared/dom.js";
import { axes, INK } from "./axes.js";

/** @typedef {import("./figure.js").Drawer} Drawer */

const DASHES = ["none", "8 3", "1.5 2", "10 2.5 1.5 2.5", "none"];
const MARKERS = [
  "m-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0",
  "m-3-3h6v6h-6z",
  "m0-4.2 4.2 4.2-4.2 4.2-4.2-4.2z",
  "m0-4 3.8 7h-7.6z",
  "m0 4 3.8-7h-7.6z",
];
const GUIDE = { ...INK, "stroke-opacity": 0.4 };

/** @param {number[][]} points */
const through = (points) => `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`)}`;

/**
 * Each curve has its own dashes and its own marker.
 * @param {number} place
 * @param {number[][]} points
 * @param {number[][]} marked
 */
function stroke(place, points, marked) {
  const line = { ...INK, "stroke-width": 1.4, "stroke-dasharray": DASHES[place] };
  const fill = place % 2 ? "var(--paper, #fff)" : "currentColor";
  const markers = marked.map((point) => through([point]) + MARKERS[place]).join("");
  return [
    svg("path", { ...line, d: through(points) }),
    svg("path", { ...INK, style: `fill: ${fill}`, d: markers }),
  ];
}

/**
 * Points along a line, shifted for each curve so that the markers do not meet.
 * @param {number[][]} points
 * @param {number} place
 */
function spaced(points, place) {
  const found = [];
  let ahead = 20 + 16 * place;
  points.slice(1).forEach(([x, y], before) => {
    const [fromX, fromY] = points[before];
    const length = Math.hypot(x - fromX, y - fromY);
    for (; ahead < length; ahead += 90) {
      found.push([fromX + ((x - fromX) * ahead) / length, fromY + ((y - fromY) * ahead) / length]);
    }
    ahead -= length;
  });
  return found;
}

/** @type {Drawer} */
export function lines({ x_label, y_label, curves, guide, are_points }, letters, width) {
  const { em, line } = letters;
  const all = guide ? [...curves, guide] : curves;
  const isBeside = width > 36 * em;
  const box = { top: em, width: isBeside ? 0.64 * width : width, height: 13.5 * em };
  const across = { title: x_label, values: all.flatMap((curve) => curve.x) };
  const { x, y, marks, bottom } = axes(letters, box, across, { title: y_label, values: [0, 1] });

  const left = isBeside ? box.width : em;
  let top = isBeside ? em : bottom;
  all.forEach((curve, place) => {
    const points = curve.x.map((value, at) => [x(value), y(curve.y[at])]);
    const label = letters.wrap(curve.label, width - left - 3.2 * em);
    const middle = top + (line * label.length) / 2;
    const [start, centre, end] = [0, 1.3, 2.6].map((ems) => [left + ems * em, middle]);
    top += line * label.length + 0.3 * em;
    marks.push(letters.write(label, left + 3.1 * em, middle, { "text-anchor": "start" }));
    if (curve === guide) {
      marks.unshift(svg("path", { ...GUIDE, d: through(points) + through([start, end]) }));
    } else {
      marks.push(...stroke(place, points, are_points ? points : spaced(points, place)));
      marks.push(...stroke(place, [start, end], [centre]));
    }
  });
  return { marks, width, height: Math.max(top, bottom) };
}

/** @type {Drawer} */
export function cloud({ title, truth, predicted, limits }, letters, room) {
  const { em, line } = letters;
  const width = Math.min(room, 26 * em);
  const heading = letters.wrap(title, width - 6 * em);
  const box = { top: line * heading.length + 0.5 * em, width, height: 0.6 * width };
  const [across, up] = ["Справжнє значення", "Прогноз"].map((title) => ({ title, values: limits }));
  const { x, y, marks, middle, bottom } = axes(letters, box, across, up);
  const opacity = Math.min(0.8, 10 / Math.sqrt(truth.length));
  const dots = truth.map((value, at) =>
    svg("circle", { cx: x(value), cy: y(predicted[at]), r: 2 }),
  );
  marks.push(
    letters.write(heading, middle, (line * heading.length) / 2),
    svg("path", { ...GUIDE, d: through(limits.map((value) => [x(value), y(value)])) }),
    svg("g", { "fill-opacity": opacity }, ...dots),
  );
  return { marks, width, height: bottom + em / 2 };
}
