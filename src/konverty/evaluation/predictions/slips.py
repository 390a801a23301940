"""Що в самих мітках і прогнозах схоже на помилку, хоч може бути й правдою."""

from collections.abc import Hashable, Iterable, Iterator

import numpy as np

from konverty.evaluation.predictions.answers import Answers
from konverty.evaluation.predictions.chance import is_reversed, no_better_than_constant
from konverty.evaluation.predictions.classes import Classes
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.evaluation.predictions.sources import Source
from konverty.inputs.columns import encode, listing, quote
from konverty.inputs.refusal import refusal
from konverty.inputs.sameness import up_to_case

NO_LABEL = ("-1", "-100")  # scikit-learn's and PyTorch's marks


def slips(test: HeldOut) -> Iterator[str]:
    """Описує все, що читачеві варто перевірити у своїх даних."""
    if (classes := test.classes) is None:
        return
    yield from unlabelled(test)
    for model, answers in test.answers.items():
        subject = f"Модель {quote(model)}"
        if strange := strange_labels(classes, answers):
            yield (
                f"{subject} називає мітки, яких немає {test.where}: {listing(strange)}. "
                "Їх зараховано як помилки."
            )
        if answers.scores is not None and is_reversed(
            answers.scores, classes.is_positive, test.units
        ):
            yield (
                f"{subject} дає позитивному класу нижчі бали, ніж решті. "
                "Можливо, це бали іншого класу."
            )
        if is_off_scale(answers):
            yield (
                f"{subject} за цього порога відповідає майже всім однаково. "
                "Можливо, переплутано частки з відсотками."
            )


def refuse_opposed_runs(test: HeldOut) -> None:
    """Середнє за балами протилежних класів дало б половину, хоч якою доброю є модель."""
    if test.classes is None or test.classes.positive is None:
        return
    sides = test.classes.is_positive, ~test.classes.is_positive
    for model, runs in test.runs.items():
        scores = [x for run in runs if (x := test.answers[run].scores) is not None]
        against = (any(is_reversed(x, side, test.units) for x in scores) for side in sides)
        if len(scores) > 1 and all(against):
            raise refusal(
                "",
                f"запуски моделі {quote(model)} дають протилежні бали: {listing(runs)}. "
                "Якщо це логіти класів, перетвори їх функцією softmax.",
                argument="runs",
            )


def useless_models(test: HeldOut, among: Iterable[Hashable]) -> Iterator[str]:
    """Називає моделі, які нічого не знають про тест, і описки, що до цього призводять."""
    models = [m for m in among if no_better_than_constant(test, m)]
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
    """Помічає клас −100, а також −1, якщо його не називає жодна модель."""
    truth = encode(test.truth, "y_true")
    rows = dict(zip(map(up_to_case, truth.values), np.bincount(truth.codes), strict=True))
    if "0" not in rows and len(rows) < 3:  # −1 and 1 are two ordinary classes
        return
    labelled = (one for one in test.answers.values() if one.labels is not None)
    said = {up_to_case(a.names[code]) for a in labelled for code in np.unique(np.asarray(a.labels))}
    for mark in NO_LABEL:
        if mark in rows and (mark != "-1" or mark not in said):
            yield (
                f"Мітку {mark} пораховано як звичайний клас (рядків: {rows[mark]}). "
                "Якщо вона означає «мітки немає», ці рядки спотворюють оцінки."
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


def clipped_losses(test: HeldOut, sources: set[Source]) -> Iterator[str]:
    """Логарифм нуля нескінченний, тож значення залежить від того, чим нуль замінити."""
    if test.classes is None or "log_loss" not in sources:
        return
    for model, answers in test.answers.items():
        if (table := answers.probabilities) is not None:
            least = np.finfo(table.dtype).eps
            if zeros := np.sum(table[np.arange(len(table)), test.classes.codes] < least):
                yield (
                    f"Модель {quote(model)} дала справжньому класу нульову ймовірність (рядків: "
                    f"{zeros}). Логарифмічні втрати скінченні лише тому, що нуль замінено на "
                    f"{least:.0e}, і від цієї заміни залежить їхнє значення."
                )
