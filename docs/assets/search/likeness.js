// How alike two words are: one word in two spellings, or some typos apart.

import { stem } from "./stem.js";

// In typos: what it costs to match only the start of a word, or to differ in its ending.
const UNFINISHED = 0.5;
const DOUBLED_CONSONANT = /(?![aeiou]|[аеіиоу])(.)\1/g;

/** @type {Map<string, string>} */
const known = new Map();

/**
 * Without what Ukrainian and Russian, or British and American, spell each in its own way.
 * @param {string} word
 */
function roughly(word) {
  if (!known.has(word)) {
    const cyrillic = word.replace(/[иїы]/g, "і").replace(/[єэ]/g, "е");
    const english = cyrillic.replace(/([iy])z(?=[aei])/, "$1s").replace(/(...)our/, "$1or");
    known.set(word, english.replace(/[ʼъ_ -]/g, ""));
  }
  return known.get(word);
}

/** What all spellings of a word share. @param {string} word */
export const skeleton = (word) => roughly(word.replace(DOUBLED_CONSONANT, "$1"));

/**
 * Whether a letter of the word, not the first, was dropped or swapped with the next. Unlike a
 * changed letter, as in «кодування» and «годування», that seldom makes another word.
 * @param {string} typed
 * @param {string} word
 */
export function isSlip(typed, word) {
  const place = [...word].findIndex((letter, index) => letter !== typed[index]);
  if (place < 1) return false;
  const rest = word.slice(place);
  return [rest.slice(1), rest[1] + rest[0] + rest.slice(2)].includes(typed.slice(place));
}

/** @param {string} word */
const typosAllowed = (word) => (/\d/.test(word) || word.length < 4 ? 0 : word.length < 8 ? 1 : 2);

/**
 * The fewest letters added, dropped, changed or swapped that turn `typed` into each start of `word`.
 * @param {string} typed
 * @param {string} word
 * @param {number} limit beyond it the answer is null
 */
function distances(typed, word, limit) {
  let older = [];
  let above = Array.from({ length: word.length + 1 }, (_, length) => length);
  for (let i = 0; i < typed.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < word.length; j++) {
      const isSwap = i && j && typed[i] === word[j - 1] && typed[i - 1] === word[j];
      const changed = above[j] + Number(typed[i] !== word[j]);
      row.push(
        Math.min(changed, above[j + 1] + 1, row[j] + 1, isSwap ? older[j - 1] + 1 : Infinity),
      );
    }
    if (Math.min(...row) > limit) return null;
    [older, above] = [above, row];
  }
  return above;
}

/**
 * How many typos part two words, in whichever form each stands: Infinity if too many for a guess.
 * @param {string} typed
 * @param {string} word
 */
export function typos(typed, word) {
  // Whoever makes two typos still knows how the word begins.
  const most = Math.min(typosAllowed(typed), roughly(typed[0]) === roughly(word[0]) ? 2 : 1);
  const row = distances(roughly(typed), roughly(word), most + 1);
  if (!row) return Infinity;
  const asStart = typed.length > 5 ? Math.min(...row) + UNFINISHED : Infinity;
  const stems = stem(typed).length > 4 ? distances(stem(typed), stem(word), 1) : null;
  const count = Math.min(row.at(-1), asStart, (stems?.at(-1) ?? Infinity) + UNFINISHED);
  return count <= most + UNFINISHED ? count : Infinity;
}
