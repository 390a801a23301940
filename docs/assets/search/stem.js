// What the forms of a word have in common. A stem is only a key, and need not be readable.

const SHORTEST = 3;
const VOWELS = "аеєиіїоуюя";
const CONSONANT = `[^${VOWELS}]`;

// Endings are cut one piece after another. So it does no harm that «гістограм» looks as if it had
// the ending of «тестам»: «гістограмою» loses those letters too.
const PIECES = [
  /(?:[ауяю]ва|[аиіїяуюеє]т|[аеєиіїоя]м|[аиіїя]х|[еєіїо]в)$/,
  new RegExp(`[${VOWELS}ьйʼ]$`),
];
const OUTERMOST = [/(?:с[яь]|[ое]го)$/];
const DOUBLED = /(\p{L})\1$/u;
// The last vowel changes or drops out: «витік» and «витоку», «вибірок» and «вибірка».
const UNSTEADY_VOWEL = new RegExp(`(${CONSONANT})[еіо](${CONSONANT}|ст)$`);
// In so short a stem the vowel is all that tells «пік» from «поки», so these few are named.
const UNSTEADY_ROOTS = new Set(["рік", "бік", "хід", "рід", "дім", "ніч", "кіт"]);

/**
 * The word without the first of the endings that it has, if enough is left.
 * @param {string} word
 * @param {RegExp[]} endings
 */
const cut = (word, endings) =>
  endings
    .map((ending) => word.replace(ending, ""))
    .find((rest) => rest !== word && rest.length >= SHORTEST);

/** @param {string} word */
function ukrainian(word) {
  let stem = cut(word, OUTERMOST) ?? word;
  for (let rest = stem; rest; rest = cut(stem, PIECES)) stem = rest.replace(DOUBLED, "$1");
  // «учитися» is «вчитися», «ознаці» is «ознака», and «порозі» is «порогу».
  stem = stem
    .replace(/^у(?=..)/, "в")
    .replace(/ц$/, "к")
    .replace(/з$/, "г");
  if (stem.length > SHORTEST) return stem.replace(UNSTEADY_VOWEL, "$1$2");
  return UNSTEADY_ROOTS.has(stem) ? stem.replace("і", "о") : stem;
}

/** @param {string} word */
function english(word) {
  return word
    .replace(/([iy])z(?=[aei])/, "$1s")
    .replace(/(...)our/, "$1or")
    .replace(/(..)ies$/, "$1y")
    .replace(/(..[^s])s$/, "$1")
    .replace(/isation$/, "ise")
    .replace(/(....)(?:ing|ed|e)$/, "$1")
    .replace(DOUBLED, "$1");
}

/** @type {Map<string, string>} */
const known = new Map();

/** @param {string} word in lower case */
export function stem(word) {
  if (!known.has(word)) {
    // Spelt with Ukrainian letters, a Russian word loses its endings by the same rules.
    const spelt = word.replace(/ы/g, "и").replace(/[эё]/g, "е").replace(/ъ/g, "ʼ");
    const rules = /^[a-z]+$/.test(word)
      ? english
      : /^[а-яєіїґʼ]+$/.test(spelt)
        ? ukrainian
        : String;
    known.set(word, rules(spelt));
  }
  return known.get(word);
}
