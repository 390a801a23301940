// What the three envelopes say about the times their test was opened.

import { decimal, digitsApart } from "../shared/format.js";
import { wilsonInterval } from "./scores.js";

const OPENINGS_LISTED = 5;

/**
 * @typedef {object} Opening
 * @property {string} settings In words.
 * @property {number} right
 * @property {number} total
 * @property {number} familiar How many of the test's points the reader had already seen.
 * @property {boolean} edited Whether a test point was moved afterwards.
 */

/** @type {(opening: Opening) => string} */
const score = ({ right, total, settings }) => `${decimal(right / total, 4)} (${settings})`;

/** @param {import("./envelopes.js").Attempt} attempt */
export function aboutOpenings({ openings, earlierOpenings, sealed }) {
  const count = `Відкриттів тесту: ${earlierOpenings + openings.length}`;
  if (!earlierOpenings) return `${count}. ${advice(openings, sealed)}`;
  return (
    `${count}, з них до «Спочатку» — ${earlierOpenings}. ${advice(openings, sealed)} ` +
    "Почати спочатку можна лише в досліді: у житті побачений тест уже не забути."
  );
}

/**
 * @param {Opening[]} openings
 * @param {boolean} sealed
 */
function advice(openings, sealed) {
  const last = openings.at(-1);
  if (!last) return "Спершу обери k за валідаційною точністю.";
  if (last.edited && !sealed) {
    return (
      `Оцінка була ${score(last)}, а потім тестову точку пересунуто. ` +
      "Нова оцінка для звіту не годиться: тест не підправляють під модель."
    );
  }
  if (openings.length > 1) {
    const listed = openings.slice(-OPENINGS_LISTED).map(score);
    if (openings.length > OPENINGS_LISTED) listed.unshift("…");
    return `Оцінки: ${listed.join("; ")}. Обереш найкращу — і тест стане ще однією валідацією.`;
  }
  if (sealed) return `Конверт знову закрито, але його оцінку ти вже знаєш: ${score(last)}.`;
  if (last.familiar) {
    return (
      `Оцінка — ${score(last)}. Але ${last.familiar} із ${last.total} тестових точок уже побували ` +
      "в інших конвертах і могли вплинути на твій вибір. Тому дані ділять один раз."
    );
  }
  const { low, high } = wilsonInterval(last.right, last.total);
  const digits = digitsApart(2, [low, high], [0, 1]);
  return (
    `У звіт іде ${score(last)}, 95% інтервал — від ${decimal(low, digits)} ` +
    `до ${decimal(high, digits)}. Після цього модель уже не змінюють.`
  );
}
