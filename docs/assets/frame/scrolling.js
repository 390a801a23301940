/**
 * Scrolls a sidebar to the entry, unless it is in sight. `scrollIntoView` would move the page too.
 * @param {Element} entry
 */
export function keepInSight(entry) {
  const sidebar = entry.closest(".md-sidebar__scrollwrap");
  const [inner, outer] = [entry, sidebar].map((element) => element.getBoundingClientRect());
  const margin = outer.height / 8;
  const isInSight = inner.top >= outer.top + margin && inner.bottom <= outer.bottom - margin;
  if (inner.height && !isInSight) sidebar.scrollTop += inner.top - outer.top - outer.height / 2;
}

/** Whatever its scroll margin, Firefox takes a link under the header for one in sight. */
function uncoverFocus() {
  const top = document.querySelector("article :focus")?.getBoundingClientRect().top;
  const clear = document.querySelector("header").offsetHeight + 8;
  if (top < clear) scrollBy(0, top - clear);
}

addEventListener("keydown", ({ key }) => key === "Tab" && requestAnimationFrame(uncoverFocus));
