"""Модель для профілактичного огляду, навчена на архіві тяжких випадків."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from konverty import audit_split, split_three

REPEATS = 100

y = np.repeat([0, 1], 200)  # 1 — хворий
train, _, test = split = split_three(y, val=0, test=0.25, stratify=y)
model = make_pipeline(StandardScaler(), LogisticRegression())


def markers(rng: np.random.Generator, mildest: float) -> np.ndarray:
    """Маркер у крові: тяжкість хвороби (у здорових нуль) плюс шум."""
    severity = y * rng.uniform(mildest, 5, len(y))
    return rng.normal(severity, 1).reshape(-1, 1)


def experiment(seed: int) -> tuple[float, float]:
    rng = np.random.default_rng(seed)
    archive, checkup = markers(rng, mildest=4), markers(rng, mildest=0.5)
    model.fit(archive[train], y[train])
    # ✗ Тест із того самого архіву.
    leaky = model.score(archive[test], y[test])
    # ✓ Тест із місця застосування.
    honest = model.score(checkup[test], y[test])
    return leaky, honest


wrong, right = np.transpose([experiment(seed) for seed in range(REPEATS)])
results = {"з витоком": wrong, "чесно": right, "ціна": wrong - right}
for name, scores in results.items():
    error = 1.96 * scores.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
    print(f"{name:10}{scores.mean():6.3f} ± {error:.3f}")

archive = markers(np.random.default_rng(0), mildest=4)
print("аудит:", [finding.kind for finding in audit_split(split, X=archive, y=y)])
