"""Which labels are one class, and when zeros and ones are probabilities."""

from functools import partial

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import accuracy_score

from konverty import compare_models, evaluate, metric_interval, read_table

quick = partial(evaluate, repeats=100)
ACCURACY = {
    "evaluate": lambda y, p, **how: quick(y, {"м": p}, metrics="accuracy", **how).scores["value"][
        0
    ],
    "metric_interval": lambda y, p, **how: metric_interval(accuracy_score, y, p, **how).value,
    "compare_models": lambda y, p, **how: 1 + compare_models(y, p, y, **how).difference,
}


@pytest.mark.filterwarnings("ignore::konverty.ScoreWarning")
@pytest.mark.parametrize("accuracy", ACCURACY.values(), ids=ACCURACY)
def test_labels_that_may_or_may_not_be_one_class_are_refused_until_settled(accuracy):
    for spellings in (
        ["AA", "Aa", "aa"],
        ["Аа", "аа", "аа"],
        ["a", "A", "A"],
        ["так", "так.", "так!"],
    ):
        truth, said = spellings * 10, spellings[:1] * 30
        with pytest.raises(ValueError, match=f"«{spellings[1]}».*exact_labels"):
            accuracy(truth, said)
        assert accuracy(truth, said, exact_labels=True) == pytest.approx(1 / 3)
        assert accuracy(truth, said, exact_labels=False) == 1
    assert (
        accuracy(["Так", "так", "Ч", "ч", "A", "A "] * 5, ["ТАК", "так", "ч", "ч", "A", "A"] * 5)
        == 1
    )


@pytest.mark.filterwarnings("ignore::konverty.ReadWarning")
def test_reading_leaves_such_labels_for_evaluate_to_ask_about():
    table = read_table(
        pd.DataFrame({"y": ["AA", "Aa", "aa ", "Так", "так", "так"]}), categories="y"
    )
    assert table["y"].tolist() == ["AA", "Aa", "aa", "так", "так", "так"]


@pytest.mark.parametrize(
    ("truth", "positive"), [([0, 1], "1"), (["0", "1"], 1), ([False, True], "1")]
)
def test_a_number_and_its_digits_name_one_class(truth, positive):
    report = quick(
        truth * 10, {"м": truth * 9 + truth[:1] * 2}, metrics="recall", positive=positive
    )
    assert report.scores["value"].item() == 0.9


ROWS = np.arange(150)
FOUND = (ROWS < 46) | (ROWS >= 145)  # 46 of the 50 positives, and five false alarms


@pytest.mark.parametrize("kind", [int, float])
@pytest.mark.parametrize("classes", [(2, 0, 1), (2, 1, 1), (2, 0, 0)])
def test_a_trees_zeros_and_ones_under_a_threshold_are_probabilities(classes, kind):
    models = {"дерево": FOUND.astype(kind), "ліс": 0.1 + 0.8 * FOUND}
    report = quick(np.repeat(classes, 50), models, metrics="recall", positive=2, threshold=0.5)
    assert report.scores["value"].tolist() == [0.92, 0.92]


def test_zeros_and_ones_that_contradict_their_threshold_are_refused_until_settled():
    def recall(truth, given, positive, threshold):
        models = {"м": given, "ліс": 0.1 + 0.8 * FOUND}
        options = {"positive": positive, "threshold": threshold}
        return quick(np.repeat(truth, 50), models, metrics="recall", **options).scores["value"][0]

    tree, labels = ((0, 1, 1), 1.0 * FOUND, 0), ((2, 0, 1), ROWS // 100, 2)
    for case in (tree, labels):
        with pytest.raises(ValueError, match=r"лише нулі й одиниці.*словником"):
            recall(*case, threshold=0.5)
    assert recall(*tree, threshold={"м": 0.5, "ліс": 0.5}) == 0.92
    assert recall(*labels, threshold={"ліс": 0.5}) == 0
    assert recall((0, 1, 1), 1 - FOUND, 0, threshold=0.5) == 0.92


def test_zeros_and_ones_under_a_threshold_are_scores_of_class_one_as_well():
    report = quick(
        ROWS < 50, {"дерево": FOUND.astype(int)}, metrics=["roc_auc", "recall"], threshold=0.3
    )
    assert report.scores["value"].tolist() == pytest.approx([(0.92 + 0.95) / 2, 0.92])
