"""Наше розбиття за часом поруч із `TimeSeriesSplit`."""

import numpy as np
from sklearn.model_selection import TimeSeriesSplit


def time_split(days: np.ndarray, test_days: int, gap: int) -> tuple:
    """Повертає номери рядків: train, test."""
    test_start = days.max() - test_days + 1
    train = np.flatnonzero(days < test_start - gap)
    test = np.flatnonzero(days >= test_start)
    return train, test


# Бібліотека лічить рядки, а не дні, тож даємо їй по рядку на день.
days = np.arange(100)
ours = time_split(days, test_days=14, gap=7)
*_, library = TimeSeriesSplit(test_size=14, gap=7).split(days)

for name, rows, expected in zip(["train", "test"], ours, library, strict=True):
    print(f"{name:<6}дні від {days[rows].min()} до {days[rows].max()}")
    assert np.array_equal(rows, expected)
print("✓ збіг з останнім розбиттям бібліотеки")
