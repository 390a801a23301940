"""Обираємо k за валідаційною вибіркою. Тест лишається запечатаним."""

import numpy as np
from sklearn.neighbors import KNeighborsClassifier

from konverty import moons, split_three

X, y = moons()
train, val, test = split_three(X, val=0.2, test=0.2, seed=42)

order = np.random.default_rng(42).permutation(len(y))
assert np.array_equal(np.concatenate([train, val, test]), order)
print("✓ split_three ділить так само, як ми")

scores = {}
for k in [1, 15]:
    model = KNeighborsClassifier(n_neighbors=k).fit(X[train], y[train])
    correct = np.sum(model.predict(X[val]) == y[val])
    scores[k] = correct / len(val)
    print(f"k = {k:2}: валідація {scores[k]:.4f} ({correct} із {len(val)})")
print(f"обрано k = {max(scores, key=scores.get)}")
