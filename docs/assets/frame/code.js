// Blocks of code: copy buttons, and scrolling by keyboard.

import { copyButton, reachWhenScrolling } from "../shared/boxes.js";

/**
 * What runs when pasted. The reference shows sessions, whose prompts and replies would not.
 * @param {Element} code
 */
function runnableText(code) {
  if (!code.closest(".language-pycon")) return code.textContent;
  const typed = code.textContent.split("\n").filter((line) => /^(>>>|\.\.\.)( |$)/.test(line));
  return typed.map((line) => `${line.slice(">>> ".length)}\n`).join("");
}

/** @param {Element} block */
function addCopyButton(block) {
  const code = block.querySelector("code");
  const button = copyButton(code, () => runnableText(code));
  (block.closest(".script")?.querySelector(".script-bar") ?? block).append(button);
}

document.querySelectorAll(".copyable, .language-sh, .language-pycon").forEach(addCopyButton);
document.querySelectorAll(".scrolls, pre > code").forEach(reachWhenScrolling);
