"""What `evaluate` computes, and what it refuses."""

import tracemalloc
import warnings
from functools import partial

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as sk

from konverty import ScoreWarning, evaluate, metric_interval
from support.populations import (
    OF_ANSWERS,
    OF_NUMBERS,
    OF_SCORES,
    by_scikit_learn,
    many_classes,
    numbers,
    two_classes,
)

quick = partial(evaluate, repeats=200)
ILL, (RISK, WEAK), PEOPLE = two_classes(60, 0.3, 2, rows=4, models=2)(np.random.default_rng(0))
DIAGNOSIS = np.where(ILL, "діабет", "немає")
SAID = np.where(RISK > 0.5, "діабет", "немає")


def values(report):
    return dict(zip(report.scores["metric"], report.scores["value"], strict=True))


@pytest.mark.parametrize("groups", [None, PEOPLE], ids=["rows", "groups"])
def test_values_of_two_classes_equal_scikit_learns_ties_included(groups):
    tied, names = RISK.round(1), [*OF_ANSWERS, *OF_SCORES]
    # The alphabet would make «немає» the positive class.
    options = {"positive": "діабет", "threshold": 0.3, "groups": groups}
    report = quick(DIAGNOSIS, {"м": tied}, metrics=names, **options)
    assert values(report) == pytest.approx({n: by_scikit_learn(n, ILL, tied, 0.3) for n in names})
    assert report.scores.eval("low <= value <= high and low < high").all()


def test_values_of_numbers_equal_scikit_learns():
    truth, [predicted], _ = numbers(80, skew=0.8)(np.random.default_rng(0))
    truth, predicted = truth + 1e6, predicted + 1e6
    report = quick(truth, {"м": predicted}, metrics=list(OF_NUMBERS))
    expected = {name: by_scikit_learn(name, truth, predicted) for name in OF_NUMBERS}
    assert values(report) == pytest.approx(expected)


def test_a_difference_in_rmse_covers_the_true_one_and_is_not_needlessly_wide():
    rng, rows = np.random.default_rng(0), []
    for _ in range(150):
        errors = {"а": rng.normal(0, 1, 80), "б": rng.normal(0, 3, 80)}
        report = quick(np.zeros(80), errors, metrics=["rmse"])
        rows.append(report.differences.loc[0, ["value", "low", "high"]].tolist())
        assert rows[-1][0] == pytest.approx(-report.scores["value"].diff().iloc[1])
    _, low, high = np.transpose(rows)
    assert np.mean((low < -2) & (high > -2)) >= 0.92
    assert np.mean(high - low) <= 1.3 * 2 * 1.96 * np.sqrt((1 + 3**2) / (2 * 80))


def test_a_table_of_probabilities_is_read_by_its_column_names():
    truth, [table], _ = many_classes(90, [3, 2, 1], 1.5)(np.random.default_rng(0))
    names, whole = np.array(["кіт", "пес", "їжак"]), ["accuracy", "f1_macro", "log_loss"]
    shuffled = pd.DataFrame(table, columns=names)[["їжак", "кіт", "пес"]]
    metrics = [*whole, "brier", "recall", "roc_auc"]
    report = quick(names[truth], {"м": shuffled}, metrics=metrics, positive="Пес")
    assert values(report) == pytest.approx(
        {name: by_scikit_learn(name, truth, table) for name in whole}
        | {"brier": ((table - np.eye(3)[truth]) ** 2).sum(axis=1).mean()}
        | {"recall": sk.recall_score(truth == 1, table.argmax(axis=1) == 1)}
        | {"roc_auc": sk.roc_auc_score(truth == 1, table[:, 1])}
    )
    bare = quick(truth, {"м": table}, metrics=whole)
    assert values(bare) == pytest.approx({name: values(report)[name] for name in whole})


def test_a_class_that_only_the_model_names_counts_as_in_scikit_learn():
    truth, said = np.arange(60) % 3, np.where(np.arange(60) < 5, 7, np.arange(60) % 3)
    with pytest.warns(ScoreWarning, match="мітки, яких немає в тесті: 7"):
        report = quick(truth, {"м": said}, metrics=["f1_macro", "balanced_accuracy"])
    assert values(report) == pytest.approx(
        {"f1_macro": sk.f1_score(truth, said, average="macro"), "balanced_accuracy": 55 / 60}
    )


def test_scores_among_many_classes_mean_one_class_against_the_rest():
    truth, [table], _ = many_classes(90, [3, 2, 1], 1.5)(np.random.default_rng(0))
    report = quick(truth, {"м": table[:, 2]}, metrics=["accuracy"], positive=2, threshold=0.3)
    assert values(report) == {"accuracy": np.mean((truth == 2) == (table[:, 2] >= 0.3))}


