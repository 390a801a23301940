"""What the recipes for forecasts, regression, texts and two files say in words."""

import re

import numpy as np
import pytest
from sklearn.ensemble import RandomForestRegressor
from statsmodels.datasets import anes96

from support.claims import backs
from support.recipes import run, source
from support.records import numbers, output


@backs("own-data/forecasts.md", "аудит знаходить перетин у кожному фолді")
def test_folds_over_rows_all_cut_a_year_and_folds_over_dates_never():
    by_rows, by_dates = output("own_data/panel_folds").split("за датами")
    assert by_rows.count("перетин") == by_dates.count("чисто") == 5


@backs("own-data/forecasts.md", "базових прогнозів девʼять", "Тут це «стійка аномалія»")
def test_the_persistent_anomaly_is_the_strongest_of_nine_baselines():
    lines = output("recipes/forecast").split("прогнози:\n")[1].split("\nУ тесті")[0].splitlines()
    errors = {name: float(error) for name, error in (line.rsplit(maxsplit=1) for line in lines)}
    assert len(errors) == 9
    assert min(errors, key=errors.get) == "стійка аномалія"


@backs("own-data/forecasts.md", "пʼяти відрізках із шести", "може бути й зовсім малою")
def test_the_line_wins_in_five_blocks_of_six_and_no_seed_of_the_bootstrap_undoes_its_narrow_lead():
    blocks = output("recipes/forecast").split("Підгрупи")[1]
    errors = np.array(re.findall(r"  (\d\.\d+)$", blocks, re.MULTILINE), float).reshape(6, 2)
    assert sum(errors[:, 0] < errors[:, 1]) == 5
    gap, _, high = numbers("recipes/forecast", "«лінійна» краща")
    assert gap / 10 < high < 0
    for seed in range(10):
        script = source("forecast").replace("level=level,", f"level=level, seed={seed},")
        assert f"зерно: {seed})" in (report := run(script, {})).text and report.claims


@backs("own-data/two-files.md", "файли різні")
def test_the_detector_tells_the_two_files_apart():
    assert "Файли різні" in output("own_data/shift")


@backs("own-data/forecasts.md", "легко випередити навіть на чистому шумі")
def test_on_noise_the_mean_beats_the_last_value():
    noise = np.random.default_rng(0).normal(size=500)
    assert np.abs(noise[250:] - noise[:250].mean()).mean() < 0.8 * np.abs(np.diff(noise)).mean()


@backs("own-data/regression.md", "За MAE він може програти навіть медіані")
def test_a_forest_trained_for_squared_error_loses_to_the_median_on_skewed_prices():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(1000, 2))
    y = np.exp(0.3 * X[:, 0] + rng.normal(0, 1.2, 1000))
    forest = RandomForestRegressor(20, min_samples_leaf=3, random_state=0).fit(X[:500], y[:500])
    by_forest, by_median = forest.predict(X[500:]), np.median(y[:500])
    assert np.abs(y[500:] - by_forest).mean() > np.abs(y[500:] - by_median).mean()


@backs("own-data/texts.md", "аудит не знайшов нічого", "цей спосіб не помічає")
def test_similarity_finds_the_copies_that_the_audit_misses_but_not_a_retelling():
    assert numbers("own_data/near_copies", "знахідок") == [0]
    names = ("один знак", "цитата", "переказ", "інший відгук")
    mark, quote, retold, other = (numbers("own_data/near_copies", name)[0] for name in names)
    assert max(retold, other) < 0.8 < 0.9 < min(mark, quote)


@backs("own-data/two-files.md", "у нас вони майже однакові", "сорок наших копій і один збіг")
def test_the_two_files_have_similar_classes_and_one_copy_of_their_own():
    shares = next(line for line in output("recipes/two_files").splitlines() if "Доул" in line)
    in_test, in_train = map(float, shares.split()[1:])
    assert in_test == pytest.approx(in_train, abs=0.03)
    assert anes96.load_pandas().data.duplicated().sum() == 1
    assert numbers("recipes/two_files", "вилучено")[0] == 40 + 1


def verdict(name, printed, page, words):
    return pytest.param(name, printed, marks=backs(f"own-data/{page}.md", words))


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        verdict(
            "regression",
            "«бустинг» краща за модель «медіана»",
            "regression",
            "ознаки справді допомагають",
        ),
        verdict("regression", "«лише s5» не доведено", "regression", "на цьому тесті не доведено"),
        verdict(
            "texts", "краща за модель «слово на клас»", "texts", "випередила найсильніше просте"
        ),
    ],
)
def test_the_recipes_reach_the_verdicts_that_the_pages_quote(name, printed):
    assert printed in output(f"recipes/{name}")
