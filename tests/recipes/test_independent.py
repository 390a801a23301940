"""The first recipe, and the advice that its page gives for every recipe."""

import warnings

import docx
import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm

from support.recipe_tables import CLASSES, SETTINGS, letters, people, three_signals
from support.recipes import PAGES, add_line, advice, cook, from_page, holds, save_excel, source

# The bootstrap of the costs rightly warns when a test holds few errors.
pytestmark = pytest.mark.filterwarnings(
    "error", "ignore::konverty.ReadWarning", "ignore:.*помилок замало:konverty.ScoreWarning"
)
PAGE = PAGES["independent"]


def test_an_excel_file_gets_the_right_report_which_the_pages_line_saves(
    site, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    table = three_signals(1200, rows=1, share=0.15)
    script = from_page(site, "independent") + "\n" + advice(site, PAGE, "report.save")
    result = cook(script, DATA=save_excel(table, tmp_path / "дані.xlsx"), **CLASSES)

    labelled = table["клас"].count()
    assert len(result["test"]) == pytest.approx(0.3 * labelled, abs=1)
    assert not set(result["X"].index) & set(result["test"].index)
    assert len(result["X"]) == labelled - len(result["test"])
    # With so rare a class, plain `predict` would fall short of both.
    assert holds(result.interval("balanced_accuracy"), norm.cdf(1.2 * 0.75**0.5))
    assert holds(result.interval("balanced_accuracy", result["baseline"]), norm.cdf(0.6))
    assert result.claims
    assert any("краща за" in part.text for part in docx.Document("звіт.docx").paragraphs)


def test_the_pages_shuffle_takes_the_advantage_away(site):
    script = add_line(source("independent"), advice(site, PAGE, "sample(frac=1"))
    np.random.seed(0)  # noqa: NPY002 - the line is unseeded, so that readers can repeat it
    result = cook(script, DATA=three_signals(600, rows=1), **CLASSES)
    assert holds(result.interval("balanced_accuracy"), 0.5)
    assert not result.claims


def test_a_model_that_adds_nothing_to_one_feature_is_not_praised():
    result = cook(source("independent"), DATA=people(600, rows=1, distance=3), **CLASSES)
    assert result["baseline"] == "лише сигнал"
    assert result.interval("balanced_accuracy")[1] > 0.8
    assert not result.claims


def test_a_class_of_a_dozen_beside_two_large_ones_widens_the_interval_and_vetoes_nothing():
    table = three_signals(600, rows=1, distance=2)
    _, usual_low, _ = cook(source("independent"), DATA=table, **CLASSES).interval(
        "balanced_accuracy"
    )
    table.loc[:11, ["клас", "сигнал"]] = ["кір", -9]
    result = cook(source("independent"), DATA=table, **CLASSES)
    value, low, _ = result.interval("balanced_accuracy")
    assert value > 0.8 and low < usual_low
    assert "замало" not in result.text


@pytest.mark.parametrize(
    "name",
    [
        "independent",
        *(
            pytest.param(n, marks=pytest.mark.slow)
            for n in ("growing", "small", "texts", "two_files")
        ),
    ],
)
def test_one_mistyped_label_does_not_become_a_common_answer(name):
    table = letters(150) if name == "texts" else three_signals(300, rows=1)
    table.loc[0, "клас"] = "нрома"
    tables = {"DATA": table, "TEXT": "лист"}
    if name == "two_files":
        tables = {"TRAIN_DATA": table, "TEST_DATA": three_signals(300, rows=1, seed=1)}
    with warnings.catch_warnings(action="ignore"):  # scikit-learn's, of the lone class
        result = cook(source(name), **SETTINGS.get(name, CLASSES) | tables)
    assert (pd.DataFrame(result["predictions"]) == "нрома").mean().max() < 0.03


def test_categories_alone_with_chance_matches_and_numbers_for_labels():
    rng = np.random.default_rng(0)
    city = rng.integers(2, size=600)
    label = np.where(rng.random(600) < 0.8, city, 1 - city)
    table = pd.DataFrame({"місто": city, "клас": label}).mask(rng.random((600, 2)) < 0.03)
    settings = CLASSES | {"NUMBERS": [], "CHANCE_MATCHES": True}
    assert holds(cook(source("independent"), DATA=table, **settings).interval("accuracy"), 0.8)


@pytest.mark.parametrize(
    "name",
    [
        "independent",
        *(pytest.param(n, marks=pytest.mark.slow) for n in ("growing", "rare", "small")),
    ],
)
def test_copies_stop_a_recipe_and_the_pages_line_removes_them(site, tmp_path, name):
    table = people(150, rows=1)
    copies = table.assign(код=table["код"].str.replace("00", "77", n=1))
    settings = SETTINGS[name] | {"DATA": save_excel(pd.concat([table, copies]), tmp_path / "t.csv")}
    with pytest.raises(ValueError, match=r"(?si)однакові рядки.*CHANCE_MATCHES"):
        cook(source(name), **settings)
    mended = add_line(source(name), advice(site, PAGE, "drop_duplicates"))
    assert len(cook(mended, **settings)["table"]) == table["клас"].count()


@pytest.mark.parametrize("name", SETTINGS)
def test_the_answer_among_the_features_is_refused(name):
    with pytest.raises(ValueError, match="це сама відповідь"):
        cook(source(name), DATA=people(40), **SETTINGS[name] | {"CATEGORIES": ["клас"]})
