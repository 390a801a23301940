"""Many classes, seeds, folds, item scores and subgroups: alone, together, or refused by name."""

from functools import partial

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn import metrics as sk
from sklearn.model_selection import KFold, LeaveOneOut, RepeatedKFold

from konverty import evaluate, metric_interval
from support.populations import many_classes, two_classes

pytestmark = pytest.mark.filterwarnings("error")
quick = partial(evaluate, repeats=200)
RNG = np.random.default_rng(0)
KIND, TABLES, OWNERS = many_classes(90, [4, 3, 2, 1], 1.5, rows=2, models=4)(RNG)
ILL, RISKS, PEOPLE = two_classes(60, 0.4, 2, rows=4, models=4)(RNG)
RISK_OF = dict(zip(["а1", "а2", "а3", "б"], RISKS, strict=True))
RUNS = {"а": ["а1", "а2", "а3"]}
macro_auc = partial(sk.roc_auc_score, multi_class="ovr")


def bounds(frame):
    return frame[["value", "low", "high"]].to_numpy()


def test_rankings_of_many_classes_are_scikit_learns_macro_averages():
    tied = (TABLES[0].round(1) + 0.01) / (TABLES[0].round(1) + 0.01).sum(axis=1, keepdims=True)
    report = quick(KIND, {"м": tied}, metrics=["roc_auc", "average_precision", "mcc"])
    assert report.scores["value"].tolist() == pytest.approx(
        [
            macro_auc(KIND, tied),
            sk.average_precision_score(np.eye(4)[KIND], tied),
            sk.matthews_corrcoef(KIND, tied.argmax(axis=1)),
        ]
    )
    passed = quick(KIND, {"м": tied}, metrics=[macro_auc])
    alone = metric_interval(macro_auc, KIND, tied, repeats=200)
    assert [*bounds(passed.scores)[0]] == [*bounds(report.scores)[0]]
    assert [alone.value, alone.low, alone.high] == [*bounds(report.scores)[0]]


def test_other_averages_stay_the_readers_own():
    for options in ({"multi_class": "ovo"}, {"multi_class": "ovr", "average": "weighted"}):
        function = partial(sk.roc_auc_score, **options)
        value = evaluate(KIND, {"м": TABLES[0]}, metrics=[function], repeats=100).scores["value"]
        assert value.item() == pytest.approx(function(KIND, TABLES[0]))


def test_a_class_that_missed_the_test_is_left_out_of_the_average():
    rows = KIND < 3
    areas = [sk.roc_auc_score(KIND[rows] == code, TABLES[0][rows, code]) for code in range(3)]
    report = quick(KIND[rows], {"м": TABLES[0][rows]}, metrics="roc_auc")
    assert report.scores["value"].item() == pytest.approx(np.mean(areas))


def test_a_constant_answer_has_no_correlation():
    report = quick(ILL, {"так": 1 + 0 * ILL}, metrics=["mcc", "npv"])
    assert report.scores["value"][0] == 0 and "щоразу називала позитивний клас" in str(report)


def test_each_class_gets_what_it_would_get_as_the_positive_one():
    run = partial(quick, KIND, {"м": TABLES[0], "н": TABLES[1]}, groups=OWNERS)
    classes = run(metrics="accuracy").classes
    assert list(classes) == ["model", "label", "metric", "value", "low", "high"]
    alone = run(metrics=["precision", "recall", "f1"], positive=2).scores
    assert (bounds(classes.query("label == 2")) == bounds(alone)).all()


def test_hundreds_of_classes_keep_scikit_learns_values():
    truth = np.arange(600) % 100
    said = np.where(RNG.random(600) < 0.8, truth, RNG.integers(100, size=600))
    classes = quick(truth, {"м": said}, metrics="f1_macro").classes
    right = np.transpose(sk.precision_recall_fscore_support(truth, said)[:3]).ravel()
    assert classes["value"].tolist() == pytest.approx(right)
    assert classes.eval("low <= value <= high and low < high").all()


def test_runs_are_averaged_and_their_spread_is_added():
    options = {"metrics": ["roc_auc", "recall"], "threshold": {"а": 0.4, "а3": 0.6, "б": 0.5}}
    report = quick(ILL, RISK_OF, runs=RUNS, baseline="б", groups=PEOPLE, **options)
    areas = [sk.roc_auc_score(ILL, risk) for risk in RISKS]
    recalls = [
        sk.recall_score(ILL, x >= cut) for x, cut in zip(RISKS, [0.4, 0.4, 0.6, 0.5], strict=True)
    ]
    assert report.scores["model"].tolist() == ["а", "а", "б", "б"]
    right = [np.mean(areas[:3]), np.mean(recalls[:3]), areas[3], recalls[3]]
    assert report.scores["value"].tolist() == pytest.approx(right)
    assert report.runs.query("metric == 'roc_auc'")["value"].tolist() == pytest.approx(areas)
    assert report.differences.iloc[0].tolist()[:3] == ["а", "б", pytest.approx(right[0] - right[2])]


