"""Наша стратифікація поруч із `train_test_split`."""

import numpy as np
from sklearn.model_selection import train_test_split


def stratified_split(y: np.ndarray, test_share: float, seed: int) -> tuple:
    """Повертає номери рядків: train, test."""
    rng = np.random.default_rng(seed)
    train, test = [], []
    for label in np.unique(y):
        # Номери рядків цього класу, у випадковому порядку.
        rows = rng.permutation(np.flatnonzero(y == label))
        n_test = round(len(rows) * test_share)
        test.extend(rows[:n_test])
        train.extend(rows[n_test:])
    return np.array(train), np.array(test)


y = np.repeat([0, 1, 2], [160, 32, 8])
_, test = stratified_split(y, test_share=0.25, seed=42)
_, y_test = train_test_split(y, test_size=0.25, stratify=y, random_state=42)

ours, library = np.bincount(y[test]), np.bincount(y_test)
print(f"класи в тесті, у нас: {ours.tolist()}")
print(f"у scikit-learn:       {library.tolist()}")
assert np.abs(ours - library).max() <= 1
print("✓ збіг із точністю до округлення")
