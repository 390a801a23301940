"""Уявні обʼєкти для власної метрики: наскільки її зсунула б одна помилка, якої тест не показав."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from konverty.evaluation.intervals.scoring import Scoring, classes_if_labels, read_guesses
from konverty.evaluation.metrics.phantoms import phantom_weights
from konverty.evaluation.predictions.answers import Floats
from konverty.inputs.columns import Coded, Ints

FEW_ERRORS = 5
RAREST_CLASSES = 5


def with_unseen_errors(
    model: Scoring, draws: Floats, units: Ints, rng: np.random.Generator
) -> Floats:
    """Додає до частини повторень помилку, якщо метрика тримається на кількох обʼєктах."""
    classes, guesses = classes_if_labels(model.truth), read_guesses(model)
    if classes is None or model.answers.ndim > 1 or (model.answers == model.answers[0]).all():
        return draws
    width = float(np.ptp(np.quantile(draws, [0.025, 0.975])))
    # The chances are those of the phantoms in `evaluate`.
    if guesses is not None:
        spoilt, chance, noticeable = wrong_labels(model, classes, guesses, units), 1 / 2, width / 10
    else:
        spoilt, chance, noticeable = wrong_scores(model, classes, units), 1 / 8, width / 2
    value = model.probe()
    for answers in spoilt:
        if abs(shift := replace(model, answers=answers).probe() - value) > noticeable:
            draws = draws + shift * phantom_weights(chance, rng, len(draws))
    return draws


def wrong_labels(model: Scoring, classes: Coded, guesses: Coded, units: Ints) -> Iterator[Floats]:
    """Для кожного класу, у якому мало помилок, псує відповіді однієї одиниці."""
    is_right = model.truth.astype(object) == model.answers.astype(object)
    for code in np.argsort(np.bincount(classes.codes), kind="stable")[:RAREST_CLASSES]:
        label, in_class = classes.values[code], classes.codes == code
        hits = in_class & is_right
        if hits.any() and len(np.unique(units[in_class & ~is_right])) < FEW_ERRORS:
            answers, wrong = model.answers.copy(), next(x for x in guesses.values if x != label)
            answers[hits & (units == units[hits.argmax()])] = wrong
            yield answers


def wrong_scores(model: Scoring, classes: Coded, units: Ints) -> Iterator[Floats]:
    """Для кожного з двох класів відсуває одну одиницю за край іншого класу."""
    if len(classes.values) != 2 or model.answers.dtype.kind != "f":
        return
    scores = model.answers
    for in_class in (classes.codes == 0, classes.codes == 1):
        is_higher = scores[in_class].mean() > scores[~in_class].mean()
        one_unit = in_class & (units == units[in_class.argmax()])
        yield np.where(one_unit, scores.min() if is_higher else scores.max(), scores)
