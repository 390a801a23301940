"""Власна метрика читача: звичайний бутстреп, як у `metric_interval`, без висновку про перевагу."""

import math
from collections.abc import Hashable
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.intervals.estimate import Estimate
from konverty.evaluation.intervals.pitfalls import in_one_spelling, refuse_misreadings
from konverty.evaluation.intervals.resampling import Undefined, resample
from konverty.evaluation.intervals.scoring import Scoring
from konverty.evaluation.intervals.settings import Settings
from konverty.evaluation.intervals.widening import for_folds
from konverty.evaluation.metrics.functions import Function, fixed_weights, of_scikit_learn
from konverty.evaluation.predictions.held_out import HeldOut, argument
from konverty.inputs.arrays import read_array
from konverty.inputs.columns import Ints, quote
from konverty.inputs.labels import in_order
from konverty.inputs.sameness import number


def scoring_of(metric: Function, test: HeldOut, model: Hashable) -> Scoring:
    """Готує для функції її аргументи."""
    weights = fixed_weights(metric)
    weights = None if weights is None else read_array(weights, "sample_weight", len(test.truth))
    knows_positive = "pos_label" in of_scikit_learn(metric)[1]
    [run] = test.runs[model]
    scoring = Scoring(argument(run), metric, *arguments(test, run, knows_positive), weights)
    takes_no_table = scoring.answers.ndim == 2 > scoring.truth.ndim and math.isnan(scoring.probe())
    if takes_no_table and of_scikit_learn(metric)[0]:  # such as Cohen's kappa
        names = test.answers[run].names if test.answers else list(set(test.truth.tolist()))
        if len(names) == scoring.answers.shape[1]:
            likeliest = np.array(in_order(names))[scoring.answers.argmax(axis=1)]
            labelled = replace(scoring, answers=likeliest)
            return scoring if math.isnan(labelled.probe()) else labelled
    return scoring


def estimate_own(
    metric: Function, test: HeldOut, settings: Settings, *models: Hashable, rows: Ints | None = None
) -> tuple[Estimate, list[str]]:
    """Оцінює метрику однієї моделі або різницю двох; повертає і застереження."""
    scorings = [scoring_of(metric, test, model) for model in models]
    if rows is not None:
        scorings, test = [scoring.take(rows) for scoring in scorings], test.take(rows)
    if not np.array_equal(scorings[0].truth, scorings[-1].truth):
        return Estimate(missing="одна з них дала бали, а друга — мітки"), []
    try:
        if test.classes is None:
            scorings, _ = in_one_spelling(scorings, test.exact_labels)
        refuse_misreadings(scorings, test.units)
        estimate, _, caveats = resample(scorings, test.groups, settings)
    except Undefined:
        return Estimate(missing="метрика не визначена на цих даних"), []
    except ValueError as error:
        raise ValueError(f"Модель {quote(models[0])}. {error}") from error
    return for_folds(estimate, test.folds), caveats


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
