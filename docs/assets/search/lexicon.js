// Which of the site's words a typed word stands for: its forms, continuations and translations.

import { stem } from "./stem.js";

const PREFIX_WEIGHT = 0.4;
const SHORTEST_PREFIX = 2;
// Long words that begin alike are kin: «перенавчилася» and «перенавчання».
const LONG_WORD = /^[а-яєіїґ]{10}/;
const ROOT = { letters: 8, share: 2 / 3 }; // the share parts «стандартизація» from «стандартна»

/** @param {string} word */
const rootOf = (word) =>
  LONG_WORD.test(word) ? word.slice(0, Math.max(ROOT.letters, word.length * ROOT.share)) : word;

export class Lexicon {
  #ours;
  #theirs;
  /** @type {Map<string, string[]>} the stem of a reader's word, and the stems of ours for it */
  #translations = new Map();

  /**
   * @param {string[]} ours the words of the pages
   * @param {Record<string, string[]>} translations a reader's word, and ours for it
   */
  constructor(ours, translations) {
    this.#ours = ours;
    this.#theirs = Object.keys(translations);
    for (const [theirs, meanings] of Object.entries(translations)) {
      const key = stem(theirs);
      this.#translations.set(key, [...this.#translated(key), ...meanings.map(stem)]);
    }
  }

  /**
   * The stems that the word matches, and how well.
   * @param {string} word
   */
  matches(word) {
    const isStart = word.length >= SHORTEST_PREFIX && !/^\d+$/.test(word);
    const start = rootOf(word);
    /** @type {(known: string[]) => string[]} */
    const longer = (known) => (isStart ? known.filter((one) => one.startsWith(start)) : []);
    const exact = [stem(word), ...this.#translated(stem(word))];
    const near = longer(this.#ours).map(stem);
    if (!near.length && exact.length === 1)
      near.push(...longer(this.#theirs).flatMap((one) => this.#translated(stem(one))));
    const matches = new Map(near.map((key) => [key, PREFIX_WEIGHT]));
    for (const key of exact) matches.set(key, 1);
    return matches;
  }

  /** @param {string} key */
  #translated(key) {
    return this.#translations.get(key) ?? [];
  }
}
