"""Рецепт: прогноз одного часового ряду або панелі з багатьох рядів."""

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.linear_model import QuantileRegressor
from sklearn.model_selection import TimeSeriesSplit

from konverty import Study, evaluate, naive_forecasts, read_table
from konverty.choosing import CrossValidation, feature_names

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

# 1. Наївні прогнози беруть лише те, що відомо за HORIZON кроків. Вони ж є ознаками.
total = len(table)
table = table.drop_duplicates().sort_values(DATE, kind="stable", ignore_index=True)
steps, series = table[DATE].dt.to_period(STEP), table.get(SERIES)
naive = naive_forecasts(table[VALUE], steps, series, horizon=HORIZON, season=SEASON)
table, last = table.loc[naive.index], naive["останнє значення"]
# Моделі прогнозують зміну від останнього значення: так їм не заважає тренд.
y, change = table[VALUE], table[VALUE] - last
X = table.assign(**naive.sub(last, axis=0))[feature_names(naive.columns, KNOWN)]

# 2. Тест — останні 30% дат. Навчання закінчується за HORIZON кроків до нього.
t, dates = pd.factorize(steps[naive.index])  # t — номер дати кожного рядка
first = round(0.7 * len(dates))
if first < max(12, 3 * HORIZON + 6):
    raise ValueError("Історія закоротка: зменш HORIZON чи SEASON або додай даних.")
work, test = t <= first - HORIZON, t >= first

# 3. Обираємо модель, а за тими самими рядками — наївний прогноз. Фолди ділять дати.
linear = QuantileRegressor(alpha=0.01, solver="highs-ipm")
trees = HistGradientBoostingRegressor("absolute_error", max_depth=3, random_state=0)
models = {"лінійна": linear, "бустинг": trees.set_params(early_stopping=False)}
if set(models) & set(naive):
    raise ValueError("Таку назву, як у твоєї моделі, має наївний прогноз. Дай їй іншу.")
early = np.unique(t[work])
by_dates = TimeSeriesSplit(3, test_size=len(early) // 6, gap=HORIZON - 1).split(early)
folds = [[np.flatnonzero(np.isin(t, part)) for part in fold] for fold in by_dates]
best = CrossValidation(X[work], change[work], "mae", folds=folds).best_model(models)
errors = naive.sub(y, axis=0).abs().iloc[best.out_of_fold.index].mean()
baseline = errors.idxmin()
print(best, "Наївні прогнози:", errors.round(3).to_string(), sep="\n")

# 4. Сусідні помилки схожі, тож інтервал рахуємо за шістьма відрізками тесту, не
# коротшими за горизонт. Короткі відрізки трохи залежні, тому для них рівень суворіший.
length = len(dates) - first
level = 0.95 if length / 6 >= 3 * HORIZON else 0.96
block = (t[test] - first) * np.clip(length // HORIZON, 2, 6) // length
since = table[DATE][test].groupby(block).transform("min").astype(str)
until = dates[-1].end_time.date()

# 5. Один раз відкриваємо тест.
study = Study(
    data=f"Вилучено рядків: {total - len(y)} із {total}. Це повтори, якщо вони були, і "
    "початок кожного ряду, для якого ще немає наївних прогнозів.",
    split=(work.sum(), 0, test.sum()),
    split_by="за часом, так що навчання закінчується за горизонт до тесту",
    horizon=(HORIZON, STEP),
    choices=[best],
    method="Кожен фолд пізніший за свої навчальні дані. Ознаками є відхилення наївних "
    "прогнозів від останнього відомого значення, а модель прогнозує його зміну. "
    "Базовим став найкращий на тих самих фолдах із девʼяти наївних прогнозів.",
)
report = evaluate(
    y[test],
    {best.name: last[test] + best.predict(X[test]), baseline: naive[baseline][test]},
    metrics="mae",
    level=level,
    baseline=baseline,
    groups=since.rename("відрізок часу"),
    by=since.rename("початок відрізка"),
    note=f"Висновок стосується лише часу від {since.min()} до {until}.",
    study=study,
)
print(report)
print("Розділ для роботи:", report.save("оцінювання.docx"))
