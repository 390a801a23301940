"""Стислий звіт для термінала й блокнота: приблизно один екран."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from konverty.evaluation.intervals.widening import fold_factor
from konverty.evaluation.predictions.classes import class_sizes
from konverty.evaluation.report import comparison, tables
from konverty.evaluation.report.blocks import Block, Heading, Matrix, Table
from konverty.evaluation.report.confusion import matrices
from konverty.evaluation.report.phrases import PRINTED, named, paragraph, plain
from konverty.evaluation.report.results import Results
from konverty.version import __version__

MOST_ROWS = 15  # of subgroups or differences
MOST_CLASSES = 12  # to name one by one
TABLE_LINES = 30  # past this, matrices would push the verdict off the screen


def summary(results: Results) -> Iterator[Block]:
    """Віддає частини звіту по порядку."""
    before, after = [*measurements(results)], [*differences(results)]
    confusions = [matrix(results, one) for one in matrices(results)]
    lines = sum(len(x.rows) + 2 for x in [*before, *confusions, *after] if isinstance(x, Table))
    yield paragraph(sizes(results))
    yield from before
    if lines <= TABLE_LINES:
        yield from confusions
    elif confusions:
        yield 'Матриці помилок покаже report.plot("confusion"), а метрики класів — report.classes.'
    yield from after
    yield Heading("Метод")
    yield paragraph(method(results))
    yield f"Версії: konverty {__version__}, numpy {np.__version__}"
    if results.caveats:
        yield Heading("Застереження")
        yield from map(plain, results.caveats)


def measurements(results: Results) -> Iterator[Block]:
    main, digits = results.title_of(results.main), tables.digits_of(results, results.main)
    yield scores(results)
    for (title, reason), models in tables.missing_scores(results).items():
        yield f"{title}, {', '.join(map(named, models))}: не пораховано, бо {reason}."
    for unit, values in tables.spreads(results):
        table = tables.spread_table(f"Розкид: {main}", unit, values, digits, PRINTED)
        header = ["", unit, "Відхил.", "Від", "До"]
        yield table._replace(rows=[header, *(row[:2] + row[3:] for row in table.rows[1:])])
    if len(results.subgroups) * len(results.models) > MOST_ROWS:
        yield f"Підгруп: {len(results.subgroups)}; їх покаже report.subgroups."
    elif results.subgroups:
        found = tables.subgroup_rows(results, PRINTED)
        rows = [[f"{name} (обʼєктів: {size})", *cells] for name, size, cells in found]
        header = ["Підгрупа", *header_of(results)][: len(rows[0])]
        yield Table(f"Підгрупи: {main}", [header, *rows], names=2)
        yield paragraph(tables.subgroup_remarks(results))


def sizes(results: Results) -> Iterator[str]:
    test = results.test
    groups = int(test.units.max()) + 1

    def size(rows: int, held: int) -> str:
        return f"рядків: {rows}" + ("" if groups == len(test.truth) else f", груп: {held}")

    if folds := test.folds:
        again = f", повторів: {folds.repeats}" if folds.repeats > 1 else ""
        yield f"У крос-валідації {size(len(test.truth), groups)}, фолдів: {folds.count}{again}."
    else:
        yield f"У тесті {size(len(test.truth), groups)}."
    if (classes := test.classes) is None:
        return
    rows, holders = class_sizes(classes.codes, test.units, len(classes.names))
    if len(rows) > MOST_CLASSES:
        yield f"Класів: {len(rows)}; рядків у найменшому: {rows.min()}."
    else:
        each = zip(classes.names, rows, holders, strict=True)
        yield f"Класи: {', '.join(f'{named(name)} ({size(*held)})' for name, *held in each)}."
    if classes.positive is not None:
        yield f"Позитивний клас — {named(classes.names[classes.positive])}."


def header_of(results: Results) -> list[str]:
    return ["Модель", "Значення", f"{PRINTED.level(results.settings.level)} інтервал"]


def scores(results: Results) -> Table:
    """Довга таблиця: вона вміщається й на телефоні."""
    rows = [["Метрика", *header_of(results)]]
    for metric in results.metrics:
        digits = tables.digits_of(results, metric)
        for model in results.models:
            cells = PRINTED.cells(results.scores[model, metric], digits)
            rows.append([results.title_of(metric), plain(model), *cells])
    return Table(tables.scores_caption(results), rows, names=2)


def matrix(results: Results, matrix: Matrix) -> Table:
    names = columns = matrix.names
    if sum(map(len, names)) > 24:  # too wide for a header: the rows explain the numbers
        known = len(matrix.counts)
        columns = [f"№{place + 1}" for place in range(known)] + names[known:]
        names = [f"{column} {name}" for column, name in zip(columns, names, strict=True)]
    rows = [[x, *map(PRINTED.count, row)] for x, row in zip(names, matrix.counts, strict=False)]
    is_mean = results.copies > 1 or matrix.title in map(plain, results.rerun)
    caption = f"Матриця помилок моделі {named(matrix.title)}{', у середньому' * is_mean}"
    return Table(caption, [["Клас ↓ прогноз →", *columns], *rows])


def differences(results: Results) -> Iterator[Block]:
    title = f"Порівняння: {results.title_of(results.main)}"
    title += " (менше — краще)" if results.lower_is_better else ""
    if len(results.differences) > comparison.MOST_SENTENCES:
        everything = results.differences
        if len(everything) > MOST_ROWS and results.baseline is None:
            wins = Counter(results.ranked(one)[0] for one in everything if not one.estimate.missing)
            leader = max(results.models, key=wins.__getitem__)
            results = replace(results, differences=[x for x in everything if leader in x[:2]])
        table = comparison.table(results, title, PRINTED)
        rows = [[model, f"проти {named(versus)}", *rest] for model, versus, *rest in table.rows[1:]]
        yield table._replace(rows=[table.rows[0], *rows])
        yield from comparison.remarks(results)
        if len(results.differences) < len(everything):
            yield f"Решту різниць (усього їх {len(everything)}) покаже report.differences."
    elif results.differences:
        yield Heading(title)
        yield from (comparison.sentence(results, one, PRINTED) for one in results.differences)
    yield from comparison.savings(results, PRINTED)


def method(results: Results) -> Iterator[str]:
    test, settings = results.test, results.settings
    units = "рядками" if test.groups is None else "групами"
    how = f"за {units} (повторень: {settings.repeats}, зерно: {settings.seed})"
    own = [metric for metric in results.metrics if metric not in results.named]
    cuts = tables.thresholds(results)
    where = "у вибірці" if test.folds else "у тесті"
    if results.named:
        yield (
            f"Інтервали побудовано баєсовим бутстрепом {how} з уявними обʼєктами, "
            f"щоб урахувати помилки, яких {where} не трапилося."
        )
    if own:
        yield f"Для {', '.join(map(named, own))} застосовано процентильний бутстреп {how}."
        if cuts:
            yield "Власні метрики пораховано за відповідями після порога, а не за балами."
    if test.folds:
        times = f"{fold_factor(test.folds):.2f}"
        yield f"Їх розширено в {times} раза, бо моделі фолдів учаться на спільних рядках."
    if results.rerun:
        yield "Значення усереднено за запусками; інтервали враховують і розкид між ними."
    if results.differences:
        is_joint = len(results.differences) > 1 and results.main not in own
        level = PRINTED.level(settings.level)
        yield f"Різниці парні{f'; рівень {level} стосується їх усіх разом' * is_joint}."
    if cuts:
        yield f"Поріг: {'; '.join(f'{named(name)} — {cut:g}' for name, cut in cuts.items())}."
    sample = "у вибірку" if test.folds else "в тест"
    left_out = f"грубих помилок, надто рідкісних, щоб потрапити {sample} такого розміру."
    unseen = left_out if results.rerun else f"ні випадковості навчання, ні {left_out}"
    yield f"Інтервали не враховують {unseen}"
    if results.differences and not results.rerun and not test.folds:
        yield "Тож порівняно саме ці навчені моделі, а не способи навчання."