def test_seeds_that_differ_widen_the_interval_by_students_margin():
    shifts, errors = np.array([9, 10, 12]), RNG.random(4000) / 100
    scores = {run: errors + shift for run, shift in zip(RUNS["а"], shifts, strict=True)}
    [[value, low, high]] = bounds(quick(None, scores, metrics="mean_loss", runs=RUNS).scores)
    margin = stats.t.ppf(0.975, 2) * stats.sem(shifts)
    assert [value - low, high - value] == pytest.approx([margin, margin], rel=1e-3)


def test_copies_of_one_run_are_no_surer_than_that_run():
    copies = quick(ILL, dict.fromkeys(RUNS["а"], RISKS[0]), metrics="roc_auc", runs=RUNS)
    alone = quick(ILL, {"а": RISKS[0]}, metrics="roc_auc")
    assert bounds(copies.scores) == pytest.approx(bounds(alone.scores))


@pytest.mark.parametrize("metric", ["mae", lambda y, p: np.abs(y - p).mean()], ids=["mae", "own"])
def test_folds_widen_by_nadeau_and_bengios_factor(metric):
    run = partial(quick, RISKS[0], {"а": RISKS[1], "б": RISKS[2]}, metrics=[metric], groups=PEOPLE)
    plain, folded = run(), run(folds=PEOPLE % 5)
    for name in ("scores", "differences"):
        before, after = (bounds(getattr(report, name)) for report in (plain, folded))
        assert after - after[:, :1] == pytest.approx(1.5 * (before - before[:, :1]))
    right = pd.Series(abs(RISKS[0] - RISKS[1])).groupby(PEOPLE % 5).mean()
    assert folded.folds["value"][:5].tolist() == pytest.approx(right.tolist())
    assert "тест" not in str(folded).lower()


@pytest.mark.parametrize("order", ["stacked", "stacked, numbered through", "by object"])
def test_repeated_folds_count_each_object_once(order):
    splits = RepeatedKFold(n_splits=5, n_repeats=3, random_state=0).split(ILL)
    rows, folds = np.concatenate([[out, 0 * out + n] for n, (_, out) in enumerate(splits)], axis=1)
    if order == "by object":
        rows, folds = np.sort(rows), folds[np.argsort(rows)]
    folds = folds % 5 if order == "stacked" else folds
    report = quick(ILL[rows], {"м": RISKS[0][rows]}, metrics="brier", folds=folds, groups=rows)
    once = evaluate(ILL, {"м": RISKS[0]}, metrics="brier", folds=np.arange(len(ILL)) % 5)
    assert np.diff(bounds(report.scores)) == pytest.approx(np.diff(bounds(once.scores)), rel=0.25)
    assert "фолдів: 5, повторів: 3" in str(report) and len(report.folds) == 15
    assert f"містить {len(ILL)} обʼєкт" in str(report.blocks())


@pytest.mark.parametrize(("metric", "verdict"), [("mean", "краща"), ("mean_loss", "гірша")])
def test_item_scores_get_a_paired_verdict_that_runs_their_way(metric, verdict):
    scores = {"а": 10 * RISKS[0] - 4.8 + RISKS[1] / 10, "б": 10 * RISKS[0] - 5}
    report = quick(None, pd.DataFrame(scores), metrics=metric, groups=PEOPLE)
    assert report.scores["value"].tolist() == pytest.approx([x.mean() for x in scores.values()])
    assert f"«а» {verdict} за модель «б»" in str(report)
    assert report.scores["low"][0] < report.scores["value"][1]  # only the pairing shows it


def test_scores_that_are_all_alike_still_have_an_interval():
    hits, fives = (bounds(evaluate(None, {"м": [x] * 40}, metrics="mean").scores) for x in (1, 5))
    right = evaluate(np.arange(40) % 2, {"м": np.arange(40) % 2}, metrics="accuracy")
    assert hits == pytest.approx(bounds(right.scores), abs=0.01) and hits[0, 1] < 0.95
    assert 4.8 < fives[0, 1] < 4.97


def test_a_subgroup_is_a_test_of_its_own():
    city = np.array(["Суми", "суми ", "Київ"])[PEOPLE % 3]
    run = partial(quick, metrics=["roc_auc", "brier"], runs=RUNS)
    subgroups = run(ILL, RISK_OF, groups=PEOPLE, by=city).subgroups
    assert list(subgroups) == ["model", "subgroup", "metric", "rows", "value", "low", "high"]
    rows = city == "Київ"
    alone = run(ILL[rows], {m: x[rows] for m, x in RISK_OF.items()}, groups=PEOPLE[rows]).scores
    assert subgroups["rows"].tolist() == [rows.sum(), (~rows).sum()] * 2
    assert (bounds(subgroups)[::2] == bounds(alone)[::2]).all()


