"""Блоки звіту у файлі Word."""

from io import BytesIO

from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH as ALIGN
from docx.shared import Inches, Pt
from matplotlib import style
from matplotlib.figure import Figure as Canvas

from konverty.evaluation.report.blocks import Block, Figure, Heading, Source, Table
from konverty.evaluation.report.edges.drawing import PAGE_WIDTH, draw
from konverty.evaluation.report.edges.signature import UNSIGNED, fingerprint
from konverty.evaluation.report.edges.word_styles import PICTURE, SOURCE, blank_document
from konverty.evaluation.report.edges.word_tables import add_table
from konverty.evaluation.report.phrases import TYPESET

TALLEST_FIGURE = 8.5  # inches
# STIX comes with matplotlib and looks like Times.
TYPEFACE = {"font.family": ["STIXGeneral", "DejaVu Sans"], "font.size": 12}


def as_docx(blocks: list[Block], title: str) -> bytes:
    """Складає документ у памʼяті, тож помилка не зіпсує файлу, який уже є."""
    document = blank_document(title)
    for before, block in zip([None, *blocks], blocks, strict=False):
        match block:
            case Heading():
                document.add_heading(block.text, block.level)
            case Table():
                add_table(document, block)
            case Figure():
                add_figure(document, block)
            case Source():
                document.add_paragraph(block.text, SOURCE)
            case str():
                text = document.add_paragraph(block)
                text.paragraph_format.space_before = Pt(12) if isinstance(before, Table) else None
    document.core_properties.identifier = UNSIGNED
    document.core_properties.identifier = fingerprint(packed(document), UNSIGNED)
    return packed(document)


def packed(document: Document) -> bytes:
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def add_figure(document: Document, figure: Figure) -> None:
    with style.context(["default", TYPEFACE]):  # not the dark style of the reader's notebook
        canvas, image = Canvas(), BytesIO()
        draw(figure, canvas, PAGE_WIDTH, TYPESET)
        canvas.savefig(image, format="png", dpi=250)
    holder = document.add_paragraph(style=PICTURE)
    holder.paragraph_format.keep_with_next, holder.paragraph_format.space_before = True, Pt(6)
    height = Inches(min(canvas.get_figheight(), TALLEST_FIGURE))
    holder.add_run().add_picture(image, height=height)._inline.docPr.set("descr", figure.caption)
    caption = document.add_paragraph(figure.caption, "Caption").paragraph_format
    caption.alignment, caption.first_line_indent = ALIGN.CENTER, Pt(0)
    caption.space_before, caption.space_after = Pt(0), Pt(6)
