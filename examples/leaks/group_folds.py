"""Крос-валідація за групами засобами самого scikit-learn."""

import numpy as np
from sklearn.model_selection import GroupKFold, KFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier

REPEATS = 50
PATIENTS, RECORDS, FEATURES = 40, 10, 5

patient = np.repeat(np.arange(PATIENTS), RECORDS)
model = KNeighborsClassifier(5)


def experiment(seed: int) -> tuple[float, float]:
    rng = np.random.default_rng(seed)
    voice = rng.normal(size=(PATIENTS, FEATURES))
    diagnosis = rng.integers(2, size=PATIENTS)
    X, y = rng.normal(voice[patient], 0.3), diagnosis[patient]

    # ✗ Фолди з випадкових записів.
    folds = KFold(5, shuffle=True, random_state=seed)
    leaky = cross_val_score(model, X, y, cv=folds)
    # ✓ Фолди з випадкових людей: потрібні і GroupKFold, і groups.
    # Параметр shuffle у GroupKFold є від scikit-learn 1.6.
    folds = GroupKFold(5, shuffle=True, random_state=seed)
    honest = cross_val_score(model, X, y, cv=folds, groups=patient)
    return leaky.mean(), honest.mean()


wrong, right = np.transpose([experiment(seed) for seed in range(REPEATS)])
for name, scores in {"за записами": wrong, "за людьми": right}.items():
    error = 1.96 * scores.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
    print(f"{name:12}{scores.mean():.3f} ± {error:.3f}")
