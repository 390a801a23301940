// Small pieces that several of the tool's steps share.

import { reachWhenScrolling } from "../shared/boxes.js";
import { html } from "../shared/dom.js";

/**
 * @param {string} title
 * @param {(Node | string)[]} content
 */
export const fold = (title, ...content) =>
  html("details", { class: "report-fold" }, html("summary", {}, title), ...content);

/** @param {string[]} items */
export const list = (items) => html("ul", {}, ...items.map((item) => html("li", {}, item)));

/** @param {Element} content */
export const scrolling = (content) =>
  reachWhenScrolling(html("div", { class: "scrolls" }, content));

/**
 * @param {string} caption
 * @param {string[][]} rows The first holds the titles.
 * @param {number} names How many columns at the left hold names and not numbers.
 */
export function table(caption, [titles, ...rows], names) {
  const look = (/** @type {number} */ place) => (place < names ? "name" : "value");
  const head = titles.map((title, place) =>
    html("th", { scope: "col", class: look(place) }, title),
  );
  const body = rows.map((row) =>
    html("tr", {}, ...row.map((cell, place) => html("td", { class: look(place) }, cell))),
  );
  const parts = [html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...body)];
  // A real caption would scroll away with a wide table.
  const grid = html("table", { class: "data", "aria-label": caption }, ...parts);
  return html("div", {}, html("p", { class: "caption" }, caption), scrolling(grid));
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const address = URL.createObjectURL(content);
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000); // Safari first asks the reader
}
