"""Read a saved Word report as a supervisor does: text, captions and tables, in order."""

import re

import docx


class Saved:
    def __init__(self, path):
        self.word = docx.Document(path)
        self.paragraphs = [paragraph.text for paragraph in self.word.paragraphs if paragraph.text]
        self.text = "\n".join(self.paragraphs)
        captions = [text for text in self.paragraphs if text.startswith("Таблиця ")]
        self.tables = {
            caption.partition(" — ")[2]: [[cell.text for cell in row.cells] for row in table.rows]
            for caption, table in zip(captions, self.word.tables, strict=True)
        }
        self.figures = [x.partition(" — ")[2] for x in self.paragraphs if x.startswith("Рисунок ")]

    def section(self, title):
        """The text under a heading."""
        words, is_inside = [], False
        for paragraph in self.word.paragraphs:
            if paragraph.style.name.startswith("Heading"):
                is_inside = paragraph.text.endswith(title)
            elif is_inside:
                words.append(paragraph.text)
        return " ".join(words)

    def unmentioned(self):
        """Tables and figures that no earlier sentence refers to by number."""
        found = []
        for place, text in enumerate(self.paragraphs):
            if caption := re.match(r"(Табл|Рису)\w+ ([\d.]+) — ", text):
                before = " ".join(self.paragraphs[:place])
                lists = re.findall(rf"{caption[1].lower()}\w+ ((?:\d[\d.]*(?:, | і )?)+)", before)
                if caption[2] not in re.findall(r"\d+(?:\.\d+)?", " ".join(lists)):
                    found.append(text)
        return found


def shows(cell, value):
    """Whether the cell's first number is this value, rounded to as many digits as it has."""
    written = cell.split("\n")[0]
    rounding = 0.5 * 10 ** -len(written.partition(",")[2])
    return abs(float(written.replace(",", ".").replace("−", "-")) - value) <= rounding + 1e-12
