"""Стратифікація: ділимо кожен клас окремо."""

import numpy as np
from sklearn.model_selection import train_test_split

from konverty import moons


def stratified_test(y: np.ndarray, share: float, seed: int) -> np.ndarray:
    """Повертає позиції тесту: однакову частку від кожного класу."""
    rng = np.random.default_rng(seed)
    chosen = []
    for label in np.unique(y):
        members = rng.permutation(np.flatnonzero(y == label))
        chosen.append(members[: round(len(members) * share)])
    return np.concatenate(chosen)


# Робимо клас 1 рідкісним: лишаємо з нього тільки 16 обʼєктів.
_, y = moons()
rare = np.random.default_rng(0).choice(np.flatnonzero(y == 1), 16, replace=False)
y = np.concatenate([y[y == 0], y[rare]])
print(f"обʼєктів {len(y)}, позитивних {y.sum()} ({y.mean():.1%})")

ours = y[stratified_test(y, share=0.25, seed=7)]
_, library = train_test_split(y, test_size=0.25, random_state=7, stratify=y)

print("\nчастка позитивних")
for name, labels in {"усі дані": y, "наш тест": ours, "бібліотечний": library}.items():
    print(f"{name:<13}{labels.mean():.6f} ({labels.sum()} із {len(labels)})")
assert abs(ours.sum() - library.sum()) <= 1
print("✓ збіг із точністю до округлення")
