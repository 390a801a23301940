// Ranks pages for a query: BM25 over their sections, with titles and glossary topics first.

import { Lexicon } from "./lexicon.js";
import { Numbered, withBareNumbers } from "./numbered.js";
import { Speller } from "./spelling.js";
import { stem } from "./stem.js";
import { hitIn, teaser } from "./teaser.js";
import { Topics, pageOf } from "./topics.js";
import { keywords, withParts, words } from "./words.js";

/**
 * @typedef {{location: string, title: string, text: string, code: string}} Section
 * @typedef {import("./topics.js").Topic} Topic
 * @typedef {import("./topics.js").Lead} Lead
 * @typedef {object} Term a word of the query
 * @property {Map<string, number>} matches the stems that it matches, and how well
 * @property {Map<Section, number>} counts its weighted count in each section
 * @property {number} weight how much it says about what is sought
 * @typedef {ReturnType<typeof hitIn>} Hit
 * @typedef {{title: string[], part: string, hits: Hit[]}} Result a page, with its best section first
 */

const FIELD_WEIGHTS = { title: 4, text: 1, code: 0.4 };
const SUMMARY_WEIGHT = 2;
// «вистачить» is a rare word, but no page is about it.
const INCIDENTAL_WEIGHT = 0.4;
// The glossary and the reference hold nearly every word, so a match there says less.
const LONG_LIST = { sections: 20, weight: 0.5 };
const PAGE_TITLE_BONUS = 1.5;
const SECTION_TITLE_BONUS = 0.3;
const COMPOUND = /\p{L}+(?:-\p{L}+)+/gu;

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * The mean over the terms, each with its weight.
 * @param {Term[]} terms
 * @param {(term: Term) => number} value
 */
const mean = (terms, value) =>
  sum(terms.map((term) => term.weight * value(term))) /
  (sum(terms.map((term) => term.weight)) || 1);

/** Whether the query holds the whole title. @type {(title: string, terms: Term[]) => boolean} */
const isAskedFor = (title, terms) =>
  keywords(title).every((word) => terms.some(({ matches }) => matches.get(stem(word)) === 1));

/** @type {(text: string, other: string) => string | null} */
const ifDifferent = (text, other) => (String(words(text)) === String(words(other)) ? null : text);

/** @param {Result[]} results */
function firstOfEachPage(results) {
  const pages = results.map(({ hits }) => pageOf(hits[0]));
  return results.filter((_, place) => pages.indexOf(pages[place]) === place);
}

export class Engine {
  /** @type {Map<string, Map<Section, number>>} each stem, with its weighted count in each section */
  #postings = new Map();
  /** @type {Map<string, Section[]>} each page's sections; the first is its opening */
  #pages = new Map();
  /** @type {Map<string, Section>} what each page is about: it ranks the page, but is never shown */
  #summaries = new Map();
  #lexicon;
  #numbered;
  #speller;
  #parts;
  #topics;
  #sectionCount;
  #meanLength;

  /**
   * @param {object} index from sitebuild/publish/search.py
   * @param {Section[]} index.docs
   * @param {Record<string, string>} index.parts the part of the menu that each page is in
   * @param {Record<string, string>} index.summaries each page's description
   * @param {Topic[]} index.topics the glossary's terms, the main name first
   * @param {Topic[]} index.questions
   * @param {Record<string, string>} index.synonyms
   * @param {Record<string, string[]>} index.translations
   * @param {Record<string, string>} index.entries the reference's names, and where each is described
   * @param {import("./numbered.js").Series[]} index.series
   * @param {Record<string, number>} index.ordinals
   * @param {Record<string, number>} index.cardinals
   */
  constructor(index) {
    const { docs, parts, summaries, topics, questions, synonyms, translations, entries } = index;
    this.#parts = parts;
    this.#topics = new Topics(topics, questions, entries);
    this.#sectionCount = docs.length;
    this.#meanLength = sum(docs.map((section) => section.text.length)) / docs.length;
    /** @type {Map<string, number>} */
    const frequencies = new Map();
    for (const section of docs) {
      this.#pages.set(pageOf(section), [...(this.#pages.get(pageOf(section)) ?? []), section]);
      for (const [field, weight] of Object.entries(FIELD_WEIGHTS)) {
        const found = words(section[field]).flatMap(withParts);
        for (const word of found) this.#count(stem(word), section, weight);
        for (const word of [...found, ...(section[field].toLowerCase().match(COMPOUND) ?? [])])
          frequencies.set(word, (frequencies.get(word) ?? 0) + weight);
      }
    }
    for (const [page, [opening]] of this.#pages) {
      const summary = { location: page, title: "", text: summaries[page], code: "" };
      this.#summaries.set(page, summary);
      for (const word of [...words(summary.text), ...this.#topics.wordsLeadingTo(page)])
        this.#count(stem(word), summary, SUMMARY_WEIGHT);
      // «практика стратифікація» finds the chapter, not the theory.
      for (const word of words(parts[page])) this.#count(stem(word), opening, FIELD_WEIGHTS.text);
    }
    const spellings = [...frequencies.keys()].sort(
      (a, b) => frequencies.get(b) - frequencies.get(a),
    );
    this.#lexicon = new Lexicon(spellings, translations);
    this.#numbered = new Numbered(index.series, index.ordinals, index.cardinals, this.#lexicon);
    const unprinted = [
      ...this.#numbered.words,
      ...this.#topics.questionWords,
      ...Object.values(summaries).flatMap(words),
      ...Object.keys(translations),
    ];
    this.#speller = new Speller([...spellings, ...unprinted], this.#topics.termNames, synonyms);
  }

  /**
   * The pages found, best first; what was searched for `instead`, if that is not what was typed;
   * and a doubtful correction to `offer`.
   * @param {string} asTyped
   */
  search(asTyped) {
    const query = withBareNumbers(asTyped);
    const { meant, guess } = this.#speller.read(query);
    const typed = this.#terms(meant);
    const entry = this.#topics.entry(query) ?? this.#topics.entry(meant);
    const ranked = this.#rank(typed, [entry ?? [], this.#topics.leads(typed)].flat());
    const things = this.#numbered.namedIn(meant).map((thing) => this.#resultFor(thing));
    const results = firstOfEachPage([...things, ...ranked]);
    return { results, instead: ifDifferent(meant, query), offer: ifDifferent(guess, meant) };
  }

  /**
   * @param {Term[]} typed
   * @param {Lead[]} leads the strongest first
   */
  #rank(typed, leads) {
    // «overfitting» also finds the pages that say it in Ukrainian.
    const translations = this.#topics.translations(typed).map((name) => this.#terms(name));
    const pages = [...this.#pages].map(([page, sections]) => {
      const lead = leads.find((one) => pageOf(one) === page);
      const [best] = [typed, ...translations]
        .map((terms) => ({ terms, score: this.#pageScore(page, terms) }))
        .sort((a, b) => b.score - a.score);
      // Whichever reading ranks the page, the reader is shown their own words if it has them.
      const hasTyped = typed.every(({ counts }) => sections.some((one) => counts.has(one)));
      const terms = hasTyped ? typed : best.terms;
      return { sections, lead, terms, score: best.score + (lead?.bonus ?? 0) };
    });
    return pages
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ sections, terms, lead, score }) => {
        const isDecisive = lead?.bonus > score / 2;
        return this.#result(sections, terms, isDecisive ? lead : null);
      });
  }

