"""Звіт як розділ дипломної роботи: повні речення, нумеровані таблиці, рисунки й джерела."""

from konverty.evaluation.report.blocks import Block, Heading
from konverty.evaluation.report.document.closing import conclusion, limits
from konverty.evaluation.report.document.data import data
from konverty.evaluation.report.document.findings import findings
from konverty.evaluation.report.document.method import method
from konverty.evaluation.report.document.numbering import Numbering
from konverty.evaluation.report.results import Results

TITLE = "Оцінювання моделей"


def document(results: Results, chapter: int | None) -> list[Block]:
    """Складає розділ. Якщо відомий його номер, з нього починаються всі інші номери."""
    numbering = Numbering(chapter)
    sections: dict[str, list[Block]] = {
        "Дані": [*data(results)],
        "Метод": [*method(results, numbering)],
        "Результати": [*findings(results, numbering)],
        "Висновок": [*conclusion(results)],
        "Обмеження": [*limits(results)],
    }
    blocks: list[Block] = [Heading(f"{chapter} {TITLE}" if chapter else TITLE, level=1)]
    for place, (title, section) in enumerate(sections.items(), 1):
        blocks += [Heading(f"{chapter}.{place} {title}" if chapter else title), *section]
    blocks += [Heading("Джерела"), *numbering.sources()]
    return [block for block in blocks if block]
