// The site's menu: a column beside the text on a wide screen, and a drawer on a narrower one.

import { keepInSight } from "./scrolling.js";
import { Toggle } from "./toggles.js";

const menu = document.querySelector(".menu");
const drawer = new Toggle("__drawer", () => (drawer.isOpen ? close() : open()));
const [openButton, closeButton] = drawer.buttons;

/** @param {HTMLElement} entry */
const isShown = (entry) => entry.offsetParent && !entry.closest("details:not([open]) > ul");

/** The entry of the section being read if it is shown, or else that of the page. */
function currentEntry() {
  /** @type {NodeListOf<HTMLElement>} */
  const entries = menu.querySelectorAll("[aria-current]");
  return [...entries].findLast(isShown);
}

function open() {
  drawer.open();
  const entry = currentEntry() ?? closeButton;
  keepInSight(entry);
  entry.focus({ preventScroll: true });
}

function close() {
  drawer.close();
  openButton.focus({ preventScroll: true });
}

menu.addEventListener("click", (/** @type {MouseEvent} */ event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || !drawer.isOpen || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  drawer.close(() => link.click()); // or Back would open the drawer again
});

addEventListener("keydown", (event) => {
  if (!drawer.isOpen) return;
  if (event.key === "Escape") close();
  // The drawer covers the page, so Tab goes round inside it.
  /** @type {NodeListOf<HTMLElement>} */
  const stops = menu.querySelectorAll("summary, a");
  const ends = [closeButton, [...stops].findLast(isShown)];
  const [edge, otherEdge] = event.shiftKey ? ends : ends.reverse();
  if (event.key === "Tab" && event.target === edge) {
    event.preventDefault();
    otherEdge.focus();
  }
});

// Material's breakpoint: past it the drawer becomes the column.
matchMedia("(min-width: 76.25em)").addEventListener("change", () => drawer.close());

const entry = currentEntry();
if (entry) keepInSight(entry);
