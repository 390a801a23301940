"""Обираємо поріг на валідації: руками та бібліотекою."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import make_scorer
from sklearn.model_selection import TunedThresholdClassifierCV

from konverty import metric_interval, plots

MISS_COST, ALARM_COST = 1000, 50  # гривень за пропуск і за хибну тривогу
THRESHOLDS = np.arange(1, 100) / 100


def payments(n: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Вигадані платежі: 3% шахрайських, і їхні ознаки в середньому більші."""
    y = (rng.random(n) < 0.03).astype(int)
    return rng.normal(size=(n, 4)) + y[:, None], y


def cost(y: np.ndarray, alarm: np.ndarray) -> float:
    """Збитки в гривнях на один платіж."""
    missed, false_alarm = (y == 1) & (alarm == 0), (y == 0) & (alarm == 1)
    return MISS_COST * missed.mean() + ALARM_COST * false_alarm.mean()


rng = np.random.default_rng(0)
model = LogisticRegression().fit(*payments(5000, rng))
X_test, y_test = payments(5000, rng)
X_val, y_val = payments(5000, rng)

# Перебираємо пороги на валідації. Модель заново не навчаємо.
val_risk = model.predict_proba(X_val)[:, 1]
costs = [cost(y_val, val_risk >= threshold) for threshold in THRESHOLDS]
best = THRESHOLDS[np.argmin(costs)]
print(f"обрано поріг {best:.2f}")

# Вибір зроблено, можна відкривати тест.
risk = model.predict_proba(X_test)[:, 1]
for threshold in [0.5, best]:
    print(f"тест, поріг {threshold:.2f}: {cost(y_test, risk >= threshold):.1f} грн")
saved = metric_interval(cost, y_test, risk >= 0.5, versus=risk >= best)
print(f"заощаджено від {saved.low:.1f} до {saved.high:.1f} грн")

scoring = make_scorer(cost, greater_is_better=False)
tuned = TunedThresholdClassifierCV(
    model, scoring=scoring, thresholds=THRESHOLDS, cv="prefit", refit=False
).fit(X_val, y_val)
assert np.isclose(best, tuned.best_threshold_)
print("✓ бібліотека обрала той самий поріг")

fig, ax = plots.figure()
ax.plot(THRESHOLDS, costs, color=plots.VAL)
ax.axvline(best, color="black", linestyle="--", label="обраний поріг")
ax.axvline(0.5, color=plots.GREY, linestyle=":", label="типовий")
ax.set(xlabel="поріг", ylabel="збитки на валідації, грн", ylim=(0, None))
plots.legend(ax)
plt.show()
