// The search box in the header. The index is fetched when the box first opens.

import { Toggle } from "../frame/toggles.js";

const dialog = document.querySelector(".md-search");
const input = dialog.querySelector("input");
const status = dialog.querySelector(".md-search-result__meta");
const list = dialog.querySelector(".md-search-result__list");
const toggle = new Toggle("__search", () => (toggle.isOpen ? cancel() : open()));

/** @type {Worker} */
let worker;
/** @type {HTMLElement} what had the focus before the box opened */
let opener;
let answered = ""; // the query that the list answers
let isEnterPending = false;

function show(message = "", items = []) {
  status.textContent = message;
  list.replaceChildren(...items);
  dialog.querySelector(".md-search__scrollwrap").scrollTop = 0;
}

function fail() {
  worker?.terminate();
  worker = undefined; // the next key tries again
  answered = "";
  isEnterPending = false;
  show("Пошук не завантажився. Перевір зʼєднання й спробуй ще раз.");
}

/** @param {MessageEvent} message */
async function answer({ data }) {
  const view = data.results && (await import("./results.js").catch(() => null));
  if (!view) return fail();
  if (data.query !== input.value) return;
  answered = data.query;
  show(view.summary(data), view.items(data, searchFor));
  if (isEnterPending) enter();
}

function ask() {
  worker ??= Object.assign(new Worker(new URL("worker.js", import.meta.url), { type: "module" }), {
    onmessage: answer,
    onerror: fail,
  });
  if (input.value.trim()) {
    status.textContent = "Шукаємо…";
    worker.postMessage(input.value);
  } else {
    answered = "";
    show("Почни писати: слово в будь-якому відмінку, англійський термін або запитання");
  }
}

/** Follows the first result, or else the offer, as soon as the box's query is answered. */
function enter() {
  isEnterPending = answered !== input.value;
  if (isEnterPending) ask();
  else {
    const links = [...list.querySelectorAll("a")];
    (links.find((link) => !link.hasAttribute("data-offer")) ?? links[0])?.click();
  }
}

/** @param {string | undefined} query kept with this page's history entry, for Back */
const remember = (query) => history.replaceState({ ...history.state, search: query }, "");

function open() {
  if (!toggle.isOpen) opener = /** @type {HTMLElement} */ (document.activeElement);
  toggle.open();
  input.focus({ preventScroll: true });
  if (!answered || answered !== input.value) ask();
}

function close() {
  toggle.close();
  isEnterPending = false;
}

/** Closes the box and hands the focus back: failing that, to the box or, on a phone, its button. */
function cancel() {
  close();
  for (const element of [input, ...toggle.buttons, opener]) element.focus({ preventScroll: true });
}

/** @param {number} direction */
function step(direction) {
  /** @type {NodeListOf<HTMLElement>} */
  const links = list.querySelectorAll("li > a, summary, details[open] > a");
  const stops = [input, ...links];
  stops
    .at((stops.findIndex((stop) => stop === document.activeElement) + direction) % stops.length)
    .focus();
}

/**
 * The key marked «/», whatever the layout prints for it, pressed outside a field.
 * @param {KeyboardEvent} event
 */
function isShortcut({ key, code, shiftKey, ctrlKey, metaKey, altKey, target }) {
  const isSlash = key === "/" || (code === "Slash" && !shiftKey);
  const isTyping =
    target !== input && /** @type {Element} */ (target).matches(":read-write, select");
  return isSlash && !ctrlKey && !metaKey && !altKey && !isTyping;
}

/** @param {string} query */
function searchFor(query) {
  input.value = query;
  open();
}

/** @param {"on" | "off"} value */
function setAutocomplete(value) {
  for (const field of [input, document.getElementById("__search")]) {
    field.setAttribute("autocomplete", value);
  }
}

function resume() {
  const query = history.state?.search;
  if (!query) return;
  remember(undefined);
  searchFor(query);
}

status.setAttribute("role", "status");
input.addEventListener("click", open);
input.addEventListener("input", () => {
  isEnterPending = false;
  if (answered === input.value) answered = "";
  open();
});
input.form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (toggle.isOpen) enter();
  else open();
});
input.form.addEventListener("reset", () => searchFor(""));
list.addEventListener("click", (/** @type {MouseEvent} */ event) => {
  const isForNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (isForNewTab || !(/** @type {Element} */ (event.target).closest("a"))) return;
  remember(input.value);
  toggle.isOpen = false; // its entry in the history stays, for Back
  close();
});
addEventListener("focusin", () => dialog.contains(document.activeElement) || close());
addEventListener("keydown", (event) => {
  const whenOpen = { Escape: cancel, ArrowDown: () => step(1), ArrowUp: () => step(-1) };
  const action = toggle.isOpen ? whenOpen[event.key] : isShortcut(event) && open;
  if (!action) return;
  event.preventDefault();
  action();
});
// Some time after Back, WebKit empties every field that was left with autocomplete="off".
addEventListener("pagehide", () => setAutocomplete("on"));
addEventListener("pageshow", ({ persisted }) => {
  setAutocomplete("off");
  if (persisted) resume();
});
addEventListener("popstate", resume);

const address = new URL(location.href);
const [query, found] = ["q", "h"].map((name) => address.searchParams.get(name));
if (found) {
  // Once only: a reload keeps the reader's place, and a copied address is clean.
  address.searchParams.delete("h");
  history.replaceState(history.state, "", address);
  import("./hit.js").then(({ showHit }) => showHit(found.split(" ")));
}
if (history.state?.search) resume();
else if (query !== null) searchFor(query);
else if (document.activeElement === input) open(); // the reader was quicker than this script
