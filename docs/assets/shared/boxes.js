// What boxes of code and wide tables need: a copy button, and scrolling by keyboard.

/**
 * @param {Element} code
 * @param {() => string} text
 */
export function copyButton(code, text = () => code.textContent) {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "copy";
  button.textContent = "Копіювати";
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Скопійовано";
    } catch {
      getSelection().selectAllChildren(code);
      button.textContent = "Виділено: скопіюй вручну";
    }
    setTimeout(() => (button.textContent = "Копіювати"), 2500);
  });
  return button;
}

const overflow = new ResizeObserver((entries) => {
  const scrolling = entries.map(({ target }) => target.scrollWidth > target.clientWidth);
  entries.forEach(({ target }, place) => {
    if (scrolling[place]) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  });
});

/**
 * A box that scrolls sideways must be reachable by keyboard; one that fits should not be a stop.
 * @template {Element} Box
 * @param {Box} box
 */
export function reachWhenScrolling(box) {
  overflow.observe(box);
  return box;
}
