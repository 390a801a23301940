// A figure of the report as one SVG, for the page and for Word alike. It only places given numbers.

import { svg } from "../shared/dom.js";
import { cloud, lines } from "./curves.js";
import { Lettering } from "./lettering.js";
import { matrix } from "./matrix.js";

/**
 * Draws a panel, which comes out wider than its room only if it could not be read otherwise.
 * @typedef {(panel: any, letters: Lettering, room: number) => Drawn} Drawer
 * @typedef {{marks: SVGElement[], width: number, height: number}} Drawn
 */

/** @type {Record<string, Drawer>} */
const PANELS = { Lines: lines, Cloud: cloud, Matrix: matrix };
const NARROWEST_PANEL = 17; // ems

/**
 * @param {{caption: string, panels: any[], columns: number}} figure
 * @param {number} room
 * @param {import("./lettering.js").Type} type
 */
export function drawFigure({ caption, panels, columns }, room, type) {
  const letters = new Lettering(type);
  const abreast = room / columns < NARROWEST_PANEL * type.size ? 1 : columns;
  const drawn = panels.map((panel) => PANELS[panel.kind](panel, letters, room / abreast));
  const wide = Math.max(...drawn.map(({ width }) => width));
  const tall = Math.max(...drawn.map(({ height }) => height));
  const placed = drawn.map(({ marks }, place) => {
    const corner = [wide * (place % abreast), tall * Math.floor(place / abreast)];
    return svg("g", { transform: `translate(${corner})` }, ...marks);
  });
  const width = Math.round(wide * abreast);
  const height = Math.round(tall * Math.ceil(panels.length / abreast));
  const box = { width, height, viewBox: `0 0 ${width} ${height}` };
  const look = { fill: "currentColor", "font-family": type.family, "font-size": type.size };
  return svg("svg", { ...box, ...look, role: "img", "aria-label": caption }, ...placed);
}
