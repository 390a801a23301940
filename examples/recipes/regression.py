"""Рецепт: передбачити треба число."""

import numpy as np
from sklearn.compose import TransformedTargetRegressor
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.linear_model import QuantileRegressor

from konverty import Study, audit_split, evaluate, read_table, split_three
from konverty.choosing import CrossValidation, feature_names

# ════════ ТВОЇ ДАНІ: зміни лише цей блок ════════
TARGET = "target"
NUMBERS = ["age", "bmi", "bp", "s1", "s2", "s3", "s4", "s5", "s6"]
CATEGORIES = ["sex"]
GROUP = None  # назва стовпця, якщо в однієї людини чи фірми кілька рядків
CHANCE_MATCHES = False  # True, якщо різні обʼєкти можуть мати однакові ознаки

# Зразок. Для своїх даних заміни його рядком DATA = "дані.xlsx"
from sklearn.datasets import load_diabetes

DATA = load_diabetes(as_frame=True, scaled=False).frame

table = read_table(
    DATA,
    ids=GROUP,
    numbers=[TARGET, *NUMBERS],
    categories=CATEGORIES,
    required=[TARGET, GROUP],
)
# ════════ Кінець блоку ════════
FEATURES = feature_names(NUMBERS, CATEGORIES)

# 1. Відкладаємо тест і перевіряємо розбиття.
split = split_three(table, val=0, test=0.3, groups=table.get(GROUP))
compared = None if CHANCE_MATCHES else table[FEATURES]
for finding in audit_split(split, X=compared, groups=table.get(GROUP)):
    raise ValueError(f"{finding}\nВипадкові збіги дозволяє CHANCE_MATCHES = True.")
work, _, test = split.take(table)
X, y = work[FEATURES], work[TARGET]

# 2. Обираємо модель і найкращу окрему ознаку. Усі вони вчаться зменшувати саме MAE.
linear = QuantileRegressor(alpha=0.001, solver="highs-ipm")
trees = HistGradientBoostingRegressor("absolute_error", max_depth=3, random_state=0)
models = {"лінійна": linear, "бустинг": trees}
if (y > 0).all():  # для цін і доходів часто краще вчитися на логарифмі відповіді
    models["логарифмічна"] = TransformedTargetRegressor(
        linear, func=np.log, inverse_func=np.exp
    )
if "медіана" in models:
    raise ValueError("Назву «медіана» має базова модель. Дай своїй іншу.")
cv = CrossValidation(X, y, "mae", categories=CATEGORIES, groups=work.get(GROUP))
best, baseline = chosen = cv.best_model(models), cv.best_feature()
print(best, baseline, sep="\n")

# 3. Один раз відкриваємо тест. Найпростіший прогноз усім називає медіану.
predictions = {one.name: one.predict(test[FEATURES]) for one in chosen}
predictions["медіана"] = np.full(len(test), y.median())
study = Study(
    split=split,
    copies_sought=not CHANCE_MATCHES,
    choices=chosen,
    method="Модель «медіана» теж базова: вона всім називає медіану навчальних даних.",
)
report = evaluate(
    test[TARGET], predictions, metrics="mae", groups=test.get(GROUP), study=study
)
print(report)
print("Розділ для роботи:", report.save("оцінювання.docx"))
