"""The first recipe, and the advice that its page gives for every recipe."""

import warnings

import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm
from sklearn.dummy import DummyClassifier

from support.documents import Saved
from support.recipe_tables import CLASSES, SETTINGS, letters, people, three_signals
from support.recipes import PAGES, Spy, add_line, advice, cook, from_page, holds, save_excel, source

pytestmark = pytest.mark.filterwarnings("error", "ignore::konverty.ReadWarning")
PAGE = PAGES["independent"]


def test_an_excel_file_gets_the_right_report_and_a_section_that_tells_the_method(site, tmp_path):
    table = three_signals(1200, rows=1, share=0.15)
    file = save_excel(table, tmp_path / "дані.xlsx")
    result = cook(from_page(site, "independent"), DATA=file, **CLASSES)

    labelled, [tested] = table["клас"].count(), result.numbers("У тесті рядків: #")
    assert tested == pytest.approx(0.3 * labelled, abs=1)
    # With so rare a class, plain `predict` would fall short of both.
    assert holds(result.interval("balanced_accuracy"), norm.cdf(1.2 * 0.75**0.5))
    assert holds(result.interval("balanced_accuracy", result.chosen[1]), norm.cdf(0.6))
    assert result.claims and "краща за базову модель" in result.saved.section("Висновок")
    for words in [
        f"у стовпці «клас» вилучено рядки з пропуском ({len(table) - labelled})",
        "навмання, зі стратифікацією (зерно генератора 42)",
        f"навчальна вибірка містить {labelled - tested:.0f}",
        "Перевірено, що обʼєктів з однаковими ознаками",
        "Числові ознаки: «сигнал», «слід» і «відбиток». Категорійні ознаки: «місто».",
        "крос-валідацією за 5 фолдами",
        "RandomForestClassifier(min_samples_leaf=5, n_estimators=50, random_state=0)",
        "Базова модель має лише одну ознаку",
        "Для навчання використано scikit-learn 1.",
    ]:
        assert words in result.saved.section("Метод")


def test_the_test_is_shown_to_the_model_once_and_only_after_it_is_chosen():
    table, spy = people(200, rows=1).dropna(subset="клас"), Spy("сигнал", DummyClassifier())
    cook(source("independent"), spy.models, DATA=table, **CLASSES)
    assert sorted(spy.work + spy.test) == sorted(table["сигнал"])
    assert [sorted(train + val) for train, val in spy.folds] == [sorted(spy.work)] * 5


def test_the_page_offers_the_word_file_that_its_recipe_saved(site):
    link = site.page(PAGE).select_one('a[download$=".docx"]')
    assert "«лише mean radius»" in Saved(site.folder / PAGE / link["href"]).section("Висновок")


def test_the_pages_shuffle_takes_the_advantage_away(site):
    script = add_line(source("independent"), advice(site, PAGE, "sample(frac=1"))
    np.random.seed(0)  # noqa: NPY002 - the line is unseeded, so that readers can repeat it
    result = cook(script, DATA=three_signals(600, rows=1), **CLASSES)
    assert holds(result.interval("balanced_accuracy"), 0.5)
    assert not result.claims


def test_a_model_that_adds_nothing_to_one_feature_is_not_praised():
    result = cook(source("independent"), DATA=people(600, rows=1, distance=3), **CLASSES)
    assert result.chosen[1] == "лише сигнал"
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
    for matrix in result.text.split("Клас ↓ прогноз →")[1:]:
        header, *rows = (line.split() for line in matrix.partition("\n\n")[0].splitlines())
        said = dict(zip(header, np.array([row[1:] for row in rows], int).sum(0), strict=True))
        assert said.get("нрома", 0) < 0.03 * sum(said.values())
    assert result.text.count("Клас ↓ прогноз →") == 2


def test_categories_alone_with_chance_matches_and_numbers_for_labels():
    rng = np.random.default_rng(0)
    city = rng.integers(2, size=600)
    label = np.where(rng.random(600) < 0.8, city, 1 - city)
    table = pd.DataFrame({"місто": city, "клас": label}).mask(rng.random((600, 2)) < 0.03)
    settings = CLASSES | {"NUMBERS": [], "CHANCE_MATCHES": True}
    result = cook(source("independent"), DATA=table, **settings)
    assert holds(result.interval("accuracy"), 0.8)
    assert "з однаковими ознаками в різних вибірках не шукали" in result.saved.text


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
    [tested] = cook(mended, **settings).numbers("рядків: #")
    share = {"small": 1, "growing": 0.25}.get(name, 0.3)
    assert tested == pytest.approx(share * table["клас"].count(), rel=0.25)


@pytest.mark.parametrize("name", SETTINGS)
def test_the_answer_among_the_features_is_refused(name):
    with pytest.raises(ValueError, match="це сама відповідь"):
        cook(source(name), DATA=people(40), **SETTINGS[name] | {"CATEGORIES": ["клас"]})
