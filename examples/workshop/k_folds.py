"""Наші фолди поруч із `KFold`."""

import numpy as np
from sklearn.model_selection import KFold


def k_folds(n: int, k: int, seed: int) -> list:
    """Повертає список із k пар (train, val)."""
    # Перемішуємо один раз і ріжемо на k майже рівних шматків.
    order = np.random.default_rng(seed).permutation(n)
    folds = np.array_split(order, k)
    # Кожен шматок по черзі стає валідацією, решта навчає.
    return [(np.setdiff1d(order, val), val) for val in folds]


N, K = 103, 5
splitter = KFold(K, shuffle=True, random_state=42)
splits = {"у нас": k_folds(N, K, seed=42), "scikit-learn": splitter.split(range(N))}

print("розміри фолдів")
for name, pairs in splits.items():
    folds = [val for _, val in pairs]
    print(f"{name:<13}{[len(val) for val in folds]}")
    assert sorted(np.concatenate(folds)) == list(range(N))
print("✓ кожен рядок у валідації рівно раз")
