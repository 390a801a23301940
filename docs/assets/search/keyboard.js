// A query typed in the wrong keyboard layout.

// The same keys in both layouts. The last four are for the Russian one.
const LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`s']`";
const CYRILLIC = "йцукенгшщзхїфівапролджєячсмитьбюʼыэъё";

/** @param {string} text */
export function inOtherLayout(text) {
  const [from, to] = /[a-z]/.test(text) ? [LATIN, CYRILLIC] : [CYRILLIC, LATIN];
  return [...text].map((key) => to[from.indexOf(key)] ?? key).join("");
}
