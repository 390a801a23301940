"""Копії рідкісного класу до розбиття і після нього. Ознаки — чистий шум."""

import numpy as np
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

REPEATS = 80

y = np.repeat([0, 1], [360, 40])  # 1 — шахрайський платіж
model = make_pipeline(StandardScaler(), KNeighborsClassifier(5))


def oversample(rows: np.ndarray) -> np.ndarray:
    """Повторює рідкісні рядки, доки класи не зрівняються."""
    common, rare = rows[y[rows] == 0], rows[y[rows] == 1]
    return np.concatenate([common, np.resize(rare, len(common))])


def leaky(seed: int) -> list[np.ndarray]:
    # ✗ Спершу копії, потім розбиття.
    rows = oversample(np.arange(len(y)))
    return train_test_split(rows, stratify=y[rows], random_state=seed)


def honest(seed: int) -> list[np.ndarray]:
    train, test = train_test_split(np.arange(len(y)), stratify=y, random_state=seed)
    # ✓ Копії лише в навчальній вибірці.
    return [oversample(train), test]


def score(seed: int, train: np.ndarray, test: np.ndarray) -> float:
    X = np.random.default_rng(seed).normal(size=(len(y), 5))
    model.fit(X[train], y[train])
    return balanced_accuracy_score(y[test], model.predict(X[test]))


wrong = np.array([score(seed, *leaky(seed)) for seed in range(REPEATS)])
right = np.array([score(seed, *honest(seed)) for seed in range(REPEATS)])
results = {"з витоком": wrong, "чесно": right, "ціна": wrong - right}
for name, scores in results.items():
    error = 1.96 * scores.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
    print(f"{name:10}{scores.mean():6.3f} ± {error:.3f}")
