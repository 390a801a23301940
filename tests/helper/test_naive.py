"""Naive forecasts: their values, and that none of them knows the future."""

import numpy as np
import pandas as pd
import pytest

from konverty import naive_forecasts

MONTHS = pd.Series(pd.period_range("2020-01", periods=40, freq="M"))


def test_each_forecast_is_what_its_name_says_though_a_step_is_missed_and_rows_are_shuffled():
    values = pd.Series([1.0, 10, 3, 20, 8, 60, 7, 0]).drop(4).sample(frac=1, random_state=0)
    found = naive_forecasts(values, MONTHS[values.index], None, horizon=2, season=2).loc[7]
    assert found.drop("недавнє середнє").to_dict() == pytest.approx(
        {
            "останнє значення": 60,
            "тренд": 60 + 2 * 59 / 5,
            "середнє": 94 / 5,
            "медіана": 10,
            "минулий сезон": 60,
            "сезонне середнє": 30,
            "сезонна медіана": 20,
            "стійка аномалія": 30 + (60 - 15),
        }
    )


@pytest.mark.parametrize(("horizon", "season"), [(3, 4), (5, 2)])
def test_a_value_changes_only_its_own_series_and_only_a_horizon_later(horizon, season):
    steps, shop = pd.concat([MONTHS, MONTHS], ignore_index=True), pd.Series(["а"] * 40 + ["б"] * 40)
    values = pd.Series(np.random.default_rng(0).normal(size=80))
    before, after = (
        naive_forecasts(one, steps, shop, horizon=horizon, season=season)
        for one in (values, values + 9 * (values.index == 25))
    )
    changed = before.index[(before != after).any(axis=1)]
    assert list(changed) == list(range(25 + horizon, 40))
