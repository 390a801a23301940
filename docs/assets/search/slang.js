// Slang and abbreviations, and the site's words for them.

// Case endings only. A stem would be too rough here: «реклама» has the stem of «рекол».
const ENDING = /(?:[аяуюіиыеь]|[оеу]ю|[оеаи]м|ами|[аиы]х|[иіоы]й|о[вї]|ів|ого|ому|ая|ые|s|ed|ing)$/;
const LONGEST_WITHOUT_FORMS = 3; // «лік» is slang, «ліки» is not

/** @param {string} word */
const keyOf = (word) =>
  word.length > LONGEST_WITHOUT_FORMS ? `${word.replace(ENDING, "")}-` : word;

export class Slang {
  #ours;

  /** @param {Record<string, string>} synonyms a reader's word, and ours for it */
  constructor(synonyms) {
    this.#ours = new Map(Object.entries(synonyms).map(([word, ours]) => [keyOf(word), ours]));
  }

  /** @param {string} word in any case */
  ours(word) {
    return this.#ours.get(keyOf(word));
  }
}