  /**
   * @param {string} key
   * @param {Section} section
   * @param {number} weight
   */
  #count(key, section, weight) {
    if (!this.#postings.has(key)) this.#postings.set(key, new Map());
    const counts = this.#postings.get(key);
    counts.set(section, (counts.get(section) ?? 0) + weight);
  }

  /**
   * @param {string} text
   * @returns {Term[]}
   */
  #terms(text) {
    return keywords(text).map((word) => {
      const matches = this.#lexicon.matches(word);
      const counts = new Map();
      for (const [key, weight] of matches) {
        for (const [section, count] of this.#postings.get(key) ?? []) {
          counts.set(section, (counts.get(section) ?? 0) + weight * count);
        }
      }
      const rarity = Math.log(1 + this.#sectionCount / (counts.size + 1));
      const isSubject = [...this.#summaries.values()].some((summary) => counts.has(summary));
      return { matches, counts, weight: rarity * (isSubject ? 1 : INCIDENTAL_WEIGHT) };
    });
  }

  /**
   * @param {Section} section
   * @param {Term[]} terms
   */
  #sectionScore(section, terms) {
    const damping = 1.2 * (0.5 + (0.5 * section.text.length) / this.#meanLength);
    return mean(terms, ({ counts }) => {
      const count = counts.get(section) ?? 0;
      return count / (count + damping);
    });
  }

  /**
   * @param {string} page
   * @param {Term[]} terms
   */
  #pageScore(page, terms) {
    const summary = this.#summaries.get(page);
    const sections = [...this.#pages.get(page), summary];
    const total = ({ counts }) => sum(sections.map((section) => counts.get(section) ?? 0));
    const title = words(sections[0].title).flatMap(withParts).map(stem);
    const inTitle = mean(terms, ({ matches }) =>
      Math.max(0, ...title.map((key) => matches.get(key) ?? 0)),
    );
    const inBestSection = Math.max(
      ...sections.map((section) => this.#sectionScore(section, terms)),
    );
    const throughout = mean(terms, (term) => total(term) / (total(term) + 8));
    const coverage = mean(terms, (term) => Number(total(term) > 0));
    const inSummary = mean(terms, ({ counts }) => Number(counts.has(summary)));
    const score = (PAGE_TITLE_BONUS * inTitle + inSummary + inBestSection + throughout) * coverage;
    return sections.length > LONG_LIST.sections ? LONG_LIST.weight * score : score;
  }

  /**
   * @param {import("./numbered.js").Thing} thing
   * @returns {Result}
   */
  #resultFor({ location, title, marks }) {
    const sections = this.#pages.get(pageOf({ location }));
    const own = marks ? null : sections.find((section) => section.location === location);
    const hit = hitIn({ location, title, text: own?.text ?? "", code: "" }, () => -1);
    return {
      title: [sections[0].title],
      part: this.#parts[sections[0].location],
      hits: [{ ...hit, found: words(marks ?? "") }],
    };
  }

  /**
   * @param {Section[]} sections
   * @param {Term[]} terms
   * @param {Lead | null} lead what brought the page up, if not its own words
   * @returns {Result}
   */
  #result(sections, terms, lead) {
    const [opening] = sections;
    const score = (section) => {
      const isNamed = section !== opening && isAskedFor(section.title, terms);
      const own = this.#sectionScore(section, terms) + (isNamed ? SECTION_TITLE_BONUS : 0);
      if (section.location !== lead?.location) return own;
      // A question leads to its answer in any words. A term's section must have a word to mark.
      return own + Number(lead.isQuestion || (own > 0 && section !== opening));
    };
    const matching = sections.filter((one) => score(one) > 0).sort((a, b) => score(b) - score(a));
    const termOf = (word) =>
      terms.findIndex(({ matches }) => withParts(word).some((part) => matches.has(stem(part))));
    return {
      title: teaser(opening.title, termOf, Infinity),
      part: this.#parts[opening.location],
      hits: (matching.length ? matching : [opening]).map((section) => hitIn(section, termOf)),
    };
  }
}
