"""Чи можна вірити evaluate: покриття, хибні висновки й потужність."""

import numpy as np
from scipy.stats import norm

from konverty import evaluate

TESTS = 300
rng = np.random.default_rng(0)


def answers(accuracy: float, groups: int, rows: int, shared: float) -> np.ndarray:
    """Одиниця — правильна відповідь. Частка shared удачі спільна для групи."""
    luck = np.sqrt(shared) * rng.normal(size=groups).repeat(rows)
    luck += np.sqrt(1 - shared) * rng.normal(size=groups * rows)
    return luck < norm.ppf(accuracy)


def scores(auc: float, spread: float) -> np.ndarray:
    """Бали 30 хворих і 270 здорових; у хворих розкид у spread разів більший."""
    gap = norm.ppf(auc) * np.hypot(1, spread)
    return np.r_[rng.normal(gap, spread, 30), rng.normal(size=270)]


def errors(rmse: float, tail: float) -> np.ndarray:
    """Що більший tail, то частіше серед ста помилок трапляються величезні."""
    return rmse * rng.normal(size=100) * rng.lognormal(-(tail**2), tail, 100)


# Метрика, y_true, групи, моделі й справжні значення: спільне та гіршої моделі.
big, small = np.arange(12).repeat(100), np.arange(40).repeat(5)
CASES = {
    "12 груп": ("accuracy", big >= 0, big, answers, (12, 100, 0.05), 0.97, 0.93),
    "40 груп": ("accuracy", small >= 0, small, answers, (40, 5, 0.5), 0.9, 0.73),
    "ROC AUC": ("roc_auc", np.arange(300) < 30, None, scores, (1,), 0.99, 0.93),
    "RMSE": ("rmse", np.zeros(100), None, errors, (0,), 1, 1.35),
}
UNLIKE = {"ROC AUC": (2,), "RMSE": (0.7,)}  # рівна модель, яка помиляється інакше

print("тест     покриття хибні потужність")
for name, (metric, truth, groups, model, shape, good, poor) in CASES.items():
    covered = false = found = 0
    for seed in range(TESTS):
        options = {"metrics": metric, "groups": groups, "repeats": 400, "seed": seed}
        first, equal = model(good, *shape), model(good, *UNLIKE.get(name, shape))
        tie = evaluate(truth, {"А": equal, "Б": first}, **options)
        lead = evaluate(truth, {"А": first, "Б": model(poor, *shape)}, **options)
        covered += tie.scores["low"][0] <= good <= tie.scores["high"][0]
        false += tie.differences["proven"][0]
        found += lead.differences["proven"][0]
    print(f"{name:8}{covered / TESTS:9.0%}{false / TESTS:6.0%}{found / TESTS:11.0%}")
print(f"похибка Монте-Карло біля 95%: {1.96 * np.sqrt(0.95 * 0.05 / TESTS):.0%}")
