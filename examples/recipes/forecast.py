"""Рецепт: прогноз одного часового ряду або панелі з багатьох рядів."""

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import QuantileRegressor
from sklearn.model_selection import TimeSeriesSplit
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from konverty import evaluate, read_table

# ════════ ТВОЇ ДАНІ: зміни лише цей блок ════════
DATE, VALUE = "місяць", "температура"
SERIES = None  # для панелі — назва стовпця з магазином, фірмою чи країною
KNOWN = []  # стовпці, відомі наперед: акція, свято, запланована ціна
STEP = "M"  # крок ряду: "h" година, "D" день, "W" тиждень, "M", "Q", "Y"
HORIZON = 3  # на скільки кроків уперед потрібен прогноз
SEASON = 12  # за скільки кроків повторюється сезон; 1, якщо сезонів немає

# Зразок. Для своїх даних заміни його рядком DATA = "дані.xlsx"
from statsmodels.datasets import elnino

ocean = elnino.load_pandas().data.drop(columns="YEAR").to_numpy().ravel()
months = pd.date_range("1950-01", periods=len(ocean), freq="MS")
DATA = pd.DataFrame({"місяць": months, "температура": ocean})

table = read_table(
    DATA,
    dates=DATE,
    ids=SERIES,
    numbers=VALUE,
    categories=KNOWN,
    required=[DATE, SERIES, VALUE],
)
# ════════ Кінець блоку ════════
if min(HORIZON, SEASON) < 1:  # відʼємний зсув показав би прогнозам майбутнє
    raise ValueError("HORIZON і SEASON — це кількість кроків, щонайменше 1.")

# 1. Ставимо значення в календар: рядок на кожен крок, стовпець на кожен ряд.
table["_step"] = table[DATE].dt.to_period(STEP)
table["_series"] = table[SERIES] if SERIES else "один ряд"
cells = table.drop_duplicates().set_index(["_series", "_step"]).sort_index()
if len(clashes := cells[cells.index.duplicated(keep=False)]):
    raise ValueError(f"На кроці кілька значень. Перевір STEP і SERIES.\n{clashes}")
calendar = pd.period_range(table["_step"].min(), table["_step"].max(), name="_step")
wide = cells[VALUE].unstack("_series").reindex(calendar)

# 2. Базові прогнози беруть лише те, що відомо за HORIZON кроків. Вони ж є ознаками.
last = wide.ffill().shift(HORIZON)
seasons = wide.groupby(np.arange(len(wide)) % SEASON)
cycle = SEASON * int(np.ceil(HORIZON / SEASON))
usual = seasons.transform(lambda s: s.expanding().mean()).shift(cycle)
baselines = {
    "останнє значення": last,
    "тренд": last + HORIZON * last.diff().expanding().mean(),
    "середнє": wide.expanding().mean().shift(HORIZON),
    "медіана": wide.expanding().median().shift(HORIZON),
    "недавнє середнє": wide.ewm(span=max(SEASON, 4)).mean().shift(HORIZON),
    "минулий сезон": seasons.ffill().shift(cycle),
    "сезонне середнє": usual,
    "сезонна медіана": seasons.transform(lambda s: s.expanding().median()).shift(cycle),
    "стійка аномалія": usual + (wide - usual).ffill().shift(HORIZON),
}
forecasts = pd.DataFrame({name: frame.unstack() for name, frame in baselines.items()})
forecasts = forecasts.reindex(cells.index).dropna()
y, start = cells[VALUE].reindex(forecasts.index), forecasts["останнє значення"]
# Моделі прогнозують зміну від останнього значення: так їм не заважає тренд.
change = y - start
X = pd.get_dummies(forecasts.sub(start, axis=0).join(cells[KNOWN]), dtype=float)

# 3. Тест — останні 30% дат. Навчання закінчується за HORIZON кроків до нього.
t, dates = pd.factorize(y.index.get_level_values("_step"), sort=True)
first = round(0.7 * len(dates))
if first < max(12, 3 * HORIZON + 6):
    raise ValueError("Історія закоротка: зменш HORIZON чи SEASON або додай даних.")
work, test = t <= first - HORIZON, t >= first

# 4. Обираємо модель і базовий прогноз. Фолди ділять дати, а не рядки.
median_line = QuantileRegressor(alpha=0.01, solver="highs-ipm")
models = {
    "лінійна": make_pipeline(SimpleImputer(), StandardScaler(), median_line),
    "бустинг": HistGradientBoostingRegressor(
        loss="absolute_error", max_depth=3, early_stopping=False, random_state=0
    ),
}
steps, trials = np.unique(t[work]), []
folds = TimeSeriesSplit(3, test_size=len(steps) // 6, gap=HORIZON - 1)
for early, late in folds.split(steps):
    train, val = np.isin(t, early), np.isin(t, late)
    trial = forecasts[val].copy()
    for name, model in models.items():
        trial[name] = start[val] + model.fit(X[train], change[train]).predict(X[val])
    trials.append(trial.sub(y[val], axis=0).abs())
scores = pd.concat(trials).mean()
print(f"MAE на валідації\n{scores.round(3).to_string()}")
best, baseline = scores[list(models)].idxmin(), scores[list(baselines)].idxmin()

# 5. Відкриваємо тест і дивимося на помилку в кожному з пʼяти його періодів.
predicted = start[test] + models[best].fit(X[work], change[work]).predict(X[test])
answers = pd.DataFrame({best: predicted, baseline: forecasts[baseline][test]})
elapsed, length = t[test] - first, len(dates) - first
since = pd.Series(dates[t[test]]).groupby(elapsed * 5 // length).transform("min")
errors = answers.sub(y[test], axis=0).abs().groupby(since.array).mean()
print(f"\nMAE на тесті за періодами\n{errors.round(3)}\n")
note = (
    f"Висновок стосується лише часу від {dates[first]} до {dates[-1]}. Періодів, у "
    f"яких модель помилялася менше: {sum(errors[best] < errors[baseline])} із 5."
)

# 6. Сусідні помилки схожі, тож інтервал рахуємо за відрізками часу. Щоб висновок не
# залежав від їх кількості, пробуємо різні й беремо найобережніший висновок.
most = np.clip(length // (3 * HORIZON), 5, 20)
reports = [
    evaluate(y[test], answers, metrics="mae", groups=elapsed * n // length, note=note)
    for n in range(min(most, 10), most + 1)
]
report = min(reports, key=lambda each: each.differences["proven"][0])
print(report)
