// The numbered thing that a query names: «завдання 3», «3-тє заняття», «друга вправа», «task #3».

import { stem } from "./stem.js";
import { keywords, words } from "./words.js";

/**
 * @typedef {object} Thing
 * @property {string} location
 * @property {string} title
 * @property {string} [marks] what to mark on arrival, if the location is that of a whole list
 * @typedef {object} Series
 * @property {string[]} called what stands beside the number: «завдання», «майстерня»
 * @property {string[]} of what else tells it from a series that is called the same
 * @property {Record<string, Thing>} things by number
 */

const NUMBER_WORD = /(?:номер|number|no\.)\s*(?=\d)/giu;
const ORDINAL_ENDING = /(\d)(?:-?[а-яєії]{1,2}|-[а-яєії]{3}|st|nd|rd|th)(?![\p{L}\d])/giu;
const GLUED = /([а-яєії]{2}|task|lesson|exercise|chapter|level|question|step|hw)(?=\d)/giu;
const SHORTEST_ABBREVIATION = 3; // «впр 2»

/**
 * «3-тє завдання», «завдання3» and «завдання номер 3» with the number as a word of its own.
 * @param {string} query
 */
export const withBareNumbers = (query) =>
  query.replace(NUMBER_WORD, " ").replace(ORDINAL_ENDING, "$1").replace(GLUED, "$1 ");

export class Numbered {
  #series;
  #ordinals;
  #cardinals;
  #lexicon;

  /**
   * @param {Series[]} series the likeliest first
   * @param {Record<string, number>} ordinals
   * @param {Record<string, number>} cardinals
   * @param {import("./lexicon.js").Lexicon} lexicon
   */
  constructor(series, ordinals, cardinals, lexicon) {
    this.#series = series;
    this.#ordinals = new Map(Object.entries(ordinals).map(([word, n]) => [stem(word), String(n)]));
    this.#cardinals = new Map(Object.entries(cardinals));
    this.#lexicon = lexicon;
    /** What a reader may type on purpose, though no page has it. */
    this.words = [
      ...Object.keys({ ...ordinals, ...cardinals }),
      ...series.flatMap(({ called }) => called),
    ];
  }

  /**
   * Several series may share a word. The one that explains the most of the query comes first.
   * @param {string} asTyped
   * @returns {Thing[]}
   */
  namedIn(asTyped) {
    // «крок чотири» names a step, and «чотири кроки» does not.
    const query = asTyped.replace(/\S+$/, (last) => String(this.#cardinals.get(last) ?? last));
    const asked = keywords(query);
    return this.#series
      .flatMap(({ called, of, things }) => {
        const thing = things[this.#numberBeside(called, query)];
        if (!thing) return [];
        const known = [...called, ...of, ...keywords(thing.title)];
        const left = asked.filter((word) => !this.#numberOf(word) && !this.#isAmong(word, known));
        return { thing, unexplained: left.length };
      })
      .filter(({ unexplained }) => unexplained <= asked.length / 2)
      .sort((a, b) => a.unexplained - b.unexplained)
      .map(({ thing }) => thing);
  }

  /**
   * @param {string[]} called
   * @param {string} query
   */
  #numberBeside(called, query) {
    const typed = words(query);
    const besides = typed.flatMap((word, place) =>
      this.#isAmong(word, called) ? [typed[place + 1], typed[place - 1]] : [],
    );
    return besides.map((word) => word && this.#numberOf(word)).find(Boolean);
  }

  /** @param {string} word */
  #numberOf(word) {
    return /^\d+$/.test(word) ? word : this.#ordinals.get(stem(word));
  }

  /**
   * @param {string} word in any form or language
   * @param {string[]} ours
   */
  #isAmong(word, ours) {
    const matches = this.#lexicon.matches(word);
    const fit = Math.max(...ours.map((one) => matches.get(stem(one)) ?? 0));
    return fit === 1 || (fit > 0 && word.length >= SHORTEST_ABBREVIATION);
  }
}
