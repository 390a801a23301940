"""Інтервал для повноти, коли в кожного пацієнта десять схожих записів."""

import numpy as np
from scipy.stats import norm

from konverty import accuracy_interval, evaluate

PATIENTS, VISITS, TESTS = 200, 10, 200
BETWEEN, WITHIN = 0.8, 0.3  # розкид аналізу між людьми й між візитами однієї людини
SHIFT, LIMIT = 2, 1.3  # у хворих аналіз вищий на SHIFT; понад LIMIT — тривога
TRUE_RECALL = norm.sf(LIMIT, loc=SHIFT, scale=np.hypot(BETWEEN, WITHIN))

rng = np.random.default_rng(0)
patient = np.repeat(np.arange(PATIENTS), VISITS)
bounds = {"Вілсон": [], "evaluate": []}
for _ in range(TESTS):
    ill = (rng.random(PATIENTS) < 0.2)[patient]
    usual = SHIFT * ill + rng.normal(scale=BETWEEN, size=PATIENTS)[patient]
    alarm = rng.normal(usual, WITHIN) > LIMIT

    # ✗ Кожен запис хворого вважаємо окремим свідченням.
    wilson = accuracy_interval(np.sum(ill & alarm), ill.sum())
    bounds["Вілсон"].append([wilson.low, wilson.high])
    # ✓ Кажемо, котрі записи належать одній людині.
    report = evaluate(ill, {"модель": alarm}, metrics=["recall"], groups=patient)
    bounds["evaluate"].append([report.scores.low[0], report.scores.high[0]])

print("          ширина  містить справжню повноту")
for name, pairs in bounds.items():
    low, high = np.transpose(pairs)
    covered = (low <= TRUE_RECALL) & (high >= TRUE_RECALL)
    margin = 1.96 * covered.std() / np.sqrt(TESTS)  # похибка Монте-Карло
    print(f"{name:<10}{np.mean(high - low):6.2f}  {covered.mean():.0%} ± {margin:.0%}")
