"""Columns that once gave a confident wrong answer or a raw error."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from scipy import sparse

from konverty import (
    SplitWarning,
    accuracy_interval,
    audit_split,
    audit_tables,
    compare_models,
    required_test_size,
    split_three,
    stable_key,
)

pytestmark = pytest.mark.filterwarnings("error")
HALVES = [[0, 1], [2, 3]]


def rows(split):
    return [part.tolist() for part in split]


@pytest.mark.parametrize(
    ("groups", "named"),
    [
        (["Львів", "Суми", "Львів ", "суми"], "«Львів», «Львів », «Суми», «суми»"),
        (["П-017", "007", "П17", "7"], "«П-017», «П17», «007», «7»"),
        (list(map(stable_key, ["patient-0017", "№ 2", "patient-17", "№02"])), "0017», «00"),
        ([7, 8.0, "7", "8"], "7, «7», 8.0, «8»"),
        (["7", "8", "7.0", "8.0"], "«7», «7.0», «8», «8.0»"),
        (["Камʼянка", "Суми", "Кам\N{APOSTROPHE}янка", "\N{LATIN CAPITAL LETTER C}уми"], "«Суми»"),
        (["Біла Церква", "Київ", "Біла\N{NO-BREAK SPACE} Церква", "Киі\u0308в\u200b"], "«Київ»"),
    ],
)
def test_lookalike_groups_stay_apart_but_are_named(groups, named):
    with pytest.warns(SplitWarning, match=f"^У groups .*{named}"):
        split = split_three(4, groups=groups)
    assert rows(split) == rows(split_three(4, groups=range(4)))
    [finding] = audit_split(HALVES, groups=groups)
    assert (finding.kind, finding.rows) == ("similar_groups", (0, 1, 2, 3))
    assert named in finding.message
    assert audit_split([[0, 2], [1, 3]], groups=groups) == []


def test_lookalikes_are_named_in_a_stable_split():
    with pytest.warns(SplitWarning, match="^У groups .*«Оля», «оля»"):
        split_three(102, groups=["Оля", "оля", *range(100)], stable=True)


def test_strata_may_differ_by_case_alone_since_that_leaks_nothing():
    letters = split_three(30, stratify=["a", "A", "b"] * 10)
    assert rows(letters) == rows(split_three(30, stratify=[0, 1, 2] * 10))


def test_ids_that_only_share_their_characters_are_not_alike():
    assert audit_split(HALVES, groups=["1 23", "-7", "12 3", "7"]) == []
    assert audit_split(HALVES, groups=["П-10", "1.1", "П-1", "1.10"]) == []
    assert audit_split(HALVES, groups=["A+", "2+", "A-", "2"]) == []


@pytest.mark.parametrize("store", [list, np.array, pd.Series, pd.Categorical])
def test_blank_groups_are_missing_but_blank_labels_are_labels(store):
    column = store(["a", "a", "", "b", " "])
    for call in (split_three, lambda _, groups: audit_split(HALVES, groups=groups)):
        with pytest.raises(ValueError, match=r"^groups: пропущено значення \(позиції: 2, 4\)"):
            call(5, groups=column)
    labels = store(["", "a"] * 10)
    assert rows(split_three(20, stratify=labels)) == rows(split_three(20, stratify=[0, 1] * 10))
    assert compare_models(labels, labels, labels).p_value == 1


@pytest.mark.parametrize(
    "time", [["2024-01-01", "", "2024-01-02"], pd.Categorical(["а", None, "б"], ordered=True)]
)
def test_a_gap_among_text_dates_is_named(time):
    with pytest.raises(ValueError, match=r"^time: пропущено значення \(позиції: 1\)"):
        split_three(3, time=time)


def test_the_audit_reads_time_as_the_split_does():
    year = [11, 12, 1, 2]
    assert audit_split(HALVES, time=pd.Categorical(year, year, ordered=True)) == []
    [finding] = audit_split(HALVES, time=["2020-04-12", "2020-01-27", "2020-03-01", "2020-05-01"])
    assert finding.rows == (0, 2)


LEVELS = ["Дуже низький", "Високий"] * 10


@pytest.mark.parametrize(
    "answers",
    [["дуже_низький", "Високий"] * 10, ["very low", "Високий"] * 10, ["дуже_низький", *LEVELS[1:]]],
)
def test_a_class_under_another_name_is_refused(answers):
    with pytest.raises(ValueError, match=f"«{answers[0]}».*exact_labels=True"):
        compare_models(LEVELS, LEVELS, answers)
    wrong = answers.count(answers[0])
    assert compare_models(LEVELS, LEVELS, answers, exact_labels=True).only_a == wrong


def test_a_rare_class_that_missed_the_test_is_just_a_wrong_answer():
    assert compare_models(LEVELS, LEVELS, ["Середній", *LEVELS[1:]]).only_a == 1


TEMPERATURES = np.random.default_rng(0).normal(10, 5, 3000)


@pytest.mark.parametrize(
    "y", [TEMPERATURES.round(1), TEMPERATURES.round(), (36 + TEMPERATURES / 20).round(1)]
)
def test_rounded_measurements_are_not_classes(y):
    assert audit_split(split_three(y), y=y) == []
    assert audit_tables({"y": y[:2400]}, {"y": y[2400:]}, y="y") == []
    with pytest.warns(SplitWarning, match="виміри.*qcut") as caught:
        split_three(y, stratify=y)
    assert len(caught) == 1
    with pytest.raises(ValueError, match=r"виміри.*metric_interval"):
        compare_models(y, y[::-1], y + 1)


@pytest.mark.parametrize("classes", [np.arange(21) / 2, np.arange(-10, 11), np.arange(-1.0, 99)])
def test_ratings_and_numbered_classes_are_still_classes(classes):
    y = np.tile(classes, 6)[:-1]
    [finding] = audit_split(np.split(np.arange(len(y)), [5 * len(classes)]), y=y)
    assert finding.message == f"У тестовій вибірці немає класу {classes[-1]}."
    assert compare_models(y, y, y).p_value == 1


@pytest.mark.parametrize("y", [TEMPERATURES, TEMPERATURES.round(), TEMPERATURES / 100 + 0.5])
def test_regression_is_sent_to_metric_interval(y):
    with pytest.raises(ValueError, match=r"^pred_a: .*виміри.*metric_interval"):
        compare_models(y, y + 0.0123, y)


PEOPLE = pd.DataFrame({"стать": ["ж", "ч"] * 30, "діагноз": [1, 2, 3] * 20}, index=[0] * 60)


@pytest.mark.parametrize(
    "table",
    [
        PEOPLE,
        PEOPLE.astype("category"),
        PEOPLE.to_numpy(),
        PEOPLE.to_numpy().tolist(),
        pl.from_pandas(PEOPLE),
        np.eye(6)[np.arange(60) % 6],
    ],
)
def test_several_columns_stratify_by_their_combinations(table):
    expected = split_three(60, stratify=np.arange(60) % 6)
    assert rows(split_three(60, stratify=table)) == rows(expected)


def test_a_combination_is_named_and_a_gap_in_it_refused():
    [finding] = audit_split([range(55), range(55, 60)], y=PEOPLE)
    assert finding.message == "У тестовій вибірці немає класу («ж», 1)."
    with pytest.raises(ValueError, match=r"^stratify: пропущено значення \(позиції: 59\)"):
        split_three(60, stratify=PEOPLE.assign(вік=[1] * 59 + [None]))


COLUMNS = {"a": [1, 2, 3, 1], "b": ["x", "y", "y", "x"]}


@pytest.mark.parametrize(
    "table",
    [pa.table(COLUMNS), pl.DataFrame(COLUMNS), pd.DataFrame(COLUMNS).to_records(index=False)],
    ids=["pyarrow", "polars", "record array"],
)
def test_tables_of_other_libraries_are_split_and_audited(table):
    split = split_three(table, time=table["a"])
    assert rows(split) == [[0, 3], [1], [2]]
    parts = split.take(table)
    assert {type(part) for part in parts} == {type(table)}
    assert [np.asarray(part["a"]).tolist() for part in parts] == [[1, 1], [2], [3]]
    assert [len(part) for part in split.take(table["b"])] == [2, 1, 1]
    assert [finding.rows for finding in audit_split(HALVES, X=table)] == [(0, 3)]


class Dataset:
    """Behaves as Hugging Face's does: indexing gives a dict, and `select` gives rows."""

    def __init__(self, values):
        self.values, self.features, self.shape = np.array(values), {"a": int}, (len(values), 1)

    def __getitem__(self, rows):
        return {"a": self.values[rows]}

    def select(self, rows):
        return Dataset(self.values[rows])


