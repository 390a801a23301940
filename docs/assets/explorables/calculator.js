// A calculator for a report: the Wilson interval, the size of a test, and McNemar's test.

import { html } from "../shared/dom.js";
import { decimal, digitsApart, points, whole } from "../shared/format.js";
import { keepForReturn } from "../shared/revisit.js";
import { group, verdict } from "./controls.js";
import { COUNT, Field, PERCENT, POINTS, Refusal } from "./fields.js";
import { Z, mcNemar, requiredTestSize, wilsonInterval } from "./scores.js";

const FEW_OUTCOMES = 10; // with fewer errors than this the normal approximation is poor
const SMALLEST_MARGIN = 0.01; // in percentage points

/** @typedef {import("./scores.js").Level} Level */
/** @typedef {(fields: Field[], level: Level) => string[]} Solver Gives the answer, then remarks. */

/** @param {HTMLElement} host */
export default function calculator(host) {
  const levels = html(
    "select",
    {},
    ...Object.keys(Z).map((value) => html("option", { value }, `${value}%`)),
  );
  const kept = keepForReturn("level", () => levels.value);
  levels.value = kept in Z ? kept : "95";
  host.replaceChildren(
    html("label", { class: "field level" }, "Рівень довіри", levels),
    form("Інтервал для точності", levels, interval, [
      new Field("Правильних відповідей", "92", COUNT),
      new Field("Обʼєктів у тесті", "100", COUNT),
    ]),
    form("Потрібний розмір тесту", levels, testSize, [
      new Field("Очікувана точність, %", "85", PERCENT),
      new Field("Бажана межа похибки, ±\u00a0в.\u00a0п.", "2", POINTS),
    ]),
    form("Дві моделі на одному тесті", levels, comparison, [
      new Field("Не помилилася лише A", "6", COUNT),
      new Field("Не помилилася лише B", "0", COUNT),
      new Field("Усього обʼєктів", "200", COUNT),
    ]),
  );
}

/**
 * Fields with an answer that follows every keystroke.
 * @param {string} title
 * @param {HTMLSelectElement} levels
 * @param {Solver} solve
 * @param {Field[]} fields
 */
function form(title, levels, solve, fields) {
  const answer = verdict();
  answer.id = `answer-${solve.name}`;
  for (const { input } of fields) input.setAttribute("aria-describedby", answer.id);

  function update() {
    for (const { input } of fields) input.removeAttribute("aria-invalid");
    answer.classList.remove("refusal");
    try {
      const [result, ...remarks] = solve(fields, /** @type {Level} */ (Number(levels.value)));
      answer.replaceChildren(html("b", {}, result), " ", remarks.join(" "));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      error.field.input.setAttribute("aria-invalid", "true");
      answer.classList.add("refusal");
      answer.textContent = error.message;
    }
  }

  const element = html(
    "fieldset",
    {},
    html("legend", {}, title),
    group("fields", ...fields),
    answer,
  );
  for (const source of [element, levels]) source.addEventListener("input", update);
  update();
  return element;
}

/** Enough decimals to show one error in the total. @type {(total: number) => number} */
const digitsFor = (total) => Math.max(3, Math.ceil(Math.log10(total)));

/** @param {Field} field */
function readTotal(field) {
  const total = field.count();
  if (total === 0) throw new Refusal(field, "у тесті має бути хоча б один обʼєкт.");
  return total;
}

/** @type {Solver} */
function interval([correctField, totalField], level) {
  const [correct, total] = [correctField.count(), readTotal(totalField)];
  if (correct > total) {
    throw new Refusal(
      correctField,
      `їх не може бути більше, ніж обʼєктів у тесті (${whole(total)}).`,
    );
  }
  const { low, high } = wilsonInterval(correct, total, level);
  const digits = digitsApart(digitsFor(total), [low, high], [0, 1]);
  const [accuracy, from, to] = [correct / total, low, high].map((value) => decimal(value, digits));
  return [`Від ${from} до ${to}.`, `Це ${level}% інтервал Вілсона для точності ${accuracy}.`];
}

/** @type {Solver} */
function testSize([accuracyField, marginField], level) {
  const [accuracy, margin] = [accuracyField.number(), marginField.number()];
  if (accuracy <= 0 || accuracy >= 100) {
    throw new Refusal(
      accuracyField,
      "потрібне число між 0 і 100: на самих краях формула не працює.",
    );
  }
  if (accuracy < 1)
    throw new Refusal(accuracyField, "схоже на частку, а тут відсотки: 85, а не 0,85.");
  if (margin < SMALLEST_MARGIN || margin > 50) {
    throw new Refusal(marginField, `потрібне число від ${decimal(SMALLEST_MARGIN, 2)} до 50.`);
  }
  const size = requiredTestSize(accuracy / 100, margin / 100, level);
  const answer = [`Потрібно обʼєктів: ${whole(size)}.`];
  if ((size * Math.min(accuracy, 100 - accuracy)) / 100 < FEW_OUTCOMES) {
    const rare = accuracy < 50 ? "правильних відповідей" : "помилок";
    return [
      ...answer,
      `У такому тесті буде замало ${rare}, тож формула надто оптимістична: бери більше.`,
    ];
  }
  if (margin < 0.1) return [...answer, "Межу похибки задають у відсоткових пунктах: 2, а не 0,02."];
  return [...answer, "Удвічі менша межа похибки потребує вчетверо більшого тесту."];
}

/** @type {Solver} */
function comparison([fieldA, fieldB, totalField], level) {
  const [onlyA, onlyB, total] = [fieldA.count(), fieldB.count(), readTotal(totalField)];
  if (onlyA + onlyB > total) {
    throw new Refusal(
      totalField,
      `їх не може бути менше, ніж розбіжностей між моделями (${whole(onlyA + onlyB)}).`,
    );
  }
  const [p, threshold] = [mcNemar(onlyA, onlyB), (100 - level) / 100];
  const gap = Math.abs(onlyA - onlyB);
  const lead = points(gap / total, digitsFor(total / (gap || 1)) - 2);
  return [
    p < 0.001 ? "p < 0,001." : `p = ${decimal(p, digitsApart(3, [p], [threshold]))}.`,
    onlyA === onlyB
      ? "На цьому тесті точності однакові."
      : `Модель ${onlyA > onlyB ? "A" : "B"} попереду на ${lead}`,
    `За критерієм Мак-Немара з порогом ${decimal(threshold, 2)}`,
    p < threshold
      ? "різниця статистично значуща."
      : "різниці не доведено. Це не означає, що її немає.",
  ];
}
