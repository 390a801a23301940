"""Найкраща оцінка крос-валідації та вкладена оцінка на чистому шумі."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.model_selection import KFold

from konverty import plots

REPEATS = 200
ROWS, CANDIDATES = 100, 30  # кожен кандидат дивиться лише на свій стовпець
FOLDS = KFold(5)


def accuracies(
    X: np.ndarray, y: np.ndarray, train: np.ndarray, val: np.ndarray
) -> np.ndarray:
    """Точність методу найближчого сусіда для кожного стовпця окремо."""
    # Осі: валідаційний рядок, навчальний рядок, стовпець.
    distances = np.abs(X[val, None] - X[train])
    predictions = y[train][distances.argmin(axis=1)]
    return np.mean(predictions == y[val, None], axis=0)


def cv_scores(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Оцінка крос-валідації для кожного кандидата."""
    by_fold = [accuracies(X, y, train, val) for train, val in FOLDS.split(X)]
    return np.mean(by_fold, axis=0)


def best_score(X: np.ndarray, y: np.ndarray) -> float:
    # ✗ Обираємо й оцінюємо за тими самими рядками.
    return cv_scores(X, y).max()


def nested_score(X: np.ndarray, y: np.ndarray) -> float:
    # ✓ Переможця обираємо без зовнішнього фолда, а оцінюємо на ньому.
    scores = []
    for rest, test in FOLDS.split(X):
        winner = cv_scores(X[rest], y[rest]).argmax()
        scores.append(accuracies(X, y, rest, test)[winner])
    return np.mean(scores)


rng = np.random.default_rng(0)
tables = rng.normal(size=(REPEATS, ROWS, CANDIDATES))
labels = rng.integers(2, size=(REPEATS, ROWS))

fig, ax = plots.figure()
for name, method in {"найкраща з 30": best_score, "вкладена": nested_score}.items():
    scores = np.array([method(X, y) for X, y in zip(tables, labels, strict=True)])
    error = 1.96 * scores.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
    print(f"{name:13}  {scores.mean():.3f} ± {error:.3f}, σ = {scores.std():.3f}")
    plots.score_histogram(ax, scores, n=ROWS, label=name)
ax.axvline(0.5, color="black", linestyle=":", label="справжня точність")
plots.legend(ax)
plt.show()
