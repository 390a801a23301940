"""Стовпець, який заповнюють уже після того, як стала відома відповідь."""

import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from konverty import moons, split_three

REPEATS = 100
MISMATCH = 0.02  # частка рядків, де лікування не відповідає діагнозу

X, y = moons()
model = make_pipeline(StandardScaler(), KNeighborsClassifier(15))


def experiment(seed: int) -> tuple[float, float, float]:
    train, _, test = split_three(X, val=0, test=0.25, stratify=y, seed=seed)
    mistakes = np.random.default_rng(seed).random(len(y)) < MISMATCH
    archive = np.column_stack([X, np.where(mistakes, 1 - y, y)])
    live = np.column_stack([X, np.zeros(len(y))])  # лікування ще не призначено

    # ✗ Беремо з архіву всі стовпці.
    model.fit(archive[train], y[train])
    leaky = model.score(archive[test], y[test])
    in_use = model.score(live[test], y[test])

    # ✓ Беремо лише те, що відомо в момент прогнозу.
    honest = model.fit(X[train], y[train]).score(X[test], y[test])
    return leaky, in_use, honest


wrong, real, right = np.transpose([experiment(seed) for seed in range(REPEATS)])
results = {
    "з витоком": wrong,
    "у роботі": real,
    "ціна": wrong - real,
    "без ознаки": right,
}
for name, scores in results.items():
    error = 1.96 * scores.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
    print(f"{name:11}{scores.mean():6.3f} ± {error:.3f}")
