// Takes files from the picker or from a drop, and refuses at once those that are not for the page.

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>, isSample?: boolean}} Upload */

/**
 * @param {File[]} files
 * @param {HTMLInputElement} input It states the limits.
 */
function refusalOf(files, input) {
  const suffixes = input.accept.split(",");
  const stranger = files.find(({ name }) => !suffixes.some((x) => name.toLowerCase().endsWith(x)));
  if (stranger) return `«${stranger.name}» — не таблиця. Потрібен файл CSV, XLSX, XLS чи ODS.`;
  const twin = files.find(({ name }, place) => files.findIndex((x) => x.name === name) < place);
  if (twin) return `Кілька файлів звуться «${twin.name}». Перейменуй їх за моделями.`;
  const limit = Number(input.dataset.megabytes);
  if (files.reduce((sum, { size }) => sum + size, 0) <= limit * 1e6) return "";
  const what = files.length > 1 ? "Ці файли разом більші" : `Файл «${files[0].name}» більший`;
  return `${what} за ${limit}\u00a0МБ. Для такої таблиці візьми скрипт, що нижче на сторінці.`;
}

/** Read at once, since the reader may go on to mend the file. @param {File} file */
const read = async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });

/**
 * Gives the button that picks files.
 * @param {HTMLElement} element
 * @param {object} handlers
 * @param {(files: Upload[]) => void} handlers.onFiles
 * @param {() => void} handlers.onSample
 * @param {(reason: string) => void} handlers.onRefusal
 */
export function watchForFiles(element, { onFiles, onSample, onRefusal }) {
  const input = element.querySelector("input");
  const [pick, sample] = element.querySelectorAll("button");

  /** @param {File[]} files */
  async function take(files) {
    if (!files.length) return;
    const refusal = refusalOf(files, input);
    const uploads = !refusal && (await Promise.all(files.map(read)).catch(() => null));
    input.value = ""; // or the same file, once mended, could not be picked again
    if (uploads) onFiles(uploads);
    else onRefusal(refusal || "Файл не відкривається. Збережи його ще раз і обери знову.");
  }

  pick.addEventListener("click", () => input.click());
  sample.addEventListener("click", onSample);
  pick.disabled = sample.disabled = false;
  input.addEventListener("change", () => take([...input.files]));
  // Anywhere on the page: a file dropped beside the zone would replace the page and its answers.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      element.toggleAttribute("data-dragging", type === "dragover");
      if (type !== "drop") return;
      element.scrollIntoView({ block: "start" });
      take([...event.dataTransfer.files]);
    });
  }
  return pick;
}
