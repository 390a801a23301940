"""Інтервал за рядками й за пацієнтами, коли в пацієнта багато рядків."""

import numpy as np

from konverty import accuracy_interval, evaluate

TESTS = 300
PATIENTS, RECORDS = 40, 10
TRUE_ACCURACY = 0.8

patient = np.repeat(np.arange(PATIENTS), RECORDS)

rng = np.random.default_rng(0)
by_rows, by_patients = [], []
for _ in range(TESTS):
    # Для кожного пацієнта в моделі своя точність, у середньому TRUE_ACCURACY.
    chance = rng.beta(2 * TRUE_ACCURACY, 2 * (1 - TRUE_ACCURACY), size=PATIENTS)
    right = rng.random(len(patient)) < chance[patient]
    y = rng.integers(2, size=len(patient))
    y_pred = np.where(right, y, 1 - y)

    # ✗ Вважаємо всі рядки незалежними.
    by_rows.append(accuracy_interval(right.sum(), len(y)))
    # ✓ Кажемо, котрі рядки належать одному пацієнтові.
    report = evaluate(y, {"модель": y_pred}, metrics=["accuracy"], groups=patient)
    by_patients.append(report.scores.iloc[0])

print("               ширина       покриття")
for name, intervals in {"за рядками": by_rows, "за пацієнтами": by_patients}.items():
    width = np.mean([one.high - one.low for one in intervals])
    covered = np.array([one.low <= TRUE_ACCURACY <= one.high for one in intervals])
    error = 1.96 * covered.std() / np.sqrt(TESTS)  # похибка Монте-Карло
    print(f"{name:13}  {width:6.2f}  {covered.mean():.3f} ± {error:.3f}")
