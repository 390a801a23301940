// After Back and Reload the same folds are open and the same line is in sight.

import { keepForReturn } from "../shared/revisit.js";

export const PARTS = "[data-explorable], [data-quiz]";

/** @type {(selector: string) => any[]} */
const all = (selector) => [...document.querySelectorAll(selector)];
/** @type {(block: Element) => number} */
const topOf = (block) => block.getBoundingClientRect().top;
const BLOCKS = "article > *, article .jp-Cell"; // the notebook is one child of the article
const [blocks, folds, parts] = [BLOCKS, "article details", PARTS].map(all);

/** @typedef {{block: number, top: number, share?: number, width?: number}} Line */

/** @returns {Line} The line being read: a third down the screen, and `share` down its block. */
function lineNow() {
  if (!scrollY) return { block: 0, top: topOf(blocks[0]) }; // the top stays the top
  const passed = blocks.findLastIndex((one) => one.offsetHeight && topOf(one) < innerHeight / 3);
  const block = Math.max(passed, 0);
  const { top, height } = blocks[block].getBoundingClientRect();
  return { block, top, share: (innerHeight / 3 - top) / (height || 1), width: innerWidth };
}

/** On a turned phone the text wraps anew, and pixels say nothing. @param {Line} line */
const hasReflowed = ({ width = innerWidth }) => width !== innerWidth;

/** @param {Line} line */
function scrollToLine(line, highest = -Infinity) {
  const block = blocks[line.block];
  const top = hasReflowed(line) ? innerHeight / 3 - line.share * block.offsetHeight : line.top;
  scrollBy(0, topOf(block) - Math.max(top, highest));
}

/** The room that a started part takes. @param {HTMLElement} part */
function roomOf(part) {
  if (!part.matches("[data-ready], [style]")) return null;
  const { marginTop, marginBottom } = getComputedStyle(part);
  return { height: `${part.getBoundingClientRect().height}px`, marginTop, marginBottom };
}

/** A fold that the quiz has not shown yet is left to the quiz. @param {HTMLDetailsElement} fold */
const choiceOf = (fold) =>
  fold.closest("[hidden], [data-quiz]:not([data-ready])") ? null : fold.open;

const left = keepForReturn("reading", () => {
  const [open, rooms] = [folds.map(choiceOf), parts.map(roomOf)];
  return { ...lineNow(), hash: location.hash, open, rooms };
});
// On a page that has since been rewritten, a fold's number could open another's solution.
const isSamePage = left?.open.length === folds.length && left.block < blocks.length;

let hasMovedOn = false;
for (const type of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(type, () => (hasMovedOn = true), { passive: true });
}

/** Call it again after rebuilding folds, as the quiz does. */
export function returnToPlace() {
  if (!isSamePage || hasMovedOn) return;
  folds.forEach((fold, place) => (fold.open = left.open[place] ?? fold.open));
  // A report is not kept, so the line may lie past the end of what its tool now shows.
  const highest = blocks[left.block].matches("[data-report]") ? innerHeight / 4 : -Infinity;
  if (left.hash === location.hash) scrollToLine(left, highest);
}

// A stand-in is smaller than its part, so it holds that room until parts.js has started it.
if (isSamePage) parts.forEach((part, place) => Object.assign(part.style, left.rooms[place]));
returnToPlace();
// Until the page has loaded, the browser keeps returning to its own idea of the place.
if (isSamePage && (hasReflowed(left) || document.querySelector("[data-report]")))
  addEventListener("load", () => setTimeout(returnToPlace));

// Back within this page, or to it as kept in memory, is the browser's own work, done in pixels.
/** @param {Line} [line] */
const noteInHistory = (line) => history.replaceState({ ...history.state, line }, "");

/** @param {Line} [line] */
function correctBrowser(line) {
  if (line && hasReflowed(line)) setTimeout(scrollToLine, 0, line);
  noteInHistory(undefined); // the reader goes on from here
}

addEventListener(
  "click",
  ({ target }) => /** @type {Element} */ (target).closest("a, [for]") && noteInHistory(lineNow()),
  true,
);
addEventListener("popstate", () => correctBrowser(history.state?.line));
addEventListener("pagehide", () => {
  const line = lineNow();
  addEventListener("pageshow", () => correctBrowser(line), { once: true });
});
