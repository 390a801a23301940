"""Завдання 4. Температура океану через три місяці."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from statsmodels.datasets import elnino

from konverty import evaluate

HORIZON = 3  # на скільки місяців уперед прогнозуємо
LAST_TRAIN_YEAR, FIRST_TEST_YEAR = 1990, 1992

# Розгортаємо таблицю «рік × місяць» у ряд і віднімаємо норму навчальних років.
table = elnino.load_pandas().data.set_index("YEAR")
year = np.repeat(table.index.astype(int), 12)
norm = np.tile(table.loc[:LAST_TRAIN_YEAR].mean(), len(table))
anomaly = pd.Series(table.to_numpy().ravel() - norm)

# Рядок — місяць, який прогнозуємо. Ознаки — три останні відомі аномалії.
X = np.column_stack([anomaly.shift(HORIZON + age) for age in (0, 1, 2)])
train = np.flatnonzero((year <= LAST_TRAIN_YEAR) & ~np.isnan(X).any(axis=1))
test = np.flatnonzero(year >= FIRST_TEST_YEAR)
assert train.max() <= test.min() - HORIZON

model = LinearRegression().fit(X[train], anomaly[train])
forecasts = {
    "норма": np.zeros(len(test)),
    "інерція": X[test, 0],
    "модель": model.predict(X[test]),
}

# Сусідні місяці залежні, тому одиницею в інтервалі буде цілий рік.
report = evaluate(
    anomaly[test], forecasts, metrics="mae", baseline="модель", groups=year[test]
)
print(f"років у тесті: {len(set(year[test]))}")
for score in report.scores.itertuples():
    print(f"MAE, {score.model:8}{score.value:.3f} °C")
for gain in report.differences.itertuples():
    print(f"{gain.model:7} мінус модель: {gain.value:.3f}")
    print(f"  від {gain.low:.3f} до {gain.high:.3f}")
