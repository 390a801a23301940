"""One metric has one answer, whether it is named, passed as a function or given in a table."""

import warnings
from functools import partial

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as sk

from konverty import ScoreWarning, evaluate, metric_interval
from konverty.evaluation.metrics.formulas import METRICS
from support.populations import many_classes, two_classes

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
ILL, RISKS, PEOPLE = two_classes(60, 0.3, 2, rows=4, models=2)(np.random.default_rng(0))
FUNCTIONS = {
    "accuracy": sk.accuracy_score,
    "balanced_accuracy": sk.balanced_accuracy_score,
    "precision": sk.precision_score,
    "recall": partial(sk.recall_score, zero_division=0),
    "f1": sk.f1_score,
    "f1_macro": partial(sk.f1_score, average="macro"),
    "roc_auc": sk.roc_auc_score,
    "average_precision": sk.average_precision_score,
    "brier": sk.brier_score_loss,
    "log_loss": sk.log_loss,
    "mae": sk.mean_absolute_error,
    "rmse": getattr(sk, "root_mean_squared_error", None),  # 1.3 has none
    "r2": sk.r2_score,
}
quick = partial(evaluate, repeats=200)


@pytest.mark.parametrize("name", [name for name in FUNCTIONS if FUNCTIONS[name]])
def test_a_function_of_scikit_learn_gives_what_its_name_gives(name):
    takes_labels = METRICS[name].source in ("correct", "labels", "alarms")
    first, second = (RISKS >= 0.5).astype(int) if takes_labels else RISKS
    named, passed = (
        quick(ILL, {"а": first, "б": second}, metrics=metric, groups=PEOPLE)
        for metric in (name, FUNCTIONS[name])
    )
    assert str(passed) == str(named)
    alone = partial(metric_interval, FUNCTIONS[name], ILL, first, groups=PEOPLE, repeats=200)
    for result, table in [(alone(), named.scores), (alone(versus=second), named.differences)]:
        assert [result.value, result.low, result.high] == table.iloc[0, 2:5].tolist()


def test_a_function_keeps_the_positive_class_that_scikit_learn_gives_it():
    said = (RISKS[0] >= 0.5).astype(int)
    for function, truth, given in [
        (sk.recall_score, ILL + 1, said + 1),
        (sk.roc_auc_score, ILL + 1, RISKS[0]),
        (partial(sk.recall_score, pos_label=0), ILL, said),
        (
            partial(sk.f1_score, pos_label="ні"),
            np.where(ILL, "так", "ні"),
            np.where(said, "так", "ні"),
        ),
    ]:
        report = quick(truth, {"м": given}, metrics=function)
        assert report.scores["value"].item() == pytest.approx(function(truth, given))
        assert "баєсовим" in str(report)


def test_two_positive_classes_do_not_mix():
    said, specificity = (RISKS[0] >= 0.5).astype(int), partial(sk.recall_score, pos_label=0)
    values = quick(ILL, {"м": said}, metrics=[specificity, "recall"]).scores["value"]
    assert values.tolist() == pytest.approx([specificity(ILL, said), sk.recall_score(ILL, said)])


@pytest.mark.parametrize("metric", [sk.log_loss, lambda *pair: sk.log_loss(*pair)])
@pytest.mark.parametrize("dog", ["пес", "Пес"])  # a capital letter changes the alphabet's order
def test_columns_of_probabilities_go_by_their_names(metric, dog):
    truth, right = np.where(ILL, dog, "кіт"), pytest.approx(sk.log_loss(ILL, RISKS[0]))
    for table in (
        pd.DataFrame({"пес": RISKS[0], "кіт": 1 - RISKS[0]}),
        pd.DataFrame({"кіт": 1 - RISKS[0], "пес": RISKS[0]}),
        pd.DataFrame({"p_пес": RISKS[0], "p_кіт": 1 - RISKS[0]}),
    ):
        assert metric_interval(metric, truth, table, repeats=100).value == right
        for others in ([], ["accuracy"]):
            assert quick(truth, {"м": table}, metrics=[metric, *others]).scores["value"][0] == right


def test_several_outputs_go_by_their_names():
    truth = pd.DataFrame({"зріст": 100 * RISKS[0], "вага": RISKS[1]})
    predicted, mae = (truth + RISKS.T)[["вага", "зріст"]], sk.mean_absolute_error
    right = pytest.approx(RISKS.mean())
    assert metric_interval(mae, truth, predicted, repeats=100).value == right
    assert quick(truth, {"м": predicted}, metrics=mae).scores["value"].item() == right


SAID = (RISKS[0] >= 0.5).astype(int)
KIND, [TABLE], _ = many_classes(90, [3, 2, 1], 1.5)(np.random.default_rng(0))
SPECIFICITY = partial(sk.recall_score, pos_label=0)
AS_SCIKIT_LEARN = {
    "beside a function of another class": (ILL, SAID, [SPECIFICITY, sk.jaccard_score]),
    "beside a reader's own": (
        2 * ILL - 1,
        2 * SAID - 1,
        [sk.f1_score, lambda y, p: np.mean(y * p > 0)],
    ),
    "averaged over classes": (KIND, TABLE, [sk.average_precision_score]),
    "one-hot truth": (np.eye(3)[KIND], TABLE, [sk.roc_auc_score, sk.log_loss]),
    "a tree's probabilities": (ILL, 1.0 * SAID, [sk.roc_auc_score, sk.log_loss, sk.accuracy_score]),
    "the same under −1 and 1": (2 * ILL - 1, 1.0 * SAID, [sk.roc_auc_score]),
    "a constant score": (ILL, 0.0 * ILL, [sk.roc_auc_score]),
    "numbered columns": (np.array(list("абв"))[KIND], pd.DataFrame(TABLE), [sk.log_loss]),
    "one class": (np.ones(10, int), np.repeat([1, -1], [8, 2]), [sk.accuracy_score]),
}


@pytest.mark.parametrize("case", AS_SCIKIT_LEARN)
def test_a_function_has_the_value_that_it_gives_by_itself(case):
    warnings.simplefilter("ignore", ScoreWarning)
    truth, given, functions = AS_SCIKIT_LEARN[case]
    right = pytest.approx([function(truth, given) for function in functions])
    assert (
        evaluate(truth, {"м": given}, metrics=functions, repeats=100).scores["value"].tolist()
        == right
    )
    assert [metric_interval(one, truth, given, repeats=100).value for one in functions] == right


def test_a_functions_own_positive_class_moves_neither_the_threshold_nor_the_labels():
    report = quick(ILL, {"м": RISKS[0]}, metrics=[sk.accuracy_score, SPECIFICITY], threshold=0.5)
    right = [sk.accuracy_score(ILL, SAID), SPECIFICITY(ILL, SAID)]
    assert report.scores["value"].tolist() == pytest.approx(right)
    of_ones = partial(sk.recall_score, pos_label=1)
    report = quick(ILL + 1, {"м": SAID + 1}, metrics=[of_ones], positive=2)
    assert report.scores["value"].item() == pytest.approx(right[1])
