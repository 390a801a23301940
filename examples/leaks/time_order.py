"""Випадкове блукання: перемішаний тест проти тесту з майбутнього."""

import numpy as np
from sklearn.neighbors import KNeighborsRegressor

from konverty import Split, audit_split, split_three

REPEATS = 2000
DAYS = 500

# Проміжки трохи нерівні, щоб два сусіди не опинялися на однаковій відстані.
day = np.random.default_rng(0).uniform(0.9, 1.1, DAYS).cumsum()
X = day.reshape(-1, 1)
model = KNeighborsRegressor(2)

# ✗ Дні перемішано.
leaky = split_three(X, val=0, test=0.2)
# ✓ У тесті останні сто днів.
honest = split_three(X, val=0, test=0.2, time=day)


def misses(split: Split, rates: np.ndarray) -> np.ndarray:
    """Абсолютні помилки: рядок на кожен тестовий день, стовпець на кожен ряд."""
    model.fit(X[split.train], rates[split.train])
    return np.abs(model.predict(X[split.test]) - rates[split.test])


# Кожен стовпець — окреме блукання, і модель прогнозує його незалежно від інших.
walks = np.random.default_rng(1).normal(size=(DAYS, REPEATS)).cumsum(axis=0)
wrong = misses(leaky, walks).mean(axis=0)
by_day = misses(honest, walks)
right = by_day.mean(axis=0)
results = {
    "з витоком": wrong,
    "чесно": right,
    "ціна": right - wrong,
    "перший день": by_day[0],
    "сотий день": by_day[-1],
}
for name, maes in results.items():
    error = 1.96 * maes.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
    print(f"{name:12}{maes.mean():5.2f} ± {error:.2f}")

for name, split in {"leaky": leaky, "honest": honest}.items():
    print(f"аудит {name}:", [finding.kind for finding in audit_split(split, time=day)])
