"""Метрики, записані через суми. Кожен рядок `sums` — окреме зважування тесту."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from konverty.evaluation.predictions.answers import Floats
from konverty.evaluation.predictions.sources import Source


@dataclass(frozen=True)
class Metric:
    """Як метрика зветься, з яких сум її пораховано й на яких класах вона тримається."""

    title: str
    source: Source
    formula: Callable[[Floats], Floats]
    rests_on: Literal["rows", "each class", "both sides", "positives", "negatives"] = "rows"
    undefined: str = "числа завеликі"  # why the formula may give 0 / 0
    lower_is_better: bool = False
    limits: tuple[float, float] = (0, 1)
    is_macro: bool = False  # a ranking's metric as the mean over classes, each against the rest

    def of(self, sums: Floats) -> Floats:
        with np.errstate(all="ignore"):  # a class that is not there gives 0 / 0
            if sums.ndim == 2:
                return self.formula(sums)
            of_classes = self.formula(sums.reshape(-1, sums.shape[2])).reshape(len(sums), -1)
            return np.asarray(np.nansum(of_classes, 1) / np.isfinite(of_classes).sum(1))


def outcomes(sums: Floats) -> Floats:
    """Розкладає суми на влучання, пропуски й хибні тривоги кожного класу."""
    return sums.reshape(len(sums), 3, -1).swapaxes(0, 1)


def recalls(sums: Floats) -> Floats:
    hits, misses, _ = outcomes(sums)
    return np.asarray(hits / (hits + misses))


def precisions(sums: Floats) -> Floats:
    hits, _, false_alarms = outcomes(sums)
    return np.asarray(hits / (hits + false_alarms))


def f1_scores(sums: Floats) -> Floats:
    hits, misses, false_alarms = outcomes(sums)
    return np.asarray(2 * hits / (2 * hits + misses + false_alarms))


def matthews(sums: Floats) -> Floats:
    """Кореляція відповідей із мітками. Стала відповідь має нуль, як у scikit-learn."""
    hits, misses, false_alarms = outcomes(sums)
    rows = (hits + misses).sum(axis=1, keepdims=True)
    actual, said = (hits + misses) / rows, (hits + false_alarms) / rows
    covariance = (hits / rows - actual * said).sum(axis=1)
    spreads = dot(actual, 1 - actual) * dot(said, 1 - said)
    return np.where(spreads > 0, covariance / np.sqrt(spreads), 0)


def dot(first: Floats, second: Floats) -> Floats:
    """Сума добутків у кожному рядку."""
    return np.asarray(np.einsum("ij,ij->i", first, second))


def curve(sums: Floats) -> tuple[Floats, Floats]:
    """Скільки хибних тривог набралося до кожного щабля балів і скільки влучань додає він сам."""
    steps = sums.shape[1] // 2
    return sums[:, :steps], sums[:, steps:] - sums[:, steps - 1 : -1]


def roc_auc(sums: Floats) -> Floats:
    """Частка пар, у яких позитивний обʼєкт стоїть вище за негативний; нічия — це пів пари."""
    false_alarms, new_hits = curve(sums)
    wrong_pairs = (dot(new_hits, false_alarms) + dot(new_hits[:, 1:], false_alarms[:, :-1])) / 2
    negatives = false_alarms[:, -1]
    return np.asarray(1 - wrong_pairs / (negatives * (sums[:, -1] - negatives)))


def average_precision(sums: Floats) -> Floats:
    """Влучність на щаблі кожного позитивного обʼєкта, усереднена за цими обʼєктами."""
    false_alarms, new_hits = curve(sums)
    hits = sums[:, false_alarms.shape[1] :] - false_alarms[:, -1:]
    alarms = hits + false_alarms
    alarms[alarms == 0] = 1  # above the first object
    return np.asarray(dot(new_hits, hits / alarms) / hits[:, -1])


def mean_loss(sums: Floats) -> Floats:
    return np.asarray(sums[:, 0] / sums[:, 1])


def r2(sums: Floats) -> Floats:
    errors, rows, deviations, squares = sums.T
    spread = squares - deviations**2 / rows
    return np.where(spread > 1e-12 * squares, 1 - errors / spread, np.nan)  # or it is only rounding


def cost(sums: Floats, miss: float = 1, alarm: float = 1) -> Floats:
    hits, misses, false_alarms = outcomes(sums)
    return np.asarray((miss * misses[:, 1] + alarm * false_alarms[:, 1]) / (hits + misses).sum(1))


def error(title: str, source: Source, formula: Callable[[Floats], Floats] = mean_loss) -> Metric:
    return Metric(title, source, formula, lower_is_better=True, limits=(0, np.inf))


NO_POSITIVES = "немає обʼєктів позитивного класу"
NO_NEGATIVES = "є лише позитивний клас"
ONE_CLASS = "є лише один клас"
NO_ALARMS = "модель жодного разу не назвала позитивного класу"
ONLY_ALARMS = "модель щоразу називала позитивний клас"
ANY = (-np.inf, np.inf)

# Under "alarms", class 1 is the positive one; under "correct", all rows are of class 0.
METRICS = {
    "accuracy": Metric("Точність", "correct", lambda s: recalls(s)[:, 0]),
    "balanced_accuracy": Metric(
        "Збалансована точність", "labels", lambda s: np.nanmean(recalls(s), 1), "each class"
    ),
    "precision": Metric(
        "Влучність", "alarms", lambda s: precisions(s)[:, 1], "positives", NO_ALARMS
    ),
    "recall": Metric("Повнота", "alarms", lambda s: recalls(s)[:, 1], "positives", NO_POSITIVES),
    "specificity": Metric(
        "Специфічність", "alarms", lambda s: recalls(s)[:, 0], "negatives", NO_NEGATIVES
    ),
    "npv": Metric("NPV", "alarms", lambda s: precisions(s)[:, 0], "negatives", ONLY_ALARMS),
    "f1": Metric("F1", "alarms", lambda s: f1_scores(s)[:, 1], "positives", NO_POSITIVES),
    "cost": Metric("Збитки", "alarms", cost, "both sides", lower_is_better=True),
    "f1_macro": Metric("Макро-F1", "labels", lambda s: np.nanmean(f1_scores(s), 1), "each class"),
    "mcc": Metric("MCC", "labels", matthews, "each class", limits=(-1, 1)),
    "roc_auc": Metric("ROC AUC", "scores", roc_auc, "both sides", ONE_CLASS),
    "average_precision": Metric(
        "Середня влучність (AP)", "scores", average_precision, "positives", NO_POSITIVES
    ),
    "brier": error("Оцінка Браєра", "brier"),
    "log_loss": error("Логарифмічні втрати", "log_loss"),
    "mae": error("MAE", "absolute"),
    "rmse": error("RMSE", "squared", lambda sums: np.sqrt(mean_loss(sums))),
    "mape": error("MAPE", "relative"),
    "r2": Metric("R²", "r2", r2, undefined="всі справжні значення однакові", limits=(-np.inf, 1)),
    "mean": Metric("Середня оцінка", "items", mean_loss, limits=ANY),
    "mean_loss": Metric("Середні втрати", "items", mean_loss, lower_is_better=True, limits=ANY),
}
