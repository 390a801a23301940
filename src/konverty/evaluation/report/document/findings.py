"""Підрозділ «Результати». Кожній таблиці передує речення, яке її згадує."""

from collections.abc import Iterator, Mapping

from konverty.evaluation.intervals.breakdown import OF_A_CLASS
from konverty.evaluation.intervals.estimate import Estimate
from konverty.evaluation.report import comparison, tables
from konverty.evaluation.report.blocks import Block, Table
from konverty.evaluation.report.document.illustrations import illustrations
from konverty.evaluation.report.document.numbering import Numbering
from konverty.evaluation.report.layout import layout
from konverty.evaluation.report.phrases import (
    TYPESET,
    decimals,
    named,
    of_models,
    paragraph,
    plain,
    uncapitalised,
)
from konverty.evaluation.report.results import Results

MOST_CLASSES = 30


def findings(results: Results, numbering: Numbering) -> Iterator[Block]:
    for part in (scores, differences, savings, spreads, subgroups, classes, illustrations):
        yield from part(results, numbering)


def stacked(estimate: Estimate, digits: int) -> str:
    """Значення, а під ним інтервал."""
    return "—" if estimate.missing else "\n".join(TYPESET.cells(estimate, digits))


def column(results: Results, metric: str) -> list[str]:
    digits = tables.digits_of(results, metric)
    cells = (stacked(results.scores[model, metric], digits) for model in results.models)
    return [results.title_of(metric), *cells]


def scores(results: Results, numbering: Numbering) -> Iterator[Block]:
    columns = [column(results, metric) for metric in results.metrics]
    names = ["Модель", *map(plain, results.models)]
    caption, parts = tables.scores_caption(results), across_pages(names, columns)
    where, found = numbering.add(
        [Table(caption + (f", частина {n}" * (len(parts) > 1)), x) for n, x in enumerate(parts, 1)]
    )
    mean = ", усереднені за запусками," if results.rerun else ""
    level = TYPESET.level(results.settings.level)
    sentences = [
        f"Значення метрик{mean} наведено {where}; у дужках подано {level} довірчі інтервали."
    ]
    for (title, reason), models in tables.missing_scores(results).items():
        whose = of_models(models, "моделі", "моделей")
        sentences.append(f"Метрику {named(title)} для {whose} не обчислено, бо {reason}.")
    yield paragraph(sentences)
    yield from found


def across_pages(names: list[str], columns: list[list[str]]) -> list[list[list[str]]]:
    """Ділить метрики між таблицями, якщо в одній довелося б розривати слова чи інтервали."""
    for count in range(1, len(columns) + 1):
        step = -(-len(columns) // count)
        shares = (columns[start : start + step] for start in range(0, len(columns), step))
        parts = [list(map(list, zip(names, *share, strict=True))) for share in shares]
        if all(layout(Table("", rows)).fits for rows in parts):
            break
    return parts


def differences(results: Results, numbering: Numbering) -> Iterator[Block]:
    if not results.differences:
        return
    title = uncapitalised(results.title_of(results.main))
    if len(results.differences) <= comparison.MOST_SENTENCES:
        sentences = (comparison.sentence(results, one, TYPESET) for one in results.differences)
        lead = f"Порівняння за метрикою {named(title)} дало такий результат."
        yield paragraph([lead, *sentences])
        return
    table = comparison.table(results, f"Різниці між моделями за метрикою {named(title)}", TYPESET)
    where, found = numbering.add([table])
    lead = f"Різниці наведено {where}: від значення першої моделі віднято значення другої."
    yield paragraph([lead, *comparison.remarks(results)])
    yield from found


def savings(results: Results, _: Numbering) -> Iterator[Block]:
    yield paragraph(comparison.savings(results, TYPESET))


def spreads(results: Results, numbering: Numbering) -> Iterator[Block]:
    title = named(uncapitalised(results.title_of(results.main)))
    digits, shown = tables.digits_of(results, results.main), dict(tables.spreads(results))
    for unit, values in shown.items():
        between = "запусками" if unit == "Запусків" else "фолдами"
        caption = f"Розкид метрики {title} між {between}"
        where, found = numbering.add([tables.spread_table(caption, unit, values, digits, TYPESET)])
        yield paragraph(
            [
                f"Розкид між {between} показано {where}. Він описує окремі значення й не замінює "
                "довірчого інтервалу.",
                *(fold_remarks(results, values) if unit == "Фолдів" else ()),
            ]
        )
        yield from found
    if results.test.folds and "Фолдів" not in shown:
        yield "Розкиду між фолдами не наведено, бо фолдів забагато або вони замалі для метрики."


def fold_remarks(results: Results, shown: Mapping[object, list[float]]) -> Iterator[str]:
    yield "Середнє за фолдами може відрізнятися від значення, обчисленого за всіма обʼєктами разом."
    if any(len(values) < len(results.folds[model]) for model, values in shown.items()):
        yield "Фолдів, у яких метрика не визначена, не враховано."


def subgroups(results: Results, numbering: Numbering) -> Iterator[Block]:
    if not results.subgroups:
        return
    level, title = TYPESET.level(results.settings.level), results.title_of(results.main)
    interval = [f"{level} інтервал"] * tables.have_intervals(results)
    rows = [["Підгрупа", "Модель", "Обʼєктів", "Значення", *interval]]
    for name, size, (model, *cells) in tables.subgroup_rows(results, TYPESET):
        rows.append([name, model, str(size), *cells])
    where, found = numbering.add([Table(f"{title} у підгрупах", rows, names=2)])
    by = f" за ознакою {named(results.origin.subgroup)}" if results.origin.subgroup else ""
    lead = f"Якість у підгрупах{by} наведено {where}."
    yield paragraph([lead, *tables.subgroup_remarks(results)])
    yield from found


def classes(results: Results, numbering: Numbering) -> Iterator[Block]:
    known = results.test.classes
    if known is None or known.positive is not None or len(known.names) > MOST_CLASSES:
        return
    parts, found = results.classes, []
    digits = decimals(x for part in parts for x in part.scores.values())
    for model in (m for m in results.models if parts and (m, "f1") in parts[0].scores):
        rows = [["Клас", "Обʼєктів", *(metric.title for metric in OF_A_CLASS.values())]]
        for name, size, cells in parts:
            figures = (stacked(cells[model, metric], digits) for metric in OF_A_CLASS)
            rows.append([plain(name), str(size // results.copies), *figures])
        found.append(Table(f"Якість моделі {named(model)} за класами", rows))
    if found:
        where, found = numbering.add(found)
        has_gaps = any(cells[key].missing for _, _, cells in parts for key in cells)
        yield (
            f"Якість за класами наведено {where}. Влучність показує, яка частка відповідей із "
            "назвою класу правильна, повнота — яку частку його обʼєктів знайдено, а F1 є їхнім "
            "середнім гармонійним. Кожен інтервал стосується свого класу окремо."
        ) + " Риска означає, що класу немає у вибірці чи у відповідях моделі." * has_gaps
        yield from found
