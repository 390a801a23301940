"""Той самий файл прочитано двічі."""

import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from konverty import audit_split, moons, split_three

REPEATS = 100

X, y = moons()
X, y = np.vstack([X, X]), np.concatenate([y, y])
model = make_pipeline(StandardScaler(), KNeighborsClassifier(1))


def score(X: np.ndarray, y: np.ndarray, seed: int) -> float:
    train, _, test = split_three(X, val=0, test=0.25, stratify=y, seed=seed)
    return model.fit(X[train], y[train]).score(X[test], y[test])


def leaky(seed: int) -> float:
    # ✗ Ділимо таблицю разом із копіями.
    return score(X, y, seed)


def honest(seed: int) -> float:
    # ✓ Кожен обʼєкт один раз.
    _, first = np.unique(X, axis=0, return_index=True)
    return score(X[first], y[first], seed)


wrong = np.array([leaky(seed) for seed in range(REPEATS)])
right = np.array([honest(seed) for seed in range(REPEATS)])
results = {"з витоком": wrong, "чесно": right, "ціна": wrong - right}
for name, scores in results.items():
    error = 1.96 * scores.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
    print(f"{name:10}{scores.mean():6.3f} ± {error:.3f}")

findings = audit_split(split_three(X, val=0, test=0.25), X=X)
print("аудит:", [finding.kind for finding in findings])
