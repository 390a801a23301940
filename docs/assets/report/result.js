// The finished report in the page: its conclusion, the Word file, the script and the whole text.

import { copyButton, reachWhenScrolling } from "../shared/boxes.js";
import { button, html } from "../shared/dom.js";
import { drawFigure } from "./figure.js";
import { download, fold, list, scrolling, table } from "./parts.js";
import { asWord } from "./word.js";

/**
 * @typedef {object} Report As src/reporter/export.py gives it.
 * @property {string} title
 * @property {string} file
 * @property {any[]} blocks Those of konverty/evaluation/report/blocks.py, each with its `kind`.
 * @property {string} conclusion
 * @property {string[]} changes
 * @property {string[]} caveats
 * @property {string} script
 * @property {string} peeked
 */

const TYPE_SIZE = 13; // px

/** Drawn for the width that it gets, so that its type keeps one size. @param {any} block */
function figure(block) {
  const box = scrolling(html("div"));
  let drawnFor = 0;
  new ResizeObserver(([{ contentRect }]) => {
    const width = Math.floor(contentRect.width);
    if (!width || drawnFor === (drawnFor = width)) return;
    const type = { family: getComputedStyle(box).fontFamily, size: TYPE_SIZE };
    requestAnimationFrame(() => box.replaceChildren(drawFigure(block, width, type)));
  }).observe(box);
  return html(
    "figure",
    { "data-panels": block.panels[0].kind },
    box,
    html("figcaption", {}, block.caption),
  );
}

/** @type {Record<string, (block: any) => Element>} */
const BLOCKS = {
  Heading: ({ text, level }) => html(level === 1 ? "h3" : "h4", {}, text),
  Paragraph: ({ text }) => html("p", {}, text),
  Source: ({ text }) => html("p", { lang: "en" }, text),
  Table: ({ caption, rows, names }) => table(caption, rows, names),
  Figure: figure,
};

/**
 * @param {Report} report
 * @param {() => Promise<typeof import("docx")>} library
 */
function wordButton(report, library) {
  const failed = html("p", { class: "fault", role: "alert" });
  const PAUSE_MS = 1000; // so that a double click saves one file
  const save = async () => {
    if (pressed.getAttribute("aria-disabled")) return;
    pressed.setAttribute("aria-disabled", "true");
    failed.textContent = "";
    try {
      download(await asWord(await library(), report), report.file);
    } catch (error) {
      console.warn(error);
      failed.textContent = "Не вдалося скласти файл Word. Його збереже скрипт, що під кнопкою.";
    }
    setTimeout(() => pressed.removeAttribute("aria-disabled"), PAUSE_MS);
  };
  const pressed = button("Завантажити Word", save, "primary");
  return [pressed, failed];
}

/** @param {string} source */
function script(source) {
  const code = reachWhenScrolling(html("code", {}, source));
  // In a new tab, since leaving this page would lose the file and the answers.
  const install = html("a", { href: "../../#run", target: "_blank" }, "установи пакет");
  const words = html("span", {}, "Поклади скрипт біля даних і ", install, ".");
  const bar = html("p", { class: "script-bar" }, words, copyButton(code));
  const box = html("div", { class: "script" }, bar, html("pre", {}, code));
  return fold("Той самий звіт скриптом Python", box);
}

/**
 * @param {Report} report
 * @param {() => Promise<typeof import("docx")>} library
 */
export function resultView(report, library) {
  const { peeked, caveats, changes, blocks } = report;
  const parts = [
    html("h2", {}, "Звіт готовий"),
    peeked && html("p", { class: "note" }, peeked),
    html("p", { class: "conclusion" }, report.conclusion),
    caveats.length && html("div", { class: "note" }, "Зверни увагу:", list(caveats)),
    ...wordButton(report, library),
    changes.length && fold(`Що змінено під час читання (${changes.length})`, list(changes)),
    script(report.script),
    html("div", { class: "thesis" }, ...blocks.map((block) => BLOCKS[block.kind](block))),
  ];
  const attributes = { class: "report-result", tabindex: -1, "aria-label": "Звіт" };
  return html("section", attributes, ...parts.filter((part) => part instanceof Node));
}
