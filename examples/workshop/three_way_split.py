"""Наше розбиття на три вибірки поруч зі `split_three`."""

import numpy as np

from konverty import split_three


def three_way_split(n: int, val_share: float, test_share: float, seed: int) -> tuple:
    """Повертає номери рядків: train, val, test."""
    n_val, n_test = round(n * val_share), round(n * test_share)
    n_train = n - n_val - n_test
    # Перемішуємо один раз і ріжемо на три шматки.
    order = np.random.default_rng(seed).permutation(n)
    train, val, test = np.split(order, [n_train, n_train + n_val])
    return train, val, test


ours = three_way_split(400, 0.2, 0.15, seed=42)
library = split_three(400, val=0.2, test=0.15, seed=42)

for name, rows, expected in zip(["train", "val", "test"], ours, library, strict=True):
    print(f"{name:<6}у нас {len(rows):>3}, у konverty {len(expected):>3}")
    assert np.array_equal(rows, expected)
print("✓ ті самі рядки в тому самому порядку")
