"""Стандартизація перед крос-валідацією і всередині неї."""

import numpy as np
from sklearn.datasets import make_moons
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

REPEATS = 40

model = KNeighborsClassifier(3)


def leaky(X: np.ndarray, y: np.ndarray) -> float:
    # ✗ Бачить усі фолди одразу.
    X_scaled = StandardScaler().fit_transform(X)
    return cross_val_score(model, X_scaled, y).mean()


def honest(X: np.ndarray, y: np.ndarray) -> float:
    # ✓ Конвеєр навчає всі свої кроки заново для кожного фолда.
    pipeline = make_pipeline(StandardScaler(), model)
    return cross_val_score(pipeline, X, y).mean()


samples = [make_moons(100, noise=0.30, random_state=seed) for seed in range(REPEATS)]
wrong = np.array([leaky(X, y) for X, y in samples])
right = np.array([honest(X, y) for X, y in samples])
results = {"з витоком": wrong, "чесно": right, "ціна": wrong - right}
for name, scores in results.items():
    error = 1.96 * scores.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
    print(f"{name:10}{scores.mean():6.3f} ± {error:.3f}")
