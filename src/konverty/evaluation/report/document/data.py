"""Підрозділ «Дані»: на чому оцінено моделі й що вважали незалежним спостереженням."""

from collections.abc import Iterator

import numpy as np

from konverty.evaluation.predictions.classes import Classes, class_sizes
from konverty.evaluation.report.figures import are_numbers
from konverty.evaluation.report.phrases import (
    OBJECTS,
    TYPESET,
    counted,
    named,
    of_models,
    paragraph,
    plain,
)
from konverty.evaluation.report.results import Results
from konverty.notation import decimals_for_bounds

MOST_NAMED = 12  # classes


def data(results: Results) -> Iterator[str]:
    classes = results.test.classes
    yield plain(results.study.data)
    yield paragraph([*sample(results), *independence(results)])
    yield paragraph(class_counts(results, classes) if classes else values(results))


def sample(results: Results) -> Iterator[str]:
    folds, models = results.test.folds, of_models(results.models, "Модель", "Моделі")
    size = counted(len(results.test.truth) // results.copies, *OBJECTS)
    if folds is None:
        same = "тій самій " if len(results.models) > 1 else ""
        yield f"{models} оцінено на {same}тестовій вибірці, яка містить {size}."
        return
    yield (
        f"{models} оцінено крос-валідацією на вибірці, яка містить {size}. Її поділено на "
        f"{counted(folds.count, 'фолд', 'фолди', 'фолдів')}, і прогноз для кожного обʼєкта дала "
        "модель, навчена без його фолда."
    )
    if folds.repeats > 1:
        yield f"Такий поділ виконано {TYPESET.times(folds.repeats)}."


def independence(results: Results) -> Iterator[str]:
    if results.groups is None:
        together = " разом з усіма його прогнозами" if results.copies > 1 else ""
        yield f"Незалежним спостереженням вважали кожен обʼєкт{together}."
        return
    yield f"Обʼєкти утворюють {counted(results.groups, 'групу', 'групи', 'груп')}."
    if name := results.study.group or results.origin.group:
        yield f"Група — це всі обʼєкти з тим самим значенням ознаки {named(name)}."
    else:
        yield "Група — це всі обʼєкти спільного походження."
    yield "Обʼєкти однієї групи можуть бути схожими, тому незалежним спостереженням вважали групу."


def class_counts(results: Results, classes: Classes) -> Iterator[str]:
    rows, holders = class_sizes(classes.codes, results.test.units, len(classes.names))

    def size(code: int) -> str:
        groups = f" ({counted(holders[code], 'група', 'групи', 'груп')})" if results.groups else ""
        return counted(rows[code] // results.copies, *OBJECTS) + groups

    if len(rows) > 2:
        yield f"Вибірка охоплює {counted(len(rows), 'клас', 'класи', 'класів')}."
    if len(rows) > MOST_NAMED:
        largest, smallest = int(rows.argmax()), int(rows.argmin())
        yield f"Найбільший налічує {size(largest)}, а найменший — {size(smallest)}."
    else:
        first, *others = map(named, classes.names)
        rest = "".join(f", {name} — {size(code)}" for code, name in enumerate(others, 1))
        yield f"Клас {first} налічує {size(0)}{rest}."
    if classes.positive is not None:
        yield f"Позитивним вважали клас {named(classes.names[classes.positive])}."


def values(results: Results) -> Iterator[str]:
    truth, score = results.test.truth, results.study.score
    if results.are_items:
        which = f"оцінку {named(score)}" if score else "окрему числову оцінку"
        better = "менша" if results.lower_is_better else "більша"
        yield f"Відповідь моделі для кожного обʼєкта має {which}: що вона {better}, то краще."
    elif are_numbers(truth):
        digits = decimals_for_bounds(truth.min(), truth.max())
        low, high, mean = (TYPESET.fixed(f(truth), digits) for f in (np.min, np.max, np.mean))
        yield f"Справжні значення лежать у межах від {low} до {high}, а їхнє середнє — {mean}."
