"""Звідки нормалізатор бере свої мінімум і максимум."""

import numpy as np
from sklearn.preprocessing import MinMaxScaler

from konverty import moons, split_three

X, y = moons()
train, val, test = split_three(X, val=0.2, test=0.2, seed=42)

leaky = MinMaxScaler().fit(X)  # так не можна: бачить усі три конверти
honest = MinMaxScaler().fit(X[train])

low, high = X[train].min(axis=0), X[train].max(axis=0)
assert np.allclose((X[test] - low) / (high - low), honest.transform(X[test]))
print("✓ MinMaxScaler рахує за нашою формулою")

# Що запамʼятав кожен нормалізатор?
print(f"\n{'усі дані':>27}{'навчальна':>12}")
for i in range(X.shape[1]):
    print(f"мінімум ознаки {i} {leaky.data_min_[i]:10.4f}{honest.data_min_[i]:12.4f}")
    print(f"максимум ознаки {i}{leaky.data_max_[i]:10.4f}{honest.data_max_[i]:12.4f}")

# У якому конверті лежить обʼєкт із кожним крайнім значенням?
part = np.empty(len(y), dtype=object)
part[train], part[val], part[test] = "навчальна", "валідаційна", "тестова"
print(f"\n{'обʼєкт':>27}{'вибірка':>12}")
for i in range(X.shape[1]):
    lowest, highest = X[:, i].argmin(), X[:, i].argmax()
    print(f"мінімум ознаки {i} {lowest:10}{part[lowest]:>12}")
    print(f"максимум ознаки {i}{highest:10}{part[highest]:>12}")
