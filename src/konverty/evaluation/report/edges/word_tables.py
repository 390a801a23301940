"""Таблиця у Word."""

from docx.document import Document
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT as VERTICAL
from docx.enum.text import WD_ALIGN_PARAGRAPH as ALIGN
from docx.oxml import OxmlElement
from docx.shared import Mm, Pt

from konverty.evaluation.report.blocks import Table
from konverty.evaluation.report.edges.word_styles import CELL
from konverty.evaluation.report.layout import layout

PAGE_ROWS = 16  # a table up to this long is kept on one page


def add_table(document: Document, table: Table) -> None:
    document.add_paragraph(table.caption, "Caption").paragraph_format.keep_with_next = True
    grid = document.add_table(len(table.rows), len(table.rows[0]), "Table Grid")
    grid.autofit = False
    size, widths, _ = layout(table)
    for column, width in zip(grid.columns, widths, strict=True):
        column.width = Mm(width)
    style = document.styles[CELL]
    for place, (row, texts) in enumerate(zip(grid.rows, table.rows, strict=True), 1):
        row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
        for column, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            cell.width, cell.vertical_alignment = Mm(widths[column]), VERTICAL.CENTER
            paragraph = cell.paragraphs[0]
            paragraph.style = style
            run = paragraph.add_run(text)
            run.bold, run.font.size = place == 1, Pt(size)
            paragraph.alignment = ALIGN.LEFT if column < table.names else ALIGN.CENTER
            is_short = place < len(table.rows) <= PAGE_ROWS
            paragraph.paragraph_format.keep_with_next = place == 1 or is_short
    grid.rows[0]._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))  # repeat on each page
