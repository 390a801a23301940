// The first rows of the files, and what reading cannot get past.

import { button, html } from "../shared/dom.js";
import { download, table } from "./parts.js";

/**
 * @param {{previews: {caption: string, rows: string[][]}[], fault: string}} review
 * @param {import("./intake.js").Upload[]} files
 */
export function filesView({ previews, fault }, [first, ...others]) {
  const parts = previews.map(({ caption, rows }) => table(caption, rows, rows[0].length));
  if (!parts.length) {
    const names = [first, ...others].map(({ name }) => `«${name}»`).join(", ");
    parts.push(html("p", { class: "caption" }, names));
  }
  if (first.isSample) {
    const save = () => download(new Blob([first.bytes], { type: "text/csv" }), first.name);
    const words = "Дані вигадано. Моделі шукають діабет. ";
    parts.push(html("p", { class: "hint" }, words, button("Зберегти зразок", save, "quiet")));
  }
  if (fault) parts.push(html("p", { class: "fault", role: "alert" }, fault));
  return parts;
}