def test_whole_numbers_are_scores_when_they_are_not_the_labels():
    points = (RISK * 10).round().astype(int)
    report = quick(ILL, {"шкала": points}, metrics=["roc_auc"])
    assert values(report) == {"roc_auc": pytest.approx(sk.roc_auc_score(ILL, points))}


def test_spellings_of_a_label_are_one_class():
    messy = np.where(np.arange(len(ILL)) % 3, DIAGNOSIS, np.char.add(np.char.upper(DIAGNOSIS), " "))
    clean = quick(DIAGNOSIS, {"м": SAID}, metrics=["f1"], positive="діабет")
    report = quick(messy, {"м": np.char.title(SAID)}, metrics=["f1"], positive=" Діабет")
    assert report.scores.equals(clean.scores) and not clean.caveats
    [caveat] = report.caveats
    assert caveat.startswith("Як один клас") and "«ДІАБЕТ »" in caveat


def test_a_cell_that_cannot_be_computed_is_nan_and_a_dash_with_its_reason():
    models = {"ліс": RISK, "тиха": np.zeros(len(ILL), dtype=int)}
    report = quick(ILL, models, metrics=["precision", "roc_auc"], threshold={"ліс": 0.3})
    assert report.scores["value"].isna().tolist() == [False, False, True, True]
    assert report.differences["value"].isna().all() and not report.differences["proven"].any()
    assert "жодного разу не назвала" in str(report) and "модель дала мітки" in str(report)
    assert "nan" not in str(report)


def test_pairs_follow_the_baseline_and_another_model_moves_no_interval():
    models = {"а": RISK, "б": WEAK, "в": RISK.round(1)}
    run = partial(quick, ILL, metrics=["roc_auc"])
    pairs = lambda report: (report.differences["model"] + report.differences["versus"]).tolist()  # noqa: E731
    assert pairs(run(models)) == ["аб", "ав", "бв"]
    assert pairs(run(models, baseline="б")) == ["аб", "вб"]
    assert run({"а": RISK}).differences.empty
    assert run({"а": RISK}).scores.equals(run(models).scores.head(1))


def test_groups_widen_the_interval_by_what_copies_add():
    def width(**groups):
        truth, risk = ILL.repeat(9), RISK.repeat(9)
        scores = quick(truth, {"м": risk}, metrics=["accuracy"], threshold=0.5, **groups).scores
        return (scores["high"] - scores["low"]).item()

    assert width(groups=np.arange(len(ILL)).repeat(9)) / width() == pytest.approx(3, abs=0.5)


def test_a_readers_own_metric_is_resampled_and_gets_no_verdict():
    def hits(truth, answers):
        return np.mean(truth == answers)

    models = {"ліс": SAID, "навпаки": np.where(RISK > 0.5, "немає", "діабет")}
    report = quick(DIAGNOSIS, models, metrics=[hits, "accuracy"], groups=PEOPLE)
    with warnings.catch_warnings(action="ignore"):
        alone = metric_interval(hits, DIAGNOSIS, SAID, groups=PEOPLE, repeats=200)
    assert report.scores.iloc[0].tolist() == ["ліс", "hits", alone.value, alone.low, alone.high]
    [difference] = report.differences.itertuples()
    assert difference.low > 0 and not difference.proven
    assert "довіряти йому не можна, бо для власної метрики" in str(report)


def test_a_readers_own_metric_of_scores_learns_the_positive_class():
    metrics = [lambda *pair: sk.roc_auc_score(*pair), "roc_auc"]
    own, named = quick(DIAGNOSIS, {"м": RISK}, metrics=metrics, positive="діабет").scores["value"]
    assert own == pytest.approx(named) and named > 0.8


def test_a_readers_own_metric_of_labels_sees_the_same_classes():
    said, f1 = (RISK > 0.5) + 1, partial(sk.fbeta_score, beta=1)
    own, named = quick(ILL + 1, {"м": said}, metrics=[f1, "f1"], positive=2).scores["value"]
    assert own == pytest.approx(named)
    shouted = quick(DIAGNOSIS, {"м": np.char.upper(SAID)}, metrics=[sk.hamming_loss])
    assert values(shouted) == {"hamming_loss": pytest.approx(np.mean(DIAGNOSIS != SAID))}
    silent = quick(ILL, {"м": 0 * ILL}, metrics=[lambda *pair: sk.precision_score(*pair)])
    assert silent.scores["value"].isna().all()


def test_a_trees_zeros_and_ones_are_scores_of_a_named_class():
    report = quick(DIAGNOSIS, {"дерево": ILL}, metrics=["roc_auc"], positive="діабет")
    assert values(report) == {"roc_auc": 1}


def test_regression_has_no_use_for_a_threshold_left_in_the_recipe():
    report = quick(RISK, {"м": RISK + 1}, metrics=["mae"], positive="діабет", threshold=0.3)
    assert values(report) == {"mae": pytest.approx(1)}


