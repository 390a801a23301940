"""Обираємо модель, рахуємо її точність самі й звіряємо з бібліотекою."""

import numpy as np
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

from konverty import moons

X, y = moons()
rest, test = train_test_split(np.arange(len(y)), test_size=0.2, random_state=42)
train, val = train_test_split(rest, test_size=0.25, random_state=42)

# Розбиття нове, тому й k обираємо заново, за його валідаційною вибіркою.
models = {k: KNeighborsClassifier(k).fit(X[train], y[train]) for k in [1, 15]}
scores = {k: model.score(X[val], y[val]) for k, model in models.items()}
for k, score in scores.items():
    print(f"k = {k:2}: валідація {score:.3f}")
best = max(scores, key=scores.get)
print(f"обрано k = {best}\n")

# Відкриваємо тест лише для обраної моделі.
predicted = models[best].predict(X[test])
matches = predicted == y[test]  # True там, де відповідь правильна
ours = matches.mean()
library = accuracy_score(y[test], predicted)
print(f"правильних відповідей: {matches.sum()} із {len(test)}")
print(f"наша точність:  {ours:.10f}")
print(f"accuracy_score: {library:.10f}")
assert np.isclose(ours, library)
print("✓ результати збігаються\n")

print(f"на навчальній вибірці: {models[best].score(X[train], y[train]):.3f}")
print(f"на тестовій вибірці:   {ours:.3f}")
print(f"один тестовий обʼєкт важить {1 / len(test):.4f}")
