"""Три вибірки двома викликами train_test_split."""

import numpy as np
from sklearn.model_selection import train_test_split

from konverty import moons, split_three

X, y = moons()
positions = np.arange(len(y))

rest, test = train_test_split(positions, test_size=0.2, random_state=42)
# 20% усіх обʼєктів — це 25% тих, що лишилися.
train, val = train_test_split(rest, test_size=0.25, random_state=42)
print(f"після першого виклику: {len(rest)} / {len(test)}")
print(f"після другого: {len(train)} / {len(val)} / {len(test)}")

assert np.array_equal(np.sort(np.concatenate([train, val, test])), positions)
print("✓ кожен обʼєкт рівно в одному конверті")

# Чи ті самі це обʼєкти, що в нашому ручному розбитті?
ours = split_three(X, val=0.2, test=0.2, seed=42)
used = np.concatenate([ours.train, ours.val])
shared = np.intersect1d(test, ours.test)
print(f"спільних у двох тестах: {len(shared)} із {len(test)}")
print(f"були в навчанні чи валідації: {len(np.intersect1d(test, used))}")
