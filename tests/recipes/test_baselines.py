"""The one-feature baseline is no straw man: where one feature holds all, no model beats it."""

import re

import numpy as np
import pytest

from support.recipe_tables import SETTINGS, on_both_sides, people, settings_for
from support.recipes import cook, source

pytestmark = pytest.mark.filterwarnings("error", "ignore::konverty.ReadWarning")


def test_a_label_that_depends_on_the_size_of_one_feature_earns_the_forest_no_praise():
    result = cook(source("independent"), **settings_for("independent", on_both_sides(600)))
    assert result.chosen == ["ліс", "лише сигнал"] and not result.claims


@pytest.mark.parametrize("name", ["independent", "regression"])
def test_the_baseline_follows_a_day_with_several_peaks(name):
    table = people(800, rows=1)
    hour = np.random.default_rng(0).integers(24, size=800)
    is_busy = np.isin(hour, [1, 2, 7, 8, 12, 13, 17, 18, 22])
    price = 60 * np.exp(-((hour - 8) ** 2) / 2) + 50 * np.exp(-((hour - 18) ** 2) / 3)
    table = table.assign(сигнал=hour, клас=is_busy, ціна=price + 3 * table["відбиток"])
    settings = {"NUMBERS": ["сигнал"], "CATEGORIES": [], "CHANCE_MATCHES": True}
    result = cook(source(name), **settings_for(name, table) | settings)
    assert "краща за модель «лише" not in result.text


@pytest.mark.slow
@pytest.mark.parametrize("name", [*SETTINGS, "two_files", "regression"])
def test_a_model_is_not_praised_for_what_one_feature_does_non_linearly(name):
    """Against a straight line on that feature, the forest would be proven better every time."""
    count, rows = {"small": (125, 1), "patients": (400, 3)}.get(name, (600, 1))

    def settings(seed):
        return settings_for(name, on_both_sides(count, rows=rows, sharp=seed % 2, seed=seed))

    for seed in range(4 if name == "small" else 10):
        text = cook(source(name), **settings(seed)).text
        assert not re.search("краща за модель «(лише|одна)", text), text
