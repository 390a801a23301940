// An answer of the engine as elements. Material styles their classes.

const root = new URL("../../", import.meta.url);

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {string[]} pieces plain text and matches in turn
 */
const marked = (tag, pieces) =>
  element(tag, "", ...pieces.map((text, place) => (place % 2 ? element("mark", "", text) : text)));

/**
 * A link that tells hit.js, on the page it leads to, which words were found.
 * @param {import("./engine.js").Hit} hit
 * @param {Node} [pageTitle]
 */
function link({ location, title, text, found }, pageTitle) {
  const address = new URL(location, root);
  if (found.length) address.searchParams.set("h", found.join(" "));
  const card = element("div", "md-search-result__article md-typeset");
  if (pageTitle) card.append(element("div", "md-search-result__icon"), pageTitle);
  if (address.hash || !pageTitle) card.append(marked("h2", title));
  card.append(marked("p", text));
  return Object.assign(element("a", "md-search-result__link", card), { href: address.href });
}

/** @param {import("./engine.js").Result} result */
function resultItem({ title, part, hits: [best, ...others] }) {
  const pageTitle = marked("h1", title);
  if (part) pageTitle.append(" ", element("small", "", part));
  const item = element("li", "md-search-result__item", link(best, pageTitle));
  if (!others.length) return item;
  const label = element("div", "", `Ще розділів на цій сторінці: ${others.length}`);
  const more = element("details", "md-search-result__more", element("summary", "", label));
  const fill = () => more.append(...others.map((hit) => link(hit)));
  more.addEventListener("click", fill, { once: true });
  item.append(more);
  return item;
}

/**
 * A doubtful correction, which is searched for only if the reader takes it.
 * @param {string} offer
 * @param {(query: string) => void} searchFor
 */
function offerItem(offer, searchFor) {
  const question = marked("h1", ["Можливо, ти шукаєш «", offer, "»?"]);
  const card = element("div", "md-search-result__article md-typeset", question);
  const choice = element("a", "md-search-result__link", card);
  choice.setAttribute("href", `?${new URLSearchParams({ q: offer })}`);
  choice.dataset.offer = "";
  choice.addEventListener("click", (event) => {
    event.preventDefault();
    event.stopPropagation(); // any other link closes the box
    searchFor(offer);
  });
  return element("li", "md-search-result__item", choice);
}

/** @typedef {ReturnType<import("./engine.js").Engine["search"]>} Answer */

/** The status line, which a screen reader also speaks. @param {Answer} answer */
export function summary({ results, instead, offer }) {
  const count = results.length ? `Знайдено сторінок: ${results.length}` : "Нічого не знайдено";
  const sentences = [instead && `Натомість шукали «${instead}»`, count, offer && "Є схоже слово"];
  return sentences.filter(Boolean).join(". ");
}

/**
 * @param {Answer} answer
 * @param {(query: string) => void} searchFor
 */
export const items = ({ results, offer }, searchFor) => [
  ...(offer ? [offerItem(offer, searchFor)] : []),
  ...results.map(resultItem),
];
