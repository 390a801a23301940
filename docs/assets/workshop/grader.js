// The workshop's Python, and what to tell the reader when it gives no answer.

import { Python } from "../shared/python.js";

// The grader stops an endless loop by itself much sooner. This is for one it cannot see into.
const CHECK_SECONDS = 15;

export const FAILURES = {
  unreachable: "Не вдалося завантажити Python. Перевір зʼєднання.",
  unsupported:
    "Python не запустився: можливо, браузер застарий або пристрою бракує памʼяті. " +
    "Завдання можна розвʼязати й у блокноті.",
  hung: "Код працює надто довго, і ми його зупинили. Пошукай нескінченний цикл або завелике обчислення.",
  crashed: "Python аварійно зупинився на цьому коді. Наступна перевірка запустить його знову.",
};

export class Grader extends Python {
  /** @param {Record<string, number>} sizes */
  constructor(sizes) {
    super(sizes, "assets/workshop/grader.json", "grader.grading");
  }

  /**
   * @param {string} task
   * @param {string} code
   * @returns {Promise<import("./verdict.js").Verdict>}
   */
  grade(task, code) {
    return this.call("grade_json", [task, code], CHECK_SECONDS).catch(({ kind }) => ({
      right: false,
      message: FAILURES[kind],
    }));
  }
}