@pytest.mark.parametrize("metric", ["recall", partial(sk.fbeta_score, beta=2)])
def test_a_subgroup_too_small_says_what_it_lacks(metric):
    first = PEOPLE[ILL.argmax()] == PEOPLE
    by = np.where(first, "одна людина", np.where(ILL, "хворі", "здорові"))
    report = quick(ILL, {"м": RISKS[0]}, metrics=[metric], threshold=0.3, groups=PEOPLE, by=by)
    known = report.subgroups.set_index("subgroup")[["value", "low"]].notna()
    assert known.loc["одна людина"].tolist() == [True, False] and known.loc["хворі"].all()
    assert "Інтервалу немає" in str(report) and "nan" not in str(report)


def test_everything_combines():
    tables = dict(zip(RISK_OF, TABLES, strict=True))
    design = {"groups": OWNERS, "runs": RUNS, "folds": OWNERS % 3, "by": OWNERS % 2}
    report = quick(KIND, tables, metrics="roc_auc", **design)
    for frame, column, rows in [
        (report.subgroups, "subgroup", OWNERS % 2),
        (report.folds, "fold", OWNERS % 3),
    ]:
        right = np.mean([macro_auc(KIND[rows == 1], table[rows == 1]) for table in TABLES[:3]])
        assert frame.query(f"model == 'а' and {column} == 1")["value"].item() == pytest.approx(
            right
        )
    assert report.classes["model"].unique().tolist() == ["а", "б"]


@pytest.mark.parametrize("splitter", [KFold(4), KFold(5), KFold(5, shuffle=True), LeaveOneOut()])
def test_left_eyes_above_right_ones_are_a_leak_and_no_repeat(splitter):
    people = np.tile(np.arange(50), 2)
    for splitter.random_state in range(20):
        folds = np.empty(100, dtype=int)
        for fold, (_, out) in enumerate(splitter.split(people)):
            folds[out] = fold
        with pytest.raises(ValueError, match="GroupKFold"):
            quick(people % 2, {"м": people / 50}, metrics="brier", groups=people, folds=folds)


def test_a_function_of_labels_gets_the_likeliest_class_of_a_table():
    report = evaluate(KIND, {"м": TABLES[0]}, metrics=[sk.cohen_kappa_score], repeats=100)
    assert report.scores["value"].item() == sk.cohen_kappa_score(KIND, TABLES[0].argmax(axis=1))


def test_subgroups_go_by_their_numbers_and_say_that_they_lack_classes():
    ages = np.array(["18–40", "9–17", "100+"])[KIND % 3]
    report = quick(KIND, {"м": TABLES[0]}, metrics="f1_macro", by=ages)
    assert report.subgroups["subgroup"].tolist() == ["9–17", "18–40", "100+"]
    assert "Частини класів немає" in report.caveats[-1]


REFUSED = {
    "runs: у predictions немає «а4»": {"runs": {"а": ["а1", "а4"]}},
    "«а1» названо двічі": {"runs": {"а": ["а1"], "в": ["а1"]}},
    "так само звуться й окремі прогнози: «б»": {"runs": {"б": ["а1", "а2"]}},
    "runs: передай словник": {"runs": ["а1", "а2"]},
    "назви її прогнози": {"runs": {"а": list(RISKS)}},
    "baseline: немає моделі «а1». Є: «а», «б»": {"runs": RUNS, "baseline": "а1"},
    "runs: для власної метрики": {"runs": RUNS, "metrics": ["brier", sk.max_error]},
    "лише один фолд": {"folds": 0 * ILL},
    "folds: довжина 5": {"folds": range(5)},
    "однієї групи є в кількох фолдах": {"folds": np.arange(len(ILL)) % 5, "groups": PEOPLE},
    "by: різних значень": {"by": RISKS[0]},
    "by: пропущено значення": {"by": np.where(ILL, "ж", "")},
    "y_true і by мають той самий індекс": {"y_true": pd.Series(ILL), "by": pd.Series(ILL)[::-1]},
    "замість міток передай None": {"metrics": "mean"},
    "без справжніх значень": {"y_true": None},
    "не поєднується": {"y_true": None, "metrics": ["mean", "mae"]},
    "Замість MAPE": {"metrics": "mape"},
    "ймовірності однієї моделі": {"predictions": {"prob_0": 1 - RISKS[0], "prob_1": RISKS[0]}},
    "є f1_macro": {"y_true": KIND, "predictions": {"м": TABLES[0]}, "metrics": "recall"},
    "Прибери його": {"y_true": KIND, "predictions": {"м": TABLES[0]}, "threshold": 0.3},
    "study: передай Study": {"study": {"group": "пацієнт"}},
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_done_is_refused_by_name(cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        quick(**{"y_true": ILL, "predictions": RISK_OF, "metrics": "brier"} | REFUSED[cause])
