// The report's blocks in a Word file. Python has chosen the words, the type sizes and the widths.

import { drawFigure } from "./figure.js";
import { mm, PAGE, pt, STYLES } from "./word-styles.js";

/** @typedef {typeof import("docx")} Docx */

const PAGE_ROWS = 16; // a table up to this long is kept on one page
const [WIDEST, TALLEST] = [6.4 * 96, 8.5 * 96]; // a figure, in CSS pixels
const SHARPNESS = 250 / 96;
const TYPE = { family: '"Times New Roman", "Liberation Serif", serif', size: 16 };

/**
 * @param {Docx} docx
 * @param {{caption: string, rows: string[][], names: number, size: number, widths: number[]}} block
 */
function table(docx, { caption, rows, names, size, widths }) {
  const columnWidths = widths.map(mm);
  const grid = rows.map((texts, place) => {
    const keepNext = !place || (place + 1 < rows.length && rows.length <= PAGE_ROWS);
    const cells = texts.map((cell, column) => {
      const look = { bold: !place, size: 2 * size };
      const children = cell
        .split("\n")
        .map((text, line) => new docx.TextRun({ text, ...look, break: line && 1 }));
      const alignment = column < names ? "left" : "center";
      return new docx.TableCell({
        children: [new docx.Paragraph({ style: "TableText", alignment, keepNext, children })],
        width: { size: columnWidths[column], type: "dxa" },
        verticalAlign: "center",
      });
    });
    return new docx.TableRow({
      children: cells,
      cantSplit: true,
      tableHeader: !place || undefined,
    });
  });
  const width = { size: columnWidths.reduce((sum, one) => sum + one), type: docx.WidthType.DXA };
  const margins = { left: mm(1.9), right: mm(1.9) };
  return [
    new docx.Paragraph({ text: caption, style: "Caption", keepNext: true }),
    new docx.Table({ rows: grid, columnWidths, width, margins, layout: "fixed" }),
  ];
}

/** Older Word and Google Docs show no SVG. @param {SVGSVGElement} drawing */
async function asPng(drawing) {
  const source = new XMLSerializer().serializeToString(drawing);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width * SHARPNESS, image.height * SHARPNESS];
  const brush = canvas.getContext("2d");
  brush.fillStyle = "#fff";
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return { data: await png.arrayBuffer(), width: image.width, height: image.height };
}

/**
 * @param {Docx} docx
 * @param {any} block
 */
async function figure(docx, block) {
  const { data, width, height } = await asPng(drawFigure(block, WIDEST, TYPE));
  const scale = Math.min(1, WIDEST / width, TALLEST / height);
  const picture = new docx.ImageRun({
    type: "png",
    data,
    transformation: { width: scale * width, height: scale * height },
    altText: { name: "Рисунок", description: block.caption },
  });
  const under = { indent: { firstLine: 0 }, spacing: { before: 0, after: pt(6) } };
  return [
    new docx.Paragraph({ style: "Figure", keepNext: true, children: [picture] }),
    new docx.Paragraph({ text: block.caption, style: "Caption", alignment: "center", ...under }),
  ];
}

/**
 * @param {Docx} docx
 * @param {any} block
 * @param {any} before
 */
function parts(docx, block, before) {
  const { kind, text, level } = block;
  if (kind === "Table") return table(docx, block);
  if (kind === "Figure") return figure(docx, block);
  const style = { Heading: `Heading${level}`, Source: "Bibliography" }[kind] ?? "Normal";
  const spacing = style === "Normal" && before?.kind === "Table" ? { before: pt(12) } : undefined;
  return [new docx.Paragraph({ text, style, spacing })];
}

/**
 * @param {Docx} docx
 * @param {import("./result.js").Report} report
 */
export async function asWord(docx, { title, blocks }) {
  const children = [];
  for (const [place, block] of blocks.entries()) {
    children.push(...(await parts(docx, block, blocks[place - 1])));
  }
  const number = new docx.TextRun({ children: [docx.PageNumber.CURRENT] });
  const header = new docx.Header({
    children: [new docx.Paragraph({ style: "Header", children: [number] })],
  });
  const document = new docx.Document({
    title,
    creator: " ", // an empty one would become "Un-named"
    lastModifiedBy: " ",
    compatibility: { version: 15 },
    styles: STYLES,
    sections: [{ properties: { page: PAGE }, headers: { default: header }, children }],
  });
  return docx.Packer.toBlob(document);
}
