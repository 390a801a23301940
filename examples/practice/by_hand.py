"""Розкладаємо обʼєкти по трьох конвертах самим лише numpy."""

from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np

from konverty import moons, plots

X, y = moons()
n = len(y)
n_val, n_test = round(n * 0.2), round(n * 0.2)
n_train = n - n_val - n_test

# Перемішуємо позиції один раз і ріжемо цей список на три шматки.
order = np.random.default_rng(42).permutation(n)
train, val, test = np.split(order, [n_train, n_train + n_val])
print(f"розміри: {len(train)} / {len(val)} / {len(test)}")

# Перевірка 1: вибірки не перетинаються.
parts = {"навчальна": train, "валідаційна": val, "тестова": test}
for first, second in combinations(parts, 2):
    shared = np.intersect1d(parts[first], parts[second])
    print(f"{first} ∩ {second}: {len(shared)}")
    assert len(shared) == 0

# Перевірка 2: жоден обʼєкт не загубився.
used = np.unique(np.concatenate([train, val, test]))
print(f"використано обʼєктів: {len(used)} із {n}")
assert len(used) == n
print("✓ кожен обʼєкт рівно в одному конверті")

fig, axes = plots.figure(3, height=4, sharex=True, sharey=True)
for ax, name, color in zip(axes, parts, plots.PART_COLORS, strict=True):
    plots.points(ax, X[parts[name]], y[parts[name]])
    ax.set(xlabel="", ylabel=name, xticks=[], yticks=[])
    ax.spines[:].set(visible=True, color=color, linewidth=2)
plots.legend(axes[0])
plt.show()
