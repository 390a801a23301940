"""Базова модель: скільки можна набрати, не дивлячись на ознаки."""

import numpy as np
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression


def payments(n: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Вигадані платежі: 3% шахрайських, і їхні ознаки в середньому більші."""
    y = (rng.random(n) < 0.03).astype(int)
    return rng.normal(size=(n, 4)) + y[:, None], y


rng = np.random.default_rng(0)
X_train, y_train = payments(5000, rng)
X_test, y_test = payments(5000, rng)
model = LogisticRegression().fit(X_train, y_train)
print(f"логістична регресія: {model.score(X_test, y_test):.3f}")

# Базова модель теж навчається: найчастіший клас беремо з навчальної вибірки.
commonest = np.bincount(y_train).argmax()
ours = np.mean(y_test == commonest)
print(f"завжди «чесний»:     {ours:.3f}")

dummy = DummyClassifier(strategy="most_frequent").fit(X_train, y_train)
assert ours == dummy.score(X_test, y_test)
print("✓ DummyClassifier дає те саме")
