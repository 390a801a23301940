"""Що в самих мітках і прогнозах схоже на помилку."""

from collections import Counter
from collections.abc import Hashable, Iterator

import numpy as np

from konverty.evaluation.predictions.answers import Answers, Floats
from konverty.evaluation.predictions.classes import Classes, class_sizes
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.inputs.columns import Ints, listing, quote
from konverty.inputs.identifiers import appearance, lookalikes


def slips(test: HeldOut) -> Iterator[str]:
    """Описує все, що читачеві варто перевірити у своїх даних."""
    if test.groups is not None:
        yield from lookalikes(test.groups)
    if (classes := test.classes) is None:
        return
    names = list(dict.fromkeys([*classes.names, *classes.rest]))
    spellings = Counter(map(letters, names))
    if twins := [name for name in names if spellings[letters(name)] > 1]:
        yield (
            f"У y_true є схожі мітки, які пораховано як різні класи: {listing(twins)}. "
            "Якщо це те саме, запиши їх однаково."
        )
    for model, answers in test.answers.items():
        subject, given = f"Модель {quote(model)}", test.predictions[model]
        if strange := strange_labels(test, model):
            yield (
                f"{subject} називає мітки, яких немає в тесті: {listing(strange)}. "
                "Їх зараховано як помилки. Якщо це ті самі класи, запиши їх однаково."
            )
        if answers.scores is None and may_be_probabilities(given, classes):
            yield (
                f"{subject} дала лише 0.0 і 1.0, і їх прочитано як мітки. Якщо це ймовірності, "
                "передай таблицю зі стовпцем для кожного класу."
            )
        if answers.scores is not None and is_reversed(answers.scores, classes, test.units):
            yield (
                f"{subject} дає позитивному класу нижчі бали, ніж решті. "
                "Перевір, чи це бали саме того класу, який названо в positive."
            )
        if is_off_scale(answers):
            yield (
                f"{subject} за цього порога відповідає майже всім однаково. "
                "Перевір, чи не переплутано частки з відсотками."
            )


def strange_labels(test: HeldOut, model: Hashable) -> list[object]:
    """Відповіді моделі, яких немає серед класів тесту."""
    answers = test.answers.get(model)
    if test.classes is None or answers is None or answers.probabilities is not None:
        return []
    return answers.names[len(test.classes.names) :]


def misspelling(test: HeldOut, model: Hashable) -> str:
    """Каже, якщо чужа мітка схожа на клас тесту або стоїть замість нього."""
    strange = strange_labels(test, model)
    if test.classes is None or not strange:
        return ""
    known = test.classes.names
    replaces = not np.isin(np.arange(len(known)), np.asarray(test.answers[model].labels)).all()
    if replaces or set(map(letters, strange)) & set(map(letters, known)):
        return f"мітки моделі {quote(model)}, схоже, записано інакше, ніж у тесті"
    return ""


def letters(label: object) -> str:
    """Вигляд мітки без розділових знаків по краях."""
    return str(appearance(label)).strip(' .,;:!?«»"')


def may_be_probabilities(given: Floats, classes: Classes) -> bool:
    """Так відповідає дерево рішень. Сплутати це з мітками шкідливо, коли позитивний клас не 1."""
    if classes.positive is None or classes.names[classes.positive] == 1:
        return False
    return given.ndim == 1 and given.dtype.kind == "f" and set(np.unique(given)) == {0, 1}


def is_reversed(scores: Floats, classes: Classes, units: Ints) -> bool:
    """Чи бали позитивних нижчі настільки, що випадковістю цього не пояснити?"""
    positives, negatives = scores[classes.is_positive], scores[~classes.is_positive]
    if not (len(positives) and len(negatives)):
        return False
    higher = np.mean(np.searchsorted(np.sort(negatives), positives, "right")) / len(negatives)
    _, holders = class_sizes(classes.is_positive.astype(np.intp), units, 2)
    by_chance = np.sqrt((1 / holders).sum() / 12)
    return bool(higher < min(0.3, 0.5 - 3 * by_chance))


def is_off_scale(answers: Answers) -> bool:
    """Чи лише одне з двох, бали або поріг, лежить між 0 і 1, а відповіді майже однакові?"""
    if answers.threshold is None or answers.scores is None or answers.scores.min() < 0:
        return False
    is_other_scale = (answers.threshold <= 1) != (answers.scores.max() <= 1)
    return bool(is_other_scale and not 0.05 < np.mean(answers.scores >= answers.threshold) < 0.95)
