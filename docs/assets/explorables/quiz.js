// The quiz: its questions, and the score under them.

import { button, html } from "../shared/dom.js";
import { UndoOffer } from "../shared/undo.js";
import { group, verdict } from "./controls.js";
import { Answers } from "./quiz-answers.js";
import { keepPlace } from "./quiz-place.js";
import { Question } from "./quiz-question.js";

/** @param {HTMLElement} host */
export default function quiz(host) {
  const sections = [...host.querySelectorAll(".quiz-question")];
  const sizes = new Map(
    sections.map((one) => [one.querySelector("h2").id, one.querySelectorAll("details").length]),
  );
  const answers = new Answers(sizes, show);
  const questions = sections.map((section) => new Question(section, answers));
  const score = verdict();
  score.tabIndex = -1;
  const remarks = html("div");
  const checkTicked = button("Зарахувати обрані", () => {
    answers.check(ids(sort(questions).unchecked));
    score.focus();
  });
  const retryMistakes = button("Повторити ті, де є помилка", () => {
    const { mistaken } = sort(questions);
    if (answers.askAgain(ids(mistaken))) goTo(mistaken[0]);
  });
  const startOver = button("Пройти ще раз", () => {
    if (answers.startOver()) goTo(questions[0]);
  });
  const bringBack = () => {
    answers.bringBack();
    undo.element.scrollIntoView({ block: "center" }); // the questions above have changed in height
  };
  const undo = new UndoOffer("Повернути мої відповіді", bringBack, score);
  const storageNote = html("small");

  function show() {
    const { all } = answers;
    for (const question of questions) question.show(all[question.id]);
    const sorted = sort(questions);
    const words = scoreInWords(sorted, questions.length);
    if (score.textContent !== words) score.textContent = words;
    remarks.replaceChildren(
      ...(sorted.corrected.length ? [html("p", {}, WHY_FIRST_ATTEMPT)] : []),
      ...links("Лишилося перевірити", sorted.unchecked),
      ...links("Варто повторити", sorted.mistaken),
      ...links("Далі", sorted.blank.slice(0, 1)),
    );
    checkTicked.hidden = sorted.unchecked.length === 0;
    retryMistakes.hidden = sorted.mistaken.length === 0;
    startOver.hidden = sorted.begun.length === 0;
    undo.show(answers.shelf.inWords);
    storageNote.textContent = answers.saved
      ? "Відповіді зберігаються лише в цьому браузері."
      : "Браузер не дає зберегти відповіді, тож наступного разу їх тут не буде.";
  }

  show();
  const actions = group("actions", checkTicked, retryMistakes, startOver);
  const heading = html("h2", {}, "Твій результат");
  const note = html("p", {}, storageNote);
  host.append(group("quiz-score", heading, score, remarks, actions, undo, note));
  keepPlace(host);
}

const WHY_FIRST_ATTEMPT =
  "До результату йде лише перша спроба. Удруге ти вже знаєш відповіді, " +
  "як модель, яку налаштували за тестом.";

/** The questions by where they stand; one may be in several lists. @param {Question[]} questions */
function sort(questions) {
  /** @type {(test: (answer: import("./quiz-answers.js").Answer, right: number) => boolean) => Question[]} */
  const where = (test) => questions.filter(({ answer, rightPlace }) => test(answer, rightPlace));
  return {
    begun: where(({ first, ticked }) => (first ?? ticked) !== undefined),
    blank: where(({ checked, ticked }) => (checked ?? ticked) === undefined),
    unchecked: where(({ checked, ticked }) => checked === undefined && ticked !== undefined),
    mistaken: where(({ checked }, right) => checked !== undefined && checked !== right),
    rightAtOnce: where(({ first }, right) => first === right),
    corrected: where(({ first, checked }, right) => first !== right && checked === right),
  };
}

/**
 * @param {ReturnType<typeof sort>} sorted
 * @param {number} total
 */
function scoreInWords({ rightAtOnce, corrected, unchecked, blank }, total) {
  const attempt = corrected.length ? " з першої спроби" : "";
  return [
    `Правильних відповідей${attempt}: ${rightAtOnce.length} із ${total}.`,
    rightAtOnce.length === total && "Жодної помилки!",
    corrected.length && `Виправлено помилок: ${corrected.length}.`,
    unchecked.length && `Обрано, але ще не перевірено: ${unchecked.length}.`,
    blank.length && `Ще без відповіді: ${blank.length}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(questions: Question[]) => string[]} */
const ids = (questions) => questions.map(({ id }) => id);

/** @param {Question} question */
function goTo({ radios, heading }) {
  radios[0].focus({ preventScroll: true });
  heading.scrollIntoView();
}

/**
 * @param {string} lead
 * @param {Question[]} questions
 */
function links(lead, questions) {
  const items = questions.map(({ id, title }) =>
    html("li", {}, html("a", { href: `#${id}` }, title)),
  );
  return items.length ? [html("p", {}, `${lead}:`), html("ul", {}, ...items)] : [];
}
