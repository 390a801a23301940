"""The recipes for classes claim nothing on noise and find a plain signal, whatever the seed."""

import pytest

from support.recipe_tables import SETTINGS, three_signals
from support.recipes import count_claims, source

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
