"""A caveat appears when its slip is there, and stays away from a sound test."""

from functools import partial

import numpy as np
import pytest
from sklearn.metrics import accuracy_score, log_loss

from konverty import evaluate, metric_interval
from support.populations import many_classes, two_classes

pytestmark = pytest.mark.filterwarnings("ignore::konverty.ScoreWarning")
quick = partial(evaluate, repeats=100)
RNG = np.random.default_rng(0)
ILL, [RISK], _ = two_classes(300, 0.2, 2)(RNG)
COMMON, [LIKELY], _ = two_classes(300, 0.7, 2)(RNG)
KIND, [TABLE], _ = many_classes(300, [6, 3, 1], 3)(RNG)
PRICE, SHUFFLED = RNG.normal(100, 20, 300), RNG.permutation(300)
SLIPS = {
    "classes numbered otherwise": ("accuracy", KIND, TABLE.argmax(1), 2 - TABLE.argmax(1)),
    "0 and 1 swapped": ("accuracy", ILL, RISK > 0.1, RISK <= 0.1),
    "labels in another order": ("f1_macro", KIND, TABLE, TABLE[SHUFFLED]),
    "scores in another order": ("roc_auc", ILL, RISK, RISK[SHUFFLED]),
    "numbers in another order": ("mae", PRICE, PRICE + 50, PRICE[SHUFFLED]),
    "confidence": ("roc_auc", ILL, RISK, np.maximum(RISK, 1 - RISK)),
    "confidence in a common class": ("roc_auc", COMMON, LIKELY, np.maximum(LIKELY, 1 - LIKELY)),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_model_no_better_than_a_constant_is_told_what_may_be_why(slip):
    metric, truth, sound, slipped = SLIPS[slip]
    models = {"справна": sound, "з опискою": slipped, "стала": 0 * sound + sound[0]}
    caveats = quick(truth, models, metrics=metric).caveats
    [caveat] = [caveat for caveat in caveats if "сталу відповідь" in caveat]
    assert caveat.startswith("Модель «з опискою», схоже, не краща") and "в іншому порядку" in caveat


def test_minus_one_is_a_real_class_if_the_model_names_it():
    assert not quick(KIND - 1, {"м": TABLE.argmax(1) - 1}, metrics="accuracy").caveats
    assert not quick(2 * ILL - 1, {"м": RISK}, metrics="roc_auc", positive=1).caveats


@pytest.mark.parametrize("kind", [np.float32, np.float64])
def test_a_log_loss_that_rests_on_clipping_counts_its_zeros(kind):
    sure = np.where(np.arange(300) < 7, 1 - ILL, RISK).astype(kind)
    [caveat] = quick(ILL, {"м": sure, "н": RISK.astype(kind)}, metrics="log_loss").caveats
    assert "«м» дала справжньому класу нульову ймовірність (рядків: 7)" in caveat
    assert not quick(ILL, {"м": sure}, metrics="brier").caveats


def test_one_person_in_two_spellings_counts_once():
    people = np.arange(300) // 10
    names = [f"П-{person:0{1 + row % 3}}" for row, person in enumerate(people)]
    clean, messy = (quick(ILL, {"м": RISK}, metrics="roc_auc", groups=g) for g in (people, names))
    assert messy.scores.equals(clean.scores)
    assert "пораховано разом: «П-0», «П-00»" in messy.caveats[0]


def test_a_good_model_with_unusual_scores_is_not_called_useless():
    assert not quick(COMMON, {"м": 0.51 + 0.4 * COMMON + LIKELY / 20}, metrics="roc_auc").caveats
    spike = np.r_[np.zeros(299), 100]
    report = quick(spike, {"а": spike + PRICE / 200, "б": spike + PRICE / 20}, metrics="r2")
    assert "сталу відповідь" not in str(report)
    assert report.scores["low"].min() > -1e5 and report.differences["high"].item() < 1e5


def test_metric_interval_gives_the_same_caveats():
    for metric, truth, given, words in [
        (accuracy_score, ILL, RISK <= 0.1, "сталу відповідь"),
        (accuracy_score, np.where(SHUFFLED < 9, -100, ILL), ILL, "Мітку -100"),
        (log_loss, ILL, 1.0 * (RISK > 0.5), "нульову ймовірність"),
    ]:
        assert words in str(metric_interval(metric, truth, given, repeats=100))
