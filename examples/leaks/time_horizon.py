"""Горизонт прогнозу задають зсув лагів і gap, а не довжина тестового відрізка."""

import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import TimeSeriesSplit, cross_val_score

REPEATS = 40
DAYS, LAGS = 5000, 3
FOLDS, TEST_DAYS = 3, 250

model = LinearRegression()


def mae(rate: np.ndarray, shift: int, folds: TimeSeriesSplit) -> float:
    """Помилка прогнозу, коли найсвіжішому лагу `shift` днів."""
    days = np.arange(shift + LAGS - 1, len(rate))
    X = np.column_stack([rate[days - shift - lag] for lag in range(LAGS)])
    scoring = "neg_mean_absolute_error"
    return -cross_val_score(model, X, rate[days], cv=folds, scoring=scoring).mean()


def leaky(rate: np.ndarray, horizon: int) -> float:
    # ✗ Відрізок довгий, але кожен його рядок знає вчорашній курс.
    folds = TimeSeriesSplit(FOLDS, test_size=horizon)
    return mae(rate, shift=1, folds=folds)


def honest(rate: np.ndarray, horizon: int) -> float:
    # ✓ І ознаки, і навчальні мітки відомі за horizon днів до тестового дня.
    folds = TimeSeriesSplit(FOLDS, test_size=TEST_DAYS, gap=horizon - 1)
    return mae(rate, shift=horizon, folds=folds)


walks = np.random.default_rng(1).normal(size=(REPEATS, DAYS)).cumsum(axis=1)
print("                test_size   зсув і gap")
for horizon in (1, 10, 100):
    cells = []
    for method in (leaky, honest):
        maes = np.array([method(rate, horizon) for rate in walks])
        error = 1.96 * maes.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
        cells.append(f"{maes.mean():.2f} ± {error:.2f}")
    print(f"горизонт {horizon:3}:", "  ".join(cells))
