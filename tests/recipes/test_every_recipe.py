"""What holds for all the recipes that train: their length, a reader's own models and slips."""

from statistics import median
from unittest.mock import patch

import numpy as np
import pytest
from sklearn.dummy import DummyRegressor
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import Pipeline

from support.recipe_tables import MAIL, SETTINGS, letters, people, settings_for, shops
from support.recipes import BLOCK, PAGES, cook, source

pytestmark = pytest.mark.filterwarnings("error", "ignore::konverty.ReadWarning")
OF_CLASSES = [*SETTINGS, "two_files"]
DAILY = {"DATE": "день", "VALUE": "попит", "SERIES": "код", "STEP": "D", "SEASON": 7}


def test_below_the_readers_block_a_recipe_is_a_screenful():
    below = [BLOCK.split(source(name))[-1].count("\n") - 1 for name in PAGES]
    assert median(below) <= 40 and max(below) <= 65


def with_categories(name):
    """Settings with three columns of categories, whose encoding would be a sparse matrix."""
    if name == "texts":
        return MAIL | {"DATA": letters(60)}
    table = shops(90) if name == "forecast" else people(150, rows=1 + (name == "patients"))
    names = ["місто", "вулиця", "фах"]
    drawn = np.random.default_rng(0).choice(list("абвгдежзиклмнопрстуф"), (3, len(table)))
    table = table.assign(**dict(zip(names, drawn, strict=True)))
    if name == "forecast":
        return DAILY | {"DATA": table, "KNOWN": names}
    return settings_for(name, table) | {"NUMBERS": ["сигнал"], "CATEGORIES": names}


@pytest.mark.parametrize("name", [*OF_CLASSES, "regression", "forecast", "texts"])
def test_a_search_over_a_model_for_dense_data_works_and_its_parameters_are_shown(name):
    of_numbers = name in ("regression", "forecast")
    model = HistGradientBoostingRegressor if of_numbers else HistGradientBoostingClassifier
    search = GridSearchCV(model(max_iter=3), {"max_depth": [1, 2]})
    script = source(name).replace("if (y > 0).all():", "if False:")  # the search must be the winner
    result = cook(script, {"моя": search}, **with_categories(name))
    [depth] = result.numbers("моя: …(max_depth=#)")
    assert f"Дібрано такі параметри: max_depth = {depth:.0f}." in result.saved.section("Метод")
    assert not result.saved.unmentioned()


def refused(name, words, **settings):
    """Checks that the recipe stops with these words before it trains anything."""
    with (
        patch.object(Pipeline, "fit", side_effect=AssertionError("it has begun to train")),
        pytest.raises((ValueError, TypeError), match=words),
    ):
        cook(source(name), **settings)


@pytest.mark.parametrize("name", [*OF_CLASSES, "texts"])
def test_a_label_of_one_class_or_of_measurements_is_refused_before_any_training(name):
    table = letters(60).dropna() if name == "texts" else people(150, rows=1)
    measured = np.random.default_rng(0).normal(size=len(table))
    for label, words in [("анемія", "хоча б два класи"), (measured, "на неперервну величину")]:
        rows = table.assign(клас=label)
        settings = MAIL | {"DATA": rows} if name == "texts" else settings_for(name, rows)
        refused(name, words, **settings)


@pytest.mark.parametrize("name", [*OF_CLASSES, "regression"])
@pytest.mark.parametrize("slip", [{"NUMBERS": "сигнал"}, {"CATEGORIES": "місто"}], ids=str)
def test_a_name_in_place_of_a_list_is_refused_before_any_training(name, slip):
    refused(name, "квадратн(і|их) дужк", **settings_for(name, people(60, rows=1)) | slip)


def test_so_is_a_name_in_place_of_the_list_of_what_is_known_in_advance():
    table = shops(60).assign(акція=1)
    refused("forecast", r'дужках: \["акція"\]', **DAILY, DATA=table, KNOWN="акція")


@pytest.mark.parametrize("name", ["patients", "rare"])
def test_the_positive_label_is_found_however_it_is_typed_and_a_misspelt_one_is_named(name):
    table = people(150, rows=1 + (name == "patients")).replace({"анемія": "біль м'язів"})
    settings = settings_for(name, table)
    result = cook(source(name), **settings | {"POSITIVE": " Біль  м’язів"})
    assert "Позитивний клас — «біль м'язів»" in result.text
    settings["POSITIVE"] = "біль мязів"
    refused(name, "«біль мязів» в таблиці немає.*«біль м'язів»", **settings)


@pytest.mark.parametrize(
    ("name", "taken"),
    [("independent", "лише сигнал"), ("regression", "медіана"), ("forecast", "тренд")],
)
def test_a_readers_model_cannot_take_the_name_and_so_the_place_of_a_baseline(name, taken):
    with pytest.raises(ValueError, match=r"Дай (своїй|їй) іншу"):
        cook(source(name), {taken: DummyRegressor()}, **with_categories(name))
