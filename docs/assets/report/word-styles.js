// The sheet and the styles of ДСТУ 3008:2015, as in konverty/evaluation/report/edges/word_styles.py.

/** Word measures in twentieths of a point. @param {number} length */
export const mm = (length) => Math.round((length * 1440) / 25.4);
/** @param {number} length */
export const pt = (length) => 20 * length;

export const PAGE = {
  size: { width: mm(210), height: mm(297) },
  margin: { left: mm(25), right: mm(15), top: mm(20), bottom: mm(20), header: mm(10) },
};

const TEXT = { font: "Times New Roman", size: 28, color: "000000", language: { value: "uk-UA" } };

/**
 * @param {"both" | "left" | "center" | "right"} alignment
 * @param {{before?: number, after?: number, lines?: number, indent?: number}} [spacing]
 */
function layout(alignment, { before = 0, after = 0, lines = 1.5, indent = 12.5 } = {}) {
  const lineRule = /** @type {const} */ ("auto");
  const spacing = { before: pt(before), after: pt(after), line: 240 * lines, lineRule };
  return { alignment, spacing, indent: { firstLine: mm(indent) }, widowControl: true };
}

/** @type {(name: string, paragraph: object, run?: object) => import("docx").IParagraphStyleOptions} */
const style = (name, paragraph, run = {}) => ({
  id: name.replace(" ", ""),
  name,
  paragraph,
  run: { ...TEXT, ...run },
  quickFormat: true,
});

/** @type {import("docx").IStylesOptions} */
export const STYLES = {
  default: {
    document: { run: TEXT },
    heading1: {
      paragraph: { ...layout("center", { indent: 0, after: 12 }), keepNext: true, outlineLevel: 0 },
      run: { ...TEXT, bold: true, allCaps: true },
    },
    heading2: {
      paragraph: { ...layout("left", { before: 12, after: 6 }), keepNext: true, outlineLevel: 1 },
      run: { ...TEXT, bold: true },
    },
  },
  // Named styles keep their look when the section is pasted into a thesis with another «Normal».
  paragraphStyles: [
    style("Normal", layout("both")),
    style("Caption", layout("left", { before: 12 })),
    style("Header", layout("right", { indent: 0, lines: 1 })),
    style("Bibliography", layout("left")),
    style("Figure", layout("center", { indent: 0, lines: 1, before: 6 })),
    style("Table Text", layout("left", { indent: 0, lines: 1, before: 2, after: 2 }), { size: 24 }),
  ],
};
