"""Порожній документ за ДСТУ 3008:2015: аркуш, шрифт, інтервали й номер сторінки."""

from datetime import UTC, datetime

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH as ALIGN
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from konverty.evaluation.report.layout import TEXT_WIDTH

INDENT = Mm(12.5)
# Named styles keep their look when the section is pasted into a thesis with another «Normal».
CELL, PICTURE, SOURCE = "Table Text", "Figure", "Bibliography"
STYLES: dict[str, dict[str, object]] = {
    "Normal": {"alignment": ALIGN.JUSTIFY, "widow_control": True},
    "Heading 1": {"alignment": ALIGN.CENTER, "first_line_indent": 0, "space_after": Pt(12)},
    "Heading 2": {"alignment": ALIGN.LEFT, "space_before": Pt(12), "space_after": Pt(6)},
    "Caption": {"alignment": ALIGN.LEFT, "space_before": Pt(12)},
    "Header": {"alignment": ALIGN.RIGHT, "first_line_indent": 0, "line_spacing": 1},
    SOURCE: {"alignment": ALIGN.LEFT},
    PICTURE: {"alignment": ALIGN.CENTER, "first_line_indent": 0, "line_spacing": 1},
    CELL: {"first_line_indent": 0, "line_spacing": 1, "space_before": Pt(2), "space_after": Pt(2)},
}
USUAL = {"line_spacing": 1.5, "first_line_indent": INDENT, "space_before": 0, "space_after": 0}


def blank_document(title: str) -> Document:
    document = docx.Document()
    about = document.core_properties
    about.title, about.author, about.comments = title, "", ""
    about.created = about.modified = datetime.now(UTC)
    # The template asks for Word 2010, which newer ones open in compatibility mode.
    for mode in document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        mode.set(qn("w:val"), "15")
    for name, layout in STYLES.items():
        set_style(document, name, {**USUAL, **layout})
    set_page(document)
    return document


def set_style(document: Document, name: str, layout: dict[str, object]) -> None:
    styles = document.styles
    style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    style.element.get_or_add_rPr().clear()  # the template's theme font would win over ours
    font = style.font
    font.name, font.size = "Times New Roman", Pt(12 if name == CELL else 14)
    font.bold, font.all_caps = name.startswith("Heading"), name == "Heading 1"
    font.color.rgb = RGBColor(0, 0, 0)
    style.element.rPr.append(OxmlElement("w:lang", {qn("w:val"): "uk-UA"}))
    for option, value in layout.items():
        setattr(style.paragraph_format, option, value)


def set_page(document: Document) -> None:
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin, page.right_margin = Mm(25), Mm(210 - 25 - TEXT_WIDTH)
    page.top_margin = page.bottom_margin = Mm(20)
    page.header_distance = Mm(10)
    number = OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
    header = page.header.paragraphs[0]
    number.append(header.add_run("1").element)
    header._p.append(number)
