"""Сорок пацієнтів по десять записів. Діагноз визначено монетою."""

import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from konverty import Split, audit_split, split_three

REPEATS = 120
PATIENTS, RECORDS, FEATURES = 40, 10, 5

patient = np.repeat(np.arange(PATIENTS), RECORDS)
model = make_pipeline(StandardScaler(), KNeighborsClassifier(5))

# ✗ Ділимо записи.
leaky = split_three(patient, val=0, test=0.25)
# ✓ Ділимо людей.
honest = split_three(patient, val=0, test=0.25, groups=patient)


def score(split: Split, seed: int) -> float:
    rng = np.random.default_rng(seed)
    voice = rng.normal(size=(PATIENTS, FEATURES))
    diagnosis = rng.integers(2, size=PATIENTS)
    # Запис — це голос пацієнта і трохи шуму.
    X, y = rng.normal(voice[patient], 0.3), diagnosis[patient]
    model.fit(X[split.train], y[split.train])
    return model.score(X[split.test], y[split.test])


wrong = np.array([score(leaky, seed) for seed in range(REPEATS)])
right = np.array([score(honest, seed) for seed in range(REPEATS)])
results = {"з витоком": wrong, "чесно": right, "ціна": wrong - right}
for name, scores in results.items():
    error = 1.96 * scores.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
    print(f"{name:10}{scores.mean():6.3f} ± {error:.3f}")

for name, split in {"leaky": leaky, "honest": honest}.items():
    findings = audit_split(split, groups=patient)
    print(f"аудит {name}:", [finding.kind for finding in findings])
