// What a query is about: a name in the reference, a glossary term, or a question that a page answers.

import { stem } from "./stem.js";
import { WORD, keywords, words } from "./words.js";

/**
 * @typedef {import("./engine.js").Term} Term
 * @typedef {{location: string, names: string[]}} Topic
 * @typedef {{location: string, bonus: number, isQuestion: boolean}} Lead
 */

/** @param {{location: string}} place */
export const pageOf = ({ location }) => location.split("#")[0];

// A term's bonus fades fast as the query holds more words. A question is expected among others.
const termBonus = (share) => 4 * share ** 2;
const questionBonus = (share) => 5 * share ** 1.5;
const ENTRY_BONUS = 100; // beyond any other score

/**
 * How much of the query one of the names explains, if the query holds that name whole.
 * @param {string[]} names
 * @param {Term[]} query
 */
function shareOf(names, query) {
  const shares = names.map((name) => {
    const fits = keywords(name).map((word) =>
      Math.max(0, ...query.map(({ matches }) => matches.get(stem(word)) ?? 0)),
    );
    return fits.includes(0) ? 0 : fits.reduce((total, fit) => total + fit, 0) / query.length;
  });
  return Math.min(1, Math.max(0, ...shares));
}

export class Topics {
  #terms;
  #questions;
  #entries;

  /**
   * @param {Topic[]} terms the main name first
   * @param {Topic[]} questions
   * @param {Record<string, string>} entries
   */
  constructor(terms, questions, entries) {
    this.#terms = terms;
    this.#questions = questions;
    this.#entries = new Map(Object.entries(entries));
  }

  /** The words of the terms and questions that the page answers. @param {string} page */
  wordsLeadingTo(page) {
    const here = [...this.#terms, ...this.#questions].filter((one) => pageOf(one) === page);
    return new Set(here.flatMap(({ names }) => names.flatMap(keywords)));
  }

  get termNames() {
    return this.#terms.flatMap(({ names }) => names);
  }

  /** What a reader may type on purpose, though no page has it. */
  get questionWords() {
    return this.#questions.flatMap(({ names }) => names.flatMap(words));
  }

  /**
   * The main names of the terms that the query names otherwise, in English for instance.
   * @param {Term[]} query
   */
  translations(query) {
    const named = this.#terms.filter(({ names }) => shareOf(names.slice(1), query) === 1);
    return named.map(({ names }) => names[0]);
  }

  /**
   * The reference's entry, if the query is its name or holds one like `split_three`.
   * @param {string} query
   * @returns {Lead | undefined}
   */
  entry(query) {
    const typed = query.match(WORD) ?? [];
    const names = [typed.join("."), ...typed.filter((word) => word.includes("_"))];
    const location = names.map((name) => this.#entries.get(name)).find(Boolean);
    return location && { location, bonus: ENTRY_BONUS, isQuestion: true };
  }

  /**
   * The places that the query points to, the strongest first.
   * @param {Term[]} query
   * @returns {Lead[]}
   */
  leads(query) {
    const lead = ({ location, names }, isQuestion) => {
      const bonus = (isQuestion ? questionBonus : termBonus)(shareOf(names, query));
      return { location, bonus, isQuestion };
    };
    return [
      ...this.#terms.map((term) => lead(term, false)),
      ...this.#questions.map((question) => lead(question, true)),
    ]
      .filter(({ bonus }) => bonus > 0)
      .sort((a, b) => b.bonus - a.bonus);
  }
}
