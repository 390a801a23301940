"""Наш вибір порога поруч із вибором за `roc_curve`."""

import numpy as np
from sklearn.metrics import confusion_matrix, roc_curve


def choose_threshold(
    y_val: np.ndarray,
    scores_val: np.ndarray,
    y_test: np.ndarray,
    scores_test: np.ndarray,
    miss_cost: int,
) -> tuple:
    """Повертає threshold, test_cost."""

    def cost(y: np.ndarray, alarm: np.ndarray) -> int:
        misses = np.sum((y == 1) & ~alarm)
        false_alarms = np.sum((y == 0) & alarm)
        return miss_cost * misses + false_alarms

    # Обираємо на валідації, а тест відкриваємо один раз.
    costs = [cost(y_val, scores_val >= t) for t in scores_val]
    threshold = scores_val[np.argmin(costs)]
    return threshold, cost(y_test, scores_test >= threshold)


MISS_COST = 5
rng = np.random.default_rng(0)
scores_val, scores_test = rng.random((2, 300))
y_val, y_test = (rng.random((2, 300)) < [scores_val, scores_test]).astype(int)
threshold, test_cost = choose_threshold(
    y_val, scores_val, y_test, scores_test, MISS_COST
)

# Бібліотека дає частки хибних тривог і знайдених позитивних для всіх порогів.
fpr, tpr, thresholds = roc_curve(y_val, scores_val, drop_intermediate=False)
costs = (MISS_COST * (1 - tpr) * y_val.sum() + fpr * (1 - y_val).sum()).round()
assert threshold in thresholds[costs == costs.min()]
_, false_alarms, misses, _ = confusion_matrix(y_test, scores_test >= threshold).ravel()
assert test_cost == MISS_COST * misses + false_alarms
print(f"поріг {threshold:.3f}, ціна на тесті {test_cost}")
print("✓ scikit-learn дає те саме")
