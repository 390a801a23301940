"""Власна метрика читача: звичайний бутстреп, як у `metric_interval`, без висновку про перевагу."""

from collections.abc import Hashable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.intervals.estimate import Estimate
from konverty.evaluation.intervals.pitfalls import in_one_spelling, refuse_misreadings
from konverty.evaluation.intervals.resampling import Undefined, resample
from konverty.evaluation.intervals.scoring import Scoring
from konverty.evaluation.intervals.settings import Settings
from konverty.evaluation.metrics.functions import Function, fixed_weights, of_scikit_learn
from konverty.evaluation.predictions.held_out import HeldOut, argument
from konverty.inputs.arrays import read_array
from konverty.inputs.columns import quote
from konverty.inputs.labels import in_order
from konverty.inputs.sameness import number


def estimate_own(
    metric: Function, test: HeldOut, settings: Settings, *models: Hashable
) -> tuple[Estimate, list[str]]:
    """Оцінює метрику однієї моделі або різницю двох; повертає і застереження."""
    weights = fixed_weights(metric)
    weights = None if weights is None else read_array(weights, "sample_weight", len(test.truth))
    knows_positive = "pos_label" in of_scikit_learn(metric)[1]
    scorings = [
        Scoring(argument(m), metric, *arguments(test, m, knows_positive), weights) for m in models
    ]
    if not np.array_equal(scorings[0].truth, scorings[-1].truth):
        return Estimate(missing="одна з них дала бали, а друга — мітки"), []
    try:
        if test.classes is None:
            scorings, _ = in_one_spelling(scorings, test.exact_labels)
        refuse_misreadings(scorings, test.units)
        estimate, _, caveats = resample(scorings, test.groups, settings)
    except Undefined:
        return Estimate(missing="метрика не визначена на цьому тесті"), []
    except ValueError as error:
        raise ValueError(f"Модель {quote(models[0])}. {error}") from error
    return estimate, caveats


def arguments(
    test: HeldOut, model: Hashable, knows_positive: bool
) -> tuple[NDArray[Any], NDArray[Any]]:
    """Що дістає функція: мітки в одному написанні, а з балами — нулі й одиниці замість класів."""
    if test.classes is None:
        return test.truth, test.predictions[model]
    answers = test.answers[model]
    is_table = test.predictions[model].ndim == 2 and answers.threshold is None
    # scikit-learn takes 1 for the positive class, and says nothing if another number was meant.
    is_numbered = len(answers.names) == 2 and not (
        isinstance(answers.names[0], str) or knows_positive
    )
    if answers.labels is None or (is_numbered and answers.alarms is not None and not is_table):
        given = answers.scores if answers.alarms is None else answers.alarms.astype(int)
        return test.classes.is_positive.astype(int), np.asarray(given)
    names = np.array(answers.names)
    if is_table:
        order = number(in_order(answers.names), answers.names, test.classes.key)[0]
        return names[test.classes.codes], np.asarray(answers.probabilities)[:, order]
    return names[test.classes.codes], names[answers.labels]
