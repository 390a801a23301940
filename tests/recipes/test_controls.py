"""The recipes for classes claim nothing on noise and find a plain signal, whatever the seed."""

import re

import numpy as np
import pandas as pd
import pytest

from support.recipe_tables import SETTINGS, on_both_sides, settings_for, three_signals
from support.recipes import cook, count_claims, source

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::UserWarning")]

# Tables as each recipe's readers have them. Wherever a person has several rows, those are near
# copies, so a split that parts them finds a signal in noise.
SHAPES = {
    "independent": {"count": 1000, "rows": 1, "share": 0.25},
    "patients": {"count": 800, "share": 0.2},
    "growing": {"count": 1200, "rows": 3},
    "rare": {"count": 4000, "rows": 1, "share": 0.03},
    "small": {"count": 125, "rows": 1, "share": 0.4},
}


def claims(name, seeds, **signal):
    def settings(seed):
        return SETTINGS[name] | {"DATA": three_signals(**SHAPES[name], **signal, seed=seed)}

    return count_claims(source(name), settings, seeds)


@pytest.mark.parametrize("name", SHAPES)
def test_noise_is_claimed_in_at_most_one_run_of_twenty(name):
    runs = 100 if name == "growing" else 20  # with its single fold it is ten times as quick
    assert claims(name, runs, distance=0) <= runs / 20


@pytest.mark.parametrize("skewed", [False, True], ids=["plain", "skewed"])
@pytest.mark.parametrize("name", [name for name in SHAPES if name != "small"])
def test_a_signal_that_no_single_feature_holds_is_found(name, skewed):
    assert claims(name, 4, distance=1.5, skewed=skewed) >= 3


@pytest.mark.parametrize("shape", [np.positive, np.exp], ids=["plain", "skewed"])
def test_a_small_table_shows_a_signal_that_six_features_share(shape):
    """Three lead the best of them by 0.13 at most, which 120 rows prove two times in three."""

    def settings(seed):
        rng = np.random.default_rng(seed)
        sick = rng.random(120) < 0.4
        features = pd.DataFrame({name: shape(rng.normal(1.2 * sick)) for name in "абвгде"})
        return {"DATA": features.assign(клас=sick), "LABEL": "клас", "NUMBERS": list(features)}

    assert count_claims(source("small"), settings, 4) >= 3


@pytest.mark.parametrize("name", [*SHAPES, "two_files", "regression"])
def test_a_model_is_not_praised_for_what_one_feature_does_non_linearly(name):
    """Against a straight line on that feature, the forest would be proven better every time."""
    count, rows = {"small": (125, 1), "patients": (400, 3)}.get(name, (600, 1))

    def settings(seed):
        return settings_for(name, on_both_sides(count, rows=rows, sharp=seed % 2, seed=seed))

    for seed in range(4 if name == "small" else 10):
        text = cook(source(name), **settings(seed)).text
        assert not re.search("краща за модель «(лише|одна)", text), text