def test_a_dataset_is_split_into_datasets():
    parts = split_three(3, time=[3, 2, 1]).take(Dataset([7, 8, 9]))
    assert [part.values.tolist() for part in parts] == [[9], [8], [7]]


def test_a_shape_need_not_be_a_tuple():
    tensor = type("Tensor", (), {"shape": [20, 3]})()  # as in TensorFlow
    assert rows(split_three(tensor)) == rows(split_three(20))
    with pytest.raises(TypeError, match=r"^data: .*DatasetDict не має рядків"):
        split_three(type("DatasetDict", (), {"shape": {"train": (20, 3)}})())


def test_what_cannot_be_indexed_is_refused():
    with pytest.raises(TypeError, match=r"^array: .*Opaque.*split\.train"):
        split_three(3).take(type("Opaque", (), {"shape": (3,)})())


def test_a_big_diagonal_matrix_stays_small():
    split = split_three(10**5)
    test = split.take(sparse.eye(10**5))[2]
    assert (test.data.size, test.indices.tolist()) == (20_000, split.test.tolist())


LONG = list(range(10**5))


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: required_test_size(0.9, 1e-200), "margin"),
        (lambda: required_test_size(LONG, 0.1), "accuracy"),
        (lambda: accuracy_interval(1, 10**400), "total"),
        (lambda: accuracy_interval(1, 2, level=10**5000), "level"),
        (lambda: split_three(10**5000), "data"),
        (lambda: split_three(10, val=LONG), "val"),
        (lambda: split_three(10, seed=LONG), "seed"),
        (lambda: split_three(3, time=[str(LONG)] * 3), "time"),
    ],
)
def test_absurd_arguments_get_a_short_refusal(call, name):
    with pytest.raises((TypeError, ValueError), match=f"^{name}: .{{20,300}}$"):
        call()


@pytest.mark.parametrize("spell", [str, stable_key])
def test_a_number_that_excel_has_rounded_stops_a_stable_split_and_the_audit(spell):
    phones = list(map(spell, ["380501234567", "3,80501E+11", "380671234567", "380931234567"]))
    with pytest.raises(ValueError, match=r"^groups: .*втратили останні цифри"):
        split_three(4, groups=phones, stable=True)
    [finding] = audit_split(HALVES, groups=phones)
    assert (finding.kind, finding.rows) == ("rounded_groups", (1,))
