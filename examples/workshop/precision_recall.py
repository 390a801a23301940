"""Наші влучність і повнота поруч із бібліотечними."""

import numpy as np
from sklearn.metrics import precision_score, recall_score


def precision_recall(y_true: np.ndarray, y_pred: np.ndarray) -> tuple:
    """Повертає precision, recall."""
    hits = np.sum((y_true == 1) & (y_pred == 1))
    predicted = np.sum(y_pred == 1)
    actual = np.sum(y_true == 1)
    precision = hits / predicted if predicted else 0.0
    recall = hits / actual if actual else 0.0
    return precision, recall


y_true = np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0])
models = {
    "обережна": np.array([1, 1, 0, 0, 0, 1, 0, 0, 0, 0]),
    "завжди 1": np.ones(10, dtype=int),
    "завжди 0": np.zeros(10, dtype=int),
}
print("модель    влучність  повнота")
for name, y_pred in models.items():
    precision, recall = precision_recall(y_true, y_pred)
    print(f"{name:<9}{precision:>10.3f}{recall:>9.3f}")
    assert np.isclose(precision, precision_score(y_true, y_pred, zero_division=0))
    assert np.isclose(recall, recall_score(y_true, y_pred, zero_division=0))
print("✓ scikit-learn дає те саме")