SUSPECT = {
    "нижчі бали": (DIAGNOSIS, 1 - RISK, "діабет"),
    "частки з відсотками": (DIAGNOSIS, 1 + 99 * RISK, "діабет"),
    "Мітку -100 пораховано": (np.where(np.arange(len(ILL)) % 9, ILL, -100), RISK, 1),
    "Мітку -1 пораховано": (np.where(np.arange(len(ILL)) % 9, ILL, -1), RISK, 1),
}


@pytest.mark.parametrize("sign", SUSPECT)
def test_what_looks_like_a_slip_is_pointed_out(sign):
    truth, scores, positive = SUSPECT[sign]
    with pytest.warns(ScoreWarning, match=sign):
        quick(truth, {"м": scores}, metrics=["recall"], positive=positive, threshold=0.5)


SERIES = pd.Series(ILL)
REFUSED = {
    "«немає», «немає.» схожі|«діабет», «діабет.» схожі": (
        DIAGNOSIS,
        {"м": np.char.add(SAID, ".")},
        {},
    ),
    "таких міток: 3": (np.arange(60) % 3, {"м": np.arange(60) % 3 + 1}, {}),
    "таких міток: -1": (ILL, {"м": 2 * ILL - 1}, {}),
    "таких міток: [01], [01]": (DIAGNOSIS, {"м": ILL}, {}),
    "positive: назви клас": (DIAGNOSIS, {"м": SAID}, {"metrics": ["recall"]}),
    "немає класу «грип»": (DIAGNOSIS, {"м": SAID}, {"positive": "грип"}),
    "threshold: .* містить бали": (ILL, {"м": RISK}, {}),
    "threshold: немає моделі «н»": (ILL, {"м": RISK}, {"threshold": {"н": 0.5}}),
    "threshold: NaN": (ILL, {"м": RISK}, {"threshold": np.nan}),
    "baseline: немає моделі": (ILL, {"м": ILL}, {"baseline": "базова"}),
    "немає метрики «auc»": (ILL, {"м": ILL}, {"metrics": ["auc"]}),
    "головну метрику першою": (ILL, {"м": ILL}, {"metrics": {"f1", "recall"}}),
    "разом із назвами моделей": (ILL, ILL, {}),
    "ймовірності однієї моделі": (ILL, pd.DataFrame({0: 1 - RISK, 1: RISK}), {}),
    "котрий стовпець": (DIAGNOSIS, {"м": np.c_[RISK, 1 - RISK]}, {}),
    "якому класу належить": (np.arange(60) % 3 + 1, {"м": np.eye(4)[np.arange(60) % 3]}, {}),
    "текст: «помилка»": (ILL, {"м": ["помилка", *map(str, RISK[1:])]}, {"threshold": 0.5}),
    "назви один клас": (ILL, {"м": ILL}, {"positive": [1]}),
    "argmax": (np.eye(2)[ILL], {"м": ILL}, {}),
    "рядки × класи": (ILL, {"м": np.full((len(ILL), 2, 2), 0.5)}, {}),
    "softmax": (ILL, {"м": np.c_[RISK, RISK + 1]}, {}),
    "схожі на виміри": (RISK, {"м": WEAK}, {}),
    "потрібні числа": (RISK, {"м": SAID}, {"metrics": ["mae"]}),
    "нескінченність": (RISK, {"м": RISK + np.inf}, {"metrics": ["mae"]}),
    "пропущено значення": (ILL, {"м": np.where(ILL, np.nan, 0)}, {}),
    "довжина 5": (ILL, {"м": ILL[:5]}, {}),
    "індекс": (SERIES, {"м": SERIES[::-1]}, {}),
    "принаймні дві": (ILL, {"м": ILL}, {"groups": np.zeros(len(ILL))}),
    "repeats: .*100 000": (ILL, {"м": ILL}, {"repeats": 10**8}),
    "схожий на відсотки": (ILL, {"м": RISK}, {"threshold": 30}),
    "exact_labels: це перемикач": (ILL, {"м": ILL}, {"exact_labels": "так"}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_bad_input_is_refused_by_its_cause(cause):
    truth, predictions, options = REFUSED[cause]
    with pytest.raises((ValueError, TypeError), match=cause):
        quick(truth, predictions, **{"metrics": ["accuracy"]} | options)


def test_a_scorer_is_refused_by_name():
    with pytest.raises((ValueError, TypeError), match="scorer"):
        quick(ILL, {"м": ILL}, metrics=[sk.make_scorer(sk.f1_score)])


def test_repeats_cost_only_the_number_that_each_one_leaves():
    truth, [risk], _ = two_classes(2000, 0.3, 2)(np.random.default_rng(0))

    def peak(repeats):
        tracemalloc.start()
        evaluate(truth, {"м": risk}, metrics=["roc_auc"], repeats=repeats)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    peak(200)  # imports
    assert peak(4000) < 1.1 * peak(200)
