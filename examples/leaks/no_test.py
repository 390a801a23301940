"""Тест відкладено, але модель навчено на всіх рядках."""

import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from konverty import Split, audit_split, moons, split_three

REPEATS = 100

X, y = moons()
model = make_pipeline(StandardScaler(), KNeighborsClassifier(3))


def leaky(split: Split) -> float:
    # ✗ Серед цих рядків є й тестові.
    model.fit(X, y)
    return model.score(X[split.test], y[split.test])


def honest(split: Split) -> float:
    # ✓ Лише навчальні.
    model.fit(X[split.train], y[split.train])
    return model.score(X[split.test], y[split.test])


splits = [split_three(X, val=0, test=0.25, seed=seed) for seed in range(REPEATS)]
wrong = np.array([leaky(split) for split in splits])
right = np.array([honest(split) for split in splits])
results = {"з витоком": wrong, "чесно": right, "ціна": wrong - right}
for name, scores in results.items():
    error = 1.96 * scores.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
    print(f"{name:10}{scores.mean():6.3f} ± {error:.3f}")

train, _, test = splits[0]
for name, fitted in {"задуму": train, "того, що сталося": np.arange(len(X))}.items():
    findings = audit_split((fitted, test))
    print(f"аудит {name}:", [finding.kind for finding in findings])
