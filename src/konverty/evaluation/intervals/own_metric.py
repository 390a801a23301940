"""Власна метрика читача: звичайний бутстреп, як у `metric_interval`, без висновку про перевагу."""

import warnings
from collections.abc import Hashable
from dataclasses import asdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.intervals.bayesian import Estimate
from konverty.evaluation.intervals.metric_interval import metric_interval
from konverty.evaluation.intervals.settings import Settings
from konverty.evaluation.metrics.functions import Function
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.inputs.columns import quote
from konverty.scores import ScoreWarning


def resample(
    metric: Function, test: HeldOut, settings: Settings, model: Hashable, *rival: Hashable
) -> tuple[Estimate, tuple[str, ...]]:
    """Оцінює метрику моделі або її різницю з моделлю `rival`; повертає і застереження."""
    truth, answers = arguments(test, model)
    versus = None
    if rival:
        other_truth, versus = arguments(test, *rival)
        if not np.array_equal(truth, other_truth):
            return Estimate(missing="одна з них дала бали, а друга — мітки"), ()
    groups = None if test.groups is None else test.units
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ScoreWarning)  # the report prints them itself
        try:
            found = metric_interval(
                metric, truth, answers, versus=versus, groups=groups, **asdict(settings)
            )
        except ValueError as error:
            if type(error.__cause__).__name__ == "UndefinedMetricWarning":
                return Estimate(missing="метрика не визначена на цьому тесті"), ()
            raise ValueError(f"Модель {quote(model)}. {error}") from error
    return Estimate(found.value, found.low, found.high), found.caveats


def arguments(test: HeldOut, model: Hashable) -> tuple[NDArray[Any], NDArray[Any]]:
    """Що дістає функція: мітки в одному написанні, а з балами — нулі й одиниці замість класів."""
    if test.classes is None:
        return test.truth, test.predictions[model]
    answers = test.answers[model]
    is_table = test.predictions[model].ndim == 2 and answers.threshold is None
    # scikit-learn takes 1 for the positive class, and says nothing if another number was meant.
    is_numbered = len(answers.names) == 2 and not isinstance(answers.names[0], str)
    if answers.labels is None or (is_numbered and answers.alarms is not None and not is_table):
        given = answers.scores if answers.alarms is None else answers.alarms.astype(int)
        return test.classes.is_positive.astype(int), np.asarray(given)
    names = np.array(answers.names)
    return names[test.classes.codes], np.asarray(
        answers.probabilities if is_table else names[answers.labels]
    )
