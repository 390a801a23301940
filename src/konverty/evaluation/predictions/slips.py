"""Що в самих мітках і прогнозах схоже на помилку, хоч може бути й правдою."""

from collections.abc import Hashable, Iterator

import numpy as np

from konverty.evaluation.predictions.answers import Answers
from konverty.evaluation.predictions.chance import is_reversed, no_better_than_constant
from konverty.evaluation.predictions.classes import Classes
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.inputs.columns import listing, quote

NO_LABEL = (-1, -100)  # scikit-learn's and PyTorch's marks


def slips(test: HeldOut) -> Iterator[str]:
    """Описує все, що читачеві варто перевірити у своїх даних."""
    if (classes := test.classes) is None:
        return
    yield from unlabelled(test)
    for model, answers in test.answers.items():
        subject = f"Модель {quote(model)}"
        if strange := strange_labels(classes, answers):
            yield (
                f"{subject} називає мітки, яких немає в тесті: {listing(strange)}. "
                "Їх зараховано як помилки."
            )
        if answers.scores is not None and is_reversed(
            answers.scores, classes.is_positive, test.units
        ):
            yield (
                f"{subject} дає позитивному класу нижчі бали, ніж решті. "
                "Перевір, чи це бали саме того класу, який названо в positive."
            )
        if is_off_scale(answers):
            yield (
                f"{subject} за цього порога відповідає майже всім однаково. "
                "Перевір, чи не переплутано частки з відсотками."
            )


def useless_models(test: HeldOut) -> Iterator[str]:
    """Називає моделі, які нічого не знають про тест, і описки, що до цього призводять."""
    models: list[Hashable] = [m for m in test.predictions if no_better_than_constant(test, m)]
    if not models:
        return
    causes = "рядки прогнозів ідуть в іншому порядку"
    if test.classes is not None:
        causes += (
            ", класи пронумеровано інакше чи переставлено або замість імовірності класу "
            "збережено впевненість у відповіді"
        )
    subject = "Модель {}, схоже, не краща" if len(models) == 1 else "Моделі {}, схоже, не кращі"
    subject = subject.format(listing(models, 20))
    yield f"{subject} за сталу відповідь. Так буває й тоді, коли {causes}."


def unlabelled(test: HeldOut) -> Iterator[str]:
    """Помічає клас −1 чи −100, якого не називає жодна модель."""
    names = set(test.truth.tolist()) if test.truth.dtype.kind in "if" else set()
    if 0 not in names and len(names) < 3:  # −1 and 1 are two ordinary classes
        return
    for mark in filter(names.__contains__, NO_LABEL):
        named = (values == mark for values in test.predictions.values())
        if mark != -1 or not any(map(np.any, named)):
            rows = np.count_nonzero(test.truth == mark)
            yield (
                f"Мітку {mark} пораховано як звичайний клас (рядків: {rows}). "
                "Якщо вона означає «мітки немає», ці рядки треба вилучити."
            )


def strange_labels(classes: Classes, answers: Answers) -> list[object]:
    """Відповіді, яких немає серед класів тесту."""
    # Where several classes have a row or two, others have missed the test.
    has_long_tail = np.count_nonzero(np.bincount(classes.codes) <= 2) >= 3
    if answers.probabilities is not None or has_long_tail:
        return []
    return answers.names[len(classes.names) :]


def is_off_scale(answers: Answers) -> bool:
    """Чи поріг схожий на частку, а бали — ні, і відповіді майже однакові?"""
    if answers.threshold is None or answers.scores is None or answers.scores.min() < 0:
        return False
    is_other_scale = answers.threshold <= 1 < answers.scores.max()
    return bool(is_other_scale and np.mean(answers.scores >= answers.threshold) >= 0.95)
