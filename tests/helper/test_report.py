"""What a report says: in a terminal and in a notebook."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from bs4 import BeautifulSoup

import konverty
from konverty import evaluate
from konverty.evaluation.intervals.estimate import Estimate
from konverty.evaluation.report.phrases import decimals_of_gap

RNG = np.random.default_rng(0)
PRICE = RNG.normal(100, 20, 200)
GOOD, POOR = PRICE + RNG.normal(0, 2, 200), PRICE + RNG.normal(0, 15, 200)
ODD = "v1.2-<b>$x^$\x0b&"


@pytest.mark.parametrize("metric", ["mae", "r2"])
def test_a_worse_model_is_called_worse_whichever_way_the_metric_runs(metric):
    report = evaluate(PRICE, {"слабка": POOR, "добра": GOOD, "копія": POOR}, metrics=[metric])
    assert "Модель «слабка» гірша за модель «добра»" in str(report)
    assert "Модель «добра» краща за модель «копія»" in str(report)
    assert "Різницю між моделями «слабка» і «копія» не доведено" in str(report)
    assert report.differences["proven"].tolist() == [True, False, True]


def test_a_sentence_says_why_an_interval_without_zero_proves_nothing():
    models = {"добра": GOOD, "слабка": POOR}
    report = evaluate(PRICE, models, metrics=["mae"], groups=np.arange(200) % 5, note="Лише 2024.")
    assert report.differences["high"].item() < 0 and not report.differences["proven"].item()
    assert "не містить нуля, та довіряти йому не можна, бо в тесті замало груп: 5." in str(report)
    assert "замало груп" in report.caveats[0] and str(report).endswith("Лише 2024.")


def test_a_class_held_by_a_few_people_is_named():
    people = np.arange(200) // 5
    report = evaluate(people < 3, {"м": people < 4}, metrics=["accuracy", "recall"], groups=people)
    [caveat] = report.caveats
    assert "за метрикою «Повнота» даних" in caveat and "груп класу True" in caveat


def test_rounding_dust_is_no_difference():
    report = evaluate(np.zeros(200), {"а": PRICE * (1 + 1e-15), "б": PRICE}, metrics=["mae"])
    assert report.differences.iloc[0].tolist()[2:] == [0, 0, 0, False]


def test_no_bound_is_rounded_to_zero():
    assert decimals_of_gap(Estimate(0.05, 0.00004, 0.1)) == 5
    assert decimals_of_gap(Estimate(0.05, -0.0005, 0.1)) in (3, 4)


def test_many_models_and_classes_still_fit_a_screen():
    kind = np.arange(210) % 7
    models = {f"м{n}": np.where(np.arange(210) < 30 * n, (kind + 1) % 7, kind) for n in range(4)}
    text = str(evaluate(kind, models, metrics="accuracy", repeats=200))
    assert text.count("\n") < 30 and 'report.plot("confusion")' in text
    assert text.count("проти «") == text.count("  краща") == 6


def test_a_dozen_models_print_only_the_leaders_differences():
    models = {f"м{n}": GOOD + abs(n - 5) for n in range(12)}
    text = str(evaluate(PRICE, models, metrics="mae", repeats=200, by=np.arange(200) % 4))
    assert text.count("проти «") == 11 and text.count("проти «м5»") == 5
    assert "усього їх 66" in text and "report.subgroups" in text and text.count("\n") < 45


def test_the_method_names_the_level_and_the_version():
    text = str(evaluate(PRICE, {"м": GOOD}, metrics=["mae"], level=1 - 0.05 / 3))
    assert "98.3% інтервал" in text and f"konverty {konverty.__version__}" in text


@pytest.fixture(scope="module")
def report():
    truth = np.where(PRICE > 100, "0.5-1 <i>", "дешево")
    options = {"positive": "0.5-1 <i>", "threshold": 100.5}
    return evaluate(truth, {"ліс": POOR, ODD: GOOD}, metrics=["roc_auc", "f1"], **options)


def test_names_stay_text_in_a_notebook(report):
    page = BeautifulSoup(report._repr_html_(), "html.parser")
    assert not page.select("b, i") and "v1.2-<b>$x^$ &" in page.text
    assert len(page.select("table")) == 3


def test_the_figure_draws_each_interval_in_black(report):
    figure = report.plot()
    figure.canvas.draw()
    plt.close(figure)
    interval, point, *_ = figure.axes[0].lines
    value, low, high = report.scores.iloc[0][["value", "low", "high"]]
    assert [*interval.get_xdata(), *point.get_xdata()] == [low, high, value]
    assert {line.get_color() for ax in figure.axes for line in ax.lines} == {"black"}


@pytest.mark.parametrize(("name", "cause"), [("звіт.pdf", "звіт.docx"), ("ні/звіт.docx", "теки")])
def test_saving_elsewhere_is_refused_and_leaves_nothing(report, tmp_path, name, cause):
    with pytest.raises(ValueError, match=cause):
        report.save(tmp_path / name)
    assert not list(tmp_path.iterdir())
