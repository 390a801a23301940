"""Розбиття за пацієнтами своїми руками і через GroupShuffleSplit."""

import math

import numpy as np
from sklearn.model_selection import GroupShuffleSplit, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

PATIENTS, VISITS, FEATURES = 40, 10, 5
REPEATS = 100


def split_groups(groups: np.ndarray, share: float, seed: int) -> list[np.ndarray]:
    """Повертає навчальні й тестові позиції, не розриваючи жодної групи."""
    # RandomState — генератор, яким користується scikit-learn.
    shuffled = np.random.RandomState(seed).permutation(np.unique(groups))
    in_test = np.isin(groups, shuffled[: math.ceil(len(shuffled) * share)])
    return [np.flatnonzero(~in_test), np.flatnonzero(in_test)]


patient = np.repeat(np.arange(PATIENTS), VISITS)
model = make_pipeline(StandardScaler(), KNeighborsClassifier(n_neighbors=5))
results = {"за рядками": [], "за пацієнтами": []}
for seed in range(REPEATS):
    # Вимірювання — це точка пацієнта плюс шум, а діагноз визначає монета.
    rng = np.random.default_rng(seed)
    centres = rng.normal(size=(PATIENTS, FEATURES))[patient]
    X = centres + rng.normal(scale=0.3, size=centres.shape)
    y = rng.integers(0, 2, PATIENTS)[patient]

    # Ділимо двома способами і звіряємо свій поділ за пацієнтами з бібліотечним.
    by_rows = train_test_split(np.arange(len(y)), test_size=0.25, random_state=seed)
    by_groups = split_groups(patient, share=0.25, seed=seed)
    splitter = GroupShuffleSplit(n_splits=1, test_size=0.25, random_state=seed)
    library = next(splitter.split(X, groups=patient))
    for ours, theirs in zip(by_groups, library, strict=True):
        assert np.array_equal(ours, theirs)

    for name, (train, test) in zip(results, [by_rows, by_groups], strict=True):
        results[name].append(model.fit(X[train], y[train]).score(X[test], y[test]))

print("✓ GroupShuffleSplit ділить так само")
for name, scores in results.items():
    margin = 1.96 * np.std(scores) / np.sqrt(REPEATS)
    print(f"{name + ':':<15}{np.mean(scores):.3f} ± {margin:.3f}")
