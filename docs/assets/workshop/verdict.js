// A verdict as elements. Whatever came from the reader's code stays text.

import { html } from "../shared/dom.js";
import { SITE } from "../shared/python.js";

/**
 * The fields of `Verdict` in src/grader/verdict.py.
 * @typedef {object} Verdict
 * @property {boolean} right
 * @property {string} message
 * @property {string} [lesson]
 * @property {number | null} [line]
 * @property {string} [error]
 * @property {string} [call]
 * @property {string} [returned]
 * @property {string} [output]
 */

/** What a screen reader announces. @param {Verdict} verdict */
export function summary({ right, message, line, lesson }) {
  const title = right ? "Правильно!" : line ? `Помилка в рядку ${line} коду.` : "Ще ні.";
  const words = message
    .split("`")
    .map((text, place) => (place % 2 ? html("code", {}, text) : text));
  const link = lesson
    ? [" ", html("a", { href: new URL(lesson, SITE).href }, "Про це в уроці")]
    : [];
  return html("p", { class: "verdict" }, html("strong", {}, title), " ", ...words, ...link);
}

/** @param {Verdict} verdict */
export function evidence({ right, error, call, returned, output }) {
  const blocks = {
    "Повідомлення Python": error,
    "Виклик, на якому це видно": call,
    "Функція повернула": returned,
    [right ? "Надруковано під час першого виклику" : "Надруковано"]: output,
  };
  return Object.entries(blocks)
    .filter(([, text]) => text)
    .flatMap(([title, text]) => [html("p", {}, title), html("pre", { tabindex: 0 }, text)]);
}
