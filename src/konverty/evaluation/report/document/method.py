"""Підрозділ «Метод». Про те, чого читач не розповів і чого не видно з прогнозів, він мовчить."""

from collections.abc import Iterator
from importlib.metadata import version

import numpy as np

from konverty.evaluation.report.document.choices import choices, listed, thresholds_chosen
from konverty.evaluation.report.document.definitions import definition
from konverty.evaluation.report.document.inference import bootstrap, comparing, widening
from konverty.evaluation.report.document.numbering import Numbering
from konverty.evaluation.report.phrases import (
    OBJECTS,
    TYPESET,
    counted,
    joined,
    named,
    paragraph,
    plain,
    uncapitalised,
)
from konverty.evaluation.report.results import Results
from konverty.evaluation.report.study import Study
from konverty.evaluation.report.tables import thresholds
from konverty.version import __version__

PARTS = "навчальна", "валідаційна", "тестова"
STEPS = {
    "h": ("годину", "години", "годин"),
    "D": ("день", "дні", "днів"),
    "W": ("тиждень", "тижні", "тижнів"),
    "M": ("місяць", "місяці", "місяців"),
    "Q": ("квартал", "квартали", "кварталів"),
    "Y": ("рік", "роки", "років"),
}


def method(results: Results, numbering: Numbering) -> Iterator[str]:
    study = results.study
    yield paragraph(reading(results.origin.changes))
    yield paragraph([*horizon(study), *splitting(study), *copies(results), *choosing(study)])
    yield from choices(results)
    yield paragraph([*metrics(results), *decisions(results), *thresholds_chosen(results)])
    yield plain(study.method)
    yield paragraph(bootstrap(results, numbering))
    yield paragraph(widening(results, numbering))
    yield paragraph(comparing(results))
    yield paragraph(versions(study))


def reading(changes: tuple[str, ...]) -> Iterator[str]:
    if changes:
        yield f"Під час читання даних {'; '.join(plain(uncapitalised(x)) for x in changes)}."
    if any(change.endswith(")") for change in changes):
        yield "У дужках наведено кількість випадків."


def horizon(study: Study) -> Iterator[str]:
    if study.horizon:
        count, step = study.horizon
        ahead = counted(count, *STEPS.get(step, ("крок", "кроки", "кроків")))
        yield f"Прогноз робили на {ahead} наперед."


def splitting(study: Study) -> Iterator[str]:
    way = study.split_by or getattr(study.split, "how", "")
    how = f"Дані поділено {plain(way)}".rstrip(" .")
    if parts := [(part, size) for part, size in zip(PARTS, study.sizes, strict=False) if size]:
        (first, size), *others = parts
        rest = "".join(f", {part} — {size}" for part, size in others)
        how += "" if way else " так"
        yield f"{how}: {first} вибірка містить {counted(size, *OBJECTS)}{rest}."
    elif study.split_by:
        yield f"{how}."


def copies(results: Results) -> Iterator[str]:
    parts = "фолдах" if results.test.folds else "вибірках"
    if results.study.copies_sought:
        yield f"Перевірено, що обʼєктів з однаковими ознаками в різних {parts} немає."
        yield "Неточних копій не шукали."
    elif results.study.copies_sought is not None:
        yield f"Обʼєктів з однаковими ознаками в різних {parts} не шукали."


def choosing(study: Study) -> Iterator[str]:
    folds = counted(study.folds or 0, "фолдом", "фолдами", "фолдами")
    if len(study.candidates):
        count = counted(len(study.candidates), "варіант", "варіанти", "варіантів")
        yield f"Для вибору моделі розглянуто {count}: {joined(map(named, study.candidates))}."
    if study.folds:
        yield f"Вибір зроблено крос-валідацією за {folds}."
    for model, chosen in study.parameters.items():
        if chosen:
            yield f"Для моделі {named(model)} дібрано такі параметри: {listed(chosen)}."


def metrics(results: Results) -> Iterator[str]:
    yield from (definition(results, name) for name in results.metrics)
    if results.groups:
        yield "Метрики обчислено за обʼєктами, тож більша група важить у них більше."


def decisions(results: Results) -> Iterator[str]:
    cuts = {name: TYPESET(cut, "g") for name, cut in thresholds(results).items()}
    rule = "Обʼєкт відносили до позитивного класу, якщо його бал не менший за"
    if len(set(cuts.values())) == 1 and len(cuts) == len(results.models):
        yield f"{rule} {next(iter(cuts.values()))}."
    elif cuts:
        yield f"{rule} поріг: {joined(f'{cut} для {named(x)}' for x, cut in cuts.items())}."
    answers = results.test.answers.values()
    uncut = [one for one in answers if one.threshold is None and one.labels is not None]
    if any(one.probabilities is not None for one in uncut):
        yield f"{'Без порога відповіддю' if cuts else 'Відповіддю'} моделі був найімовірніший клас."
    if cuts and len(results.named) < len(results.metrics):
        yield "Окремі функції діставали відповіді після порога, а не бали."
    if results.study.costs is not None:
        miss, alarm = (TYPESET(cost, ".10g") for cost in results.study.costs)
        yield f"Ціна пропуску позитивного обʼєкта дорівнює {miss}, а хибної тривоги — {alarm}."


def versions(study: Study) -> Iterator[str]:
    ours = {"scikit-learn": version("scikit-learn")} if study.choices else {}
    if libraries := ours | dict(study.libraries):
        names = joined(plain(f"{name} {release}") for name, release in libraries.items())
        yield f"Для навчання використано {names}."
    yield f"Оцінювання виконано засобами konverty {__version__}, numpy {np.__version__}."
