// Reading a query as it was meant: through typos, the wrong keyboard layout and slang.
//
// There is no dictionary here, so a word that the site lacks may be a typo or a real word. It is
// replaced only where it can hardly be another word. Any other correction is a guess, to be offered.

import { inOtherLayout } from "./keyboard.js";
import { isSlip, skeleton, typos } from "./likeness.js";
import { Slang } from "./slang.js";
import { stem } from "./stem.js";
import { FILLERS, words } from "./words.js";

/**
 * @typedef {object} Reading
 * @property {string} meant with the sure corrections only
 * @property {string} guess with the doubtful ones too
 * @property {number} cost how many typos the guess supposes
 */

// How many letters make a likeness more than chance. A reader is far likelier to mean one of the
// site's terms than any other word of its pages, so terms need fewer.
const SURE_FROM = {
  spelling: { term: 5, termStem: 8, other: 10 },
  slip: { term: 8, wordOfTerm: 10 },
  layout: { term: 4, other: 5, otherStem: 5 },
};

/** @type {(word: string, cost?: number) => Reading} */
const surely = (word, cost = 0) => ({ meant: word, guess: word, cost });

/**
 * @param {Reading[]} readings
 * @returns {Reading}
 */
const joined = (readings) => ({
  meant: readings.map(({ meant }) => meant).join(" "),
  guess: readings.map(({ guess }) => guess).join(" "),
  cost: Math.max(0, ...readings.map(({ cost }) => cost)),
});

/** @param {string} word */
const isLatin = (word) => /[a-z]/.test(word);

/** @type {(spellings: string[], key: (word: string) => string) => Map<string, string>} */
const firstBy = (spellings, key) => new Map([...spellings].reverse().map((one) => [key(one), one]));

export class Speller {
  #spellings;
  #stems;
  #slang;
  /** The glossary's names, and the stems of the words inside them. */
  #terms;
  #termWordStems;
  #bySkeleton;
  #termsBySkeletonStem;

  /**
   * @param {string[]} spellings the words and compound names that search knows, likeliest first
   * @param {string[]} terms the names in the glossary
   * @param {Record<string, string>} synonyms
   */
  constructor(spellings, terms, synonyms) {
    const termWords = [
      ...terms,
      ...terms.flatMap((name) => name.split(" ")),
      ...Object.keys(synonyms),
    ];
    this.#spellings = [...new Set([...spellings, ...termWords])];
    this.#stems = new Set([...spellings, ...terms].map(stem));
    this.#slang = new Slang(synonyms);
    this.#terms = new Set(terms);
    this.#termWordStems = new Set(termWords.map(stem));
    this.#bySkeleton = firstBy([...termWords, ...spellings], skeleton);
    this.#termsBySkeletonStem = firstBy(termWords, (word) => stem(skeleton(word)));
  }

  /**
   * The query in the site's own words.
   * @param {string} query
   */
  read(query) {
    const pieces = query.toLowerCase().split(/\s+/).filter(Boolean);
    const readings = pieces.map((piece) => this.#readPiece(piece));
    const switched = pieces.map((piece, place) => this.#ifSwitched(piece, readings[place]));
    // One long word in the wrong layout vouches for the short ones beside it.
    const isLayoutWrong = switched.some((other) => other && this.#isSureSwitch(other));
    return joined(
      switched.map((other, place) => {
        if (!other) return readings[place];
        return isLayoutWrong ? other : { ...other, meant: readings[place].meant };
      }),
    );
  }

  /**
   * The reading in the other layout, if it is the likelier one.
   * @param {string} piece
   * @param {Reading} asTyped
   */
  #ifSwitched(piece, asTyped) {
    const other = inOtherLayout(piece);
    // Some letters are punctuation in the wrong layout, and cut a word into scraps.
    const scraps = words(piece).length - words(other).length;
    const toBeat = scraps > 0 ? Infinity : asTyped.cost;
    if (scraps < 0 || toBeat === 0) return null;
    const switched = this.#readPiece(other);
    return switched.guess && switched.cost < toBeat ? switched : null;
  }

  /** @param {Reading} switched */
  #isSureSwitch({ meant, cost }) {
    const { term, other, otherStem } = SURE_FROM.layout;
    const least = this.#termWordStems.has(stem(meant)) ? term : other;
    const isWholeWord = this.#bySkeleton.has(skeleton(meant)) && meant.length >= least;
    return cost === 0 && (isWholeWord || stem(meant).length >= otherStem);
  }

  /** @param {string} piece of a query, with no spaces */
  #readPiece(piece) {
    const parts = words(piece);
    // «pre-processing» is «preprocessing», but «k-fold» is known as it stands.
    const solid = parts.join("");
    const isOneWord = !/\d/.test(piece) && this.#isKnown(solid) && !this.#isKnown(piece);
    const typed = isOneWord ? [solid] : parts;
    const ours = (word) => this.#slang.ours(word) ?? word;
    return joined(
      typed
        .map((word) => this.#readWord(word))
        .map(({ meant, guess, cost }) => ({ meant: ours(meant), guess: ours(guess), cost })),
    );
  }

  /** @param {string} word in any form */
  #isKnown(word) {
    return this.#stems.has(stem(word)) || Boolean(this.#slang.ours(word));
  }

  /**
   * @param {string} typed
   * @returns {Reading}
   */
  #readWord(typed) {
    const isBegun = this.#spellings.some((one) => one.startsWith(typed));
    if (isBegun || FILLERS.has(typed) || /^\d+$/.test(typed)) return surely(typed);
    const isInflected = this.#isKnown(typed);
    // An English word has few forms, so one that the site lacks may be spelt in some other way.
    const respelt = isInflected && !isLatin(typed) ? null : this.#respelt(typed);
    if (respelt || isInflected) return surely(respelt ?? typed);
    const slipped = this.#spellings.find((word) => this.#isSureSlip(typed, word));
    return slipped ? surely(slipped, 1) : this.#guess(typed);
  }

  /**
   * The same word as the site spells it: «конвеер», «кросвалідація», «normalization».
   * @param {string} typed
   */
  #respelt(typed) {
    const { term, termStem, other } = SURE_FROM.spelling;
    const bones = skeleton(typed);
    const word = this.#bySkeleton.get(bones);
    if (word && bones.length >= (this.#terms.has(word) ? term : other)) return word;
    const otherForm = isLatin(typed) ? undefined : this.#termsBySkeletonStem.get(stem(bones));
    return otherForm?.includes("-") || stem(bones).length >= termStem ? otherForm : undefined;
  }

  /** @param {string} typed */
  #guess(typed) {
    let best = { meant: typed, guess: typed, cost: Infinity };
    for (const word of this.#spellings) {
      const cost = typos(typed, word);
      if (cost < best.cost) best = { meant: typed, guess: word, cost };
    }
    return best;
  }

  /**
   * @param {string} typed
   * @param {string} word
   */
  #isSureSlip(typed, word) {
    const { term, wordOfTerm } = SURE_FROM.slip;
    if (typed.length < term || !isSlip(typed, word)) return false;
    if (this.#terms.has(word) || word.includes("_")) return true;
    return this.#termWordStems.has(stem(word)) && typed.length >= wordOfTerm;
  }
}
