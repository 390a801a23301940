// After Back and Reload the same folds are open and the same line is in sight.

import { keepForReturn } from "../shared/revisit.js";

export const PARTS = "[data-explorable], [data-quiz]";

/** @type {(selector: string) => any[]} */
const all = (selector) => [...document.querySelectorAll(selector)];
/** @type {(block: Element) => number} */
const topOf = (block) => block.getBoundingClientRect().top;
const [blocks, folds, parts] = ["article > *", "article details", PARTS].map(all);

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
  const passed = blocks.findLastIndex((one) => one.offsetHeight && topOf(one) < innerHeight / 3);
  const block = Math.max(passed, 0);
  const [open, rooms] = [folds.map(choiceOf), parts.map(roomOf)];
  return { block, top: topOf(blocks[block]), hash: location.hash, open, rooms };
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
  // A report is not kept, so the place may lie past the end of what its tool now shows.
  const block = blocks[left.block];
  const top = block.matches("[data-report]") ? Math.max(left.top, innerHeight / 4) : left.top;
  if (left.hash === location.hash) scrollBy(0, topOf(block) - top);
}

// A stand-in is smaller than its part, so it holds that room until parts.js has started it.
if (isSamePage) parts.forEach((part, place) => Object.assign(part.style, left.rooms[place]));
returnToPlace();
// Until the page has loaded, the browser keeps returning to where it was with the report shown.
if (document.querySelector("[data-report]"))
  addEventListener("load", () => setTimeout(returnToPlace));
