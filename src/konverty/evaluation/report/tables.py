"""Таблиці й пояснення до них, спільні для екрана й документа."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from statistics import fmean, stdev

from konverty.evaluation.report.blocks import Table
from konverty.evaluation.report.phrases import Numerals, decimals, plain
from konverty.evaluation.report.results import Results

WORST_AFTERWARDS = (
    "Кожен інтервал стосується своєї підгрупи окремо. Найгірша з кількох підгруп знайдеться й у "
    "моделі, що всюди однакова, тож підгрупа, обрана за цією таблицею, потребує перевірки на "
    "нових даних."
)


def scores_caption(results: Results) -> str:
    return f"Якість моделей {'за крос-валідацією' if results.test.folds else 'на тесті'}"


def digits_of(results: Results, metric: str) -> int:
    return decimals(results.scores[model, metric] for model in results.models)


def missing_scores(results: Results) -> dict[tuple[str, str], list[Hashable]]:
    """Моделі, яким бракує метрики, за її назвою і причиною."""
    models = defaultdict(list)
    for (model, metric), estimate in results.scores.items():
        if estimate.missing:
            models[results.title_of(metric), estimate.missing].append(model)
    return models


def thresholds(results: Results) -> dict[Hashable, float]:
    """Пороги моделей, а якщо запуски моделі мають різні, то пороги запусків."""
    cuts: dict[Hashable, float | None] = {}
    for model, runs in results.test.runs.items() if results.test.answers else ():
        own = {run: results.test.answers[run].threshold for run in runs}
        cuts |= own if len(set(own.values())) > 1 else {model: own[runs[0]]}
    return {name: cut for name, cut in cuts.items() if cut is not None}


def spreads(results: Results) -> Iterator[tuple[str, dict[Hashable, list[float]]]]:
    """Головна метрика в кожному запуску й у кожному фолді, де її можна порахувати."""
    of_runs = {model: results.runs.get((model, results.main), []) for model in results.rerun}
    for unit, values in [("Запусків", of_runs), ("Фолдів", results.folds)]:
        known = {model: [x for x in own if x == x] for model, own in values.items()}
        if several := {model: own for model, own in known.items() if len(own) > 1}:
            yield unit, several


def spread_table(
    caption: str, unit: str, values: Mapping[Hashable, list[float]], digits: int, number: Numerals
) -> Table:
    rows = [["Модель", unit, "Середнє", "Стандартне відхилення", "Найменше", "Найбільше"]]
    for model, own in values.items():
        figures = [fmean(own), stdev(own), min(own), max(own)]
        rows.append([plain(model), str(len(own)), *(number.fixed(x, digits) for x in figures)])
    return Table(caption, rows)


def have_intervals(results: Results) -> bool:
    """Чи має інтервал хоч одна підгрупа? Якщо кожна є однією групою, як відрізок часу, то ні."""
    return any(x.low == x.low for part in results.subgroups for x in part.scores.values())


def subgroup_rows(results: Results, number: Numerals) -> Iterator[tuple[str, int, list[str]]]:
    """Підгрупа, кількість її обʼєктів і клітинки: модель, значення, інтервал."""
    digits = decimals(x for part in results.subgroups for x in part.scores.values())
    shown = 1 + have_intervals(results)
    for part in results.subgroups:
        for model in results.models:
            cells = number.cells(part.scores[model, results.main], digits)[:shown]
            yield plain(part.name), part.rows // results.copies, [plain(model), *cells]


def subgroup_remarks(results: Results) -> Iterator[str]:
    """Пояснює риски в таблиці підгруп і те, чого з неї не видно."""
    estimates = [x for part in results.subgroups for x in part.scores.values()]
    if reasons := sorted({x.missing for x in estimates if x.missing}):
        yield f"Значення не пораховано там, де {' або '.join(reasons)}."
    if not have_intervals(results):
        yield "Для інтервалів у підгрупах замало незалежних спостережень."
        return
    if any(not x.missing and x.low != x.low for x in estimates):
        yield "Інтервалу немає там, де для нього замало незалежних спостережень."
    yield WORST_AFTERWARDS
