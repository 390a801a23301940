"""Звіт у Word: аркуш A4, Times New Roman, нумеровані таблиці й рисунок."""

from datetime import UTC, datetime
from io import BytesIO
from itertools import count

import docx
import matplotlib.pyplot as plt
from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH as ALIGN
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Inches, Mm, Pt, RGBColor

from konverty.evaluation.report.blocks import Heading, Picture, Table
from konverty.evaluation.report.drawing import draw_intervals, panel_height
from konverty.evaluation.report.signature import UNSIGNED, fingerprint
from konverty.evaluation.report.wording import Wording

TITLE = "Оцінювання моделей"
PAGE_ROWS = 25  # a table up to this long is kept on one page
TALLEST_FIGURE = 8.5  # inches


def as_docx(wording: Wording) -> bytes:
    """Складає документ у памʼяті, тож помилка не зіпсує файлу, який уже є."""
    document, numbers = blank_document(), count(1)
    document.add_heading(TITLE, 1)
    for block in wording.blocks():
        if isinstance(block, Heading):
            document.add_heading(block.text, 2)
        elif isinstance(block, Table):
            add_table(document, block, next(numbers))
        elif isinstance(block, Picture):
            add_pictures(document, block, wording)
        else:
            document.add_paragraph(block).paragraph_format.space_before = Pt(6)
    document.core_properties.identifier = UNSIGNED
    document.core_properties.identifier = fingerprint(packed(document), UNSIGNED)
    return packed(document)


def packed(document: Document) -> bytes:
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def blank_document() -> Document:
    document = docx.Document()
    about = document.core_properties
    about.title, about.author, about.comments = TITLE, "", ""
    about.created = about.modified = datetime.now(UTC)
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin, page.right_margin = Mm(25), Mm(15)
    page.top_margin = page.bottom_margin = Mm(20)
    for name, size in {"Normal": 12, "Caption": 12, "Heading 1": 14, "Heading 2": 12}.items():
        style = document.styles[name]
        style.element.get_or_add_rPr().clear()  # the template's theme font would win over ours
        style.font.name, style.font.size = "Times New Roman", Pt(size)
        style.font.bold, style.font.color.rgb = name.startswith("Heading"), RGBColor(0, 0, 0)
        style.element.rPr.append(OxmlElement("w:lang", {qn("w:val"): "uk-UA"}))
    return document


def add_table(document: Document, table: Table, number: int) -> None:
    caption = document.add_paragraph(f"Таблиця {number} — {table.caption}", "Caption")
    caption.paragraph_format.keep_with_next, caption.paragraph_format.space_before = True, Pt(12)
    grid = document.add_table(len(table.rows), len(table.rows[0]), "Table Grid")
    lengths = [min(30, max(map(len, column))) + 3 for column in zip(*table.rows, strict=True)]
    widths = [Mm(170 * length / sum(lengths)) for length in lengths]
    for column, width in zip(grid.columns, widths, strict=True):
        column.width = width
    for place, (row, texts) in enumerate(zip(grid.rows, table.rows, strict=True), 1):
        for column, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            cell.width, paragraph = widths[column], cell.paragraphs[0]
            paragraph.add_run(text).bold = place == 1
            paragraph.alignment = ALIGN.LEFT if column < table.names else ALIGN.CENTER
            paragraph.paragraph_format.keep_with_next = place < len(table.rows) <= PAGE_ROWS
    grid.rows[0]._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))  # repeat on each page


def add_pictures(document: Document, picture: Picture, wording: Wording) -> None:
    """Ділить рисунок за метриками, якщо цілий він не вміщається на сторінку."""
    metrics = wording.results.metrics
    on_page = max(1, int(TALLEST_FIGURE / panel_height(wording.results.models)))
    for number, start in enumerate(range(0, len(metrics), on_page), 1):
        caption = f"Рисунок {number} — {picture.caption}"
        add_picture(document, caption, wording, metrics[start : start + on_page])


def add_picture(document: Document, title: str, wording: Wording, metrics: list[str]) -> None:
    with plt.ioff():
        figure, image = draw_intervals(wording, metrics), BytesIO()
        figure.set_figwidth(5.5)
        figure.savefig(image, format="png", dpi=300)
        plt.close(figure)
    paragraph = document.add_paragraph()
    height = Inches(min(figure.get_figheight(), TALLEST_FIGURE))
    paragraph.add_run().add_picture(image, height=height)._inline.docPr.set("descr", title)
    paragraph.paragraph_format.keep_with_next, paragraph.paragraph_format.space_before = (
        True,
        Pt(12),
    )
    caption = document.add_paragraph(title, "Caption")
    paragraph.alignment = caption.alignment = ALIGN.CENTER
