"""Три способи заповнити пропуски: чесний, до розбиття і за міткою."""

import numpy as np
from sklearn.datasets import make_moons
from sklearn.impute import SimpleImputer
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.tree import DecisionTreeClassifier

REPEATS = 30

model = DecisionTreeClassifier(max_depth=5, random_state=0)


def with_gaps(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Півмісяці, у яких приблизно половині рядків бракує другої ознаки."""
    X, y = make_moons(400, noise=0.30, random_state=seed)
    X[np.random.default_rng(seed).random(len(y)) < 0.5, 1] = np.nan
    return X, y


def honest(X: np.ndarray, y: np.ndarray) -> float:
    # ✓ Середнє навчальних рядків, у кожному фолді своє.
    return cross_val_score(make_pipeline(SimpleImputer(), model), X, y).mean()


def before_split(X: np.ndarray, y: np.ndarray) -> float:
    # ✗ Середнє всіх рядків.
    return cross_val_score(model, SimpleImputer().fit_transform(X), y).mean()


def by_label(X: np.ndarray, y: np.ndarray) -> float:
    # ✗ Середнє рядків із тією самою міткою.
    filled = X.copy()
    for label in (0, 1):
        filled[y == label] = SimpleImputer().fit_transform(X[y == label])
    return cross_val_score(model, filled, y).mean()


samples = [with_gaps(seed) for seed in range(REPEATS)]
right = np.array([honest(X, y) for X, y in samples])
early = np.array([before_split(X, y) for X, y in samples])
labelled = np.array([by_label(X, y) for X, y in samples])
results = {
    "чесно": right,
    "середнє всіх": early,
    "середнє класу": labelled,
    "ціна: до розбиття": early - right,
    "ціна: за міткою": labelled - right,
}
for name, scores in results.items():
    error = 1.96 * scores.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
    print(f"{name:18}{scores.mean():7.4f} ± {error:.4f}")
