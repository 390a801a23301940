"""Відбір ознак перед крос-валідацією і всередині неї. Ознаки — чистий шум."""

import numpy as np
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline

REPEATS = 40
SAMPLES, GENES, KEPT = 60, 300, 10

y = np.repeat([0, 1], SAMPLES // 2)
model = KNeighborsClassifier(3)


def leaky(X: np.ndarray) -> float:
    # ✗ Бачить мітки всіх фолдів.
    X_best = SelectKBest(k=KEPT).fit_transform(X, y)
    return cross_val_score(model, X_best, y).mean()


def honest(X: np.ndarray) -> float:
    # ✓ Для кожного фолда ознаки відбираються заново, без його міток.
    pipeline = make_pipeline(SelectKBest(k=KEPT), model)
    return cross_val_score(pipeline, X, y).mean()


tables = [
    np.random.default_rng(seed).normal(size=(SAMPLES, GENES)) for seed in range(REPEATS)
]
wrong = np.array([leaky(X) for X in tables])
right = np.array([honest(X) for X in tables])
results = {"з витоком": wrong, "чесно": right, "ціна": wrong - right}
for name, scores in results.items():
    error = 1.96 * scores.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
    print(f"{name:10}{scores.mean():6.3f} ± {error:.3f}")
