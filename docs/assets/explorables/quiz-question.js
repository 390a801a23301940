// One question of the quiz. In the page it is a `.quiz-question` whose options are folded
// explanations, `??? option "…"`, one of them `??? option right "…"`. Here they stay hidden until
// it is answered.

import { button, html } from "../shared/dom.js";
import { group, verdict } from "./controls.js";

export class Question {
  /** @type {import("./quiz-answers.js").Answer} */
  answer = {};
  #hint = html("small", {}, "Відповідь зарахуємо, коли натиснеш цю кнопку.");

  /**
   * @param {Element} section
   * @param {import("./quiz-answers.js").Answers} answers
   */
  constructor(section, answers) {
    this.answers = answers;
    this.heading = section.querySelector("h2");
    this.id = this.heading.id;
    this.title = this.heading.firstChild.textContent.trim();
    this.options = [...section.querySelectorAll("details")];
    this.rightPlace = this.options.findIndex((option) => option.classList.contains("right"));
    this.radios = this.options.map((_, place) => this.#radio(place));
    const labels = this.options.map((option, place) => {
      const wording = [...option.children[0].cloneNode(true).childNodes];
      return html("label", {}, this.radios[place], html("span", {}, ...wording));
    });
    const check = button("Перевірити", () => this.#check());
    const actions = group("actions", check, this.#hint);
    this.form = html("fieldset", { "aria-label": this.title }, ...labels, actions);
    this.outcome = verdict();
    this.outcome.tabIndex = -1;
    this.options[0].before(this.form, this.outcome);
    this.#showVerdict();
  }

  /** @param {import("./quiz-answers.js").Answer} [answer] */
  show(answer = {}) {
    const { ticked, checked } = answer;
    const before = this.answer;
    this.answer = answer;
    this.radios.forEach((radio, place) => {
      radio.checked = place === ticked;
      radio.parentElement.classList.toggle("ticked", radio.checked);
    });
    this.#hint.hidden = ticked === undefined;
    // Otherwise the explanations stay as the reader has folded them.
    if (checked !== before.checked || ticked !== before.ticked) this.#showVerdict();
  }

  /** @param {number} place */
  #radio(place) {
    const radio = html("input", { type: "radio", name: this.id });
    radio.addEventListener("change", () => this.answers.tick(this.id, place));
    radio.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.repeat) return;
      this.answers.tick(this.id, place);
      this.#check();
    });
    return radio;
  }

  #check() {
    if (this.answer.ticked === undefined) {
      this.outcome.textContent = "Спершу обери один із варіантів.";
      return;
    }
    this.answers.check([this.id]);
    this.outcome.focus();
  }

  #showVerdict() {
    const { checked, first } = this.answer;
    const answered = checked !== undefined;
    this.form.hidden = answered;
    this.options.forEach((option, place) => {
      const [chosen, right] = [place === checked, place === this.rightPlace];
      option.hidden = !answered;
      option.open = answered && (chosen || right);
      option.classList.toggle("chosen", chosen);
      option.querySelector(".tag")?.remove();
      if (!option.open) return;
      const tag = `${right ? "✓" : "✗"} ${chosen ? "Твоя" : "Правильна"} відповідь `;
      option.children[0].prepend(html("span", { class: "tag" }, tag));
    });
    const praise = first === this.rightPlace ? "Правильно!" : "Тепер правильно!";
    this.outcome.textContent = answered
      ? `${checked === this.rightPlace ? praise : "Не зовсім."} Пояснення є під кожним варіантом.`
      : "";
  }
}
