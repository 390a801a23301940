"""Рецепт: рядків близько сотні, і відкласти тест немає з чого."""

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.ensemble import RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from konverty import audit_split, evaluate, read_table

# ════════ ТВОЇ ДАНІ: зміни лише цей блок ════════
LABEL = "сорт"
GROUP = None  # стовпець із номером людини, якщо в неї кілька рядків
NUMBERS = ["alcohol", "malic_acid", "ash", "hue"]
CATEGORIES = []
CHANCE_MATCHES = False  # True, якщо різні обʼєкти можуть мати однакові ознаки

# Зразок. Для своїх даних заміни його рядком DATA = "дані.xlsx"
from sklearn.datasets import load_wine

DATA = load_wine(as_frame=True).frame.sample(120, random_state=0)
DATA["сорт"] = DATA["target"].map({0: "А", 1: "Б", 2: "В"})

table = read_table(
    DATA,
    ids=GROUP,
    numbers=NUMBERS,
    categories=[LABEL, *CATEGORIES],
    required=[GROUP, LABEL],
)
# ════════ Кінець блоку ════════
FEATURES = NUMBERS + CATEGORIES


def pipeline(model: object, features: list[str]) -> Pipeline:
    scale = make_pipeline(SimpleImputer(keep_empty_features=True), StandardScaler())
    encode = OneHotEncoder(handle_unknown="ignore")
    numbers = (scale, [f for f in features if f in NUMBERS])
    categories = (encode, [f for f in features if f in CATEGORIES])
    return make_pipeline(make_column_transformer(numbers, categories), model)


def answers(probabilities: np.ndarray, known: pd.Series) -> np.ndarray:
    """Називає клас, імовірність якого найбільша відносно його поширеності."""
    classes, counts = np.unique(known, return_counts=True)
    # Клас із кількох рядків рахуємо за десять, бо це може бути описка в мітці.
    return classes[np.argmax(probabilities / counts.clip(10), axis=1)]


def folds(rows: pd.DataFrame) -> list:
    groups = rows[GROUP] if GROUP else rows.index
    return list(StratifiedGroupKFold().split(rows, rows[LABEL], groups))


def choose(candidates: dict, work: pd.DataFrame) -> Pipeline:
    """Внутрішній цикл: обирає й навчає переможця, бачачи лише робочі рядки."""
    X, y, cv, scores = work[FEATURES], work[LABEL], folds(work), {}
    for name, model in candidates.items():
        probabilities = cross_val_predict(model, X, y, cv=cv, method="predict_proba")
        scores[name] = balanced_accuracy_score(y, answers(probabilities, y))
    return candidates[max(scores, key=scores.get)].fit(X, y)


# 1. Шукаємо копії: вони опинилися б у різних фолдах.
if not CHANCE_MATCHES and table.duplicated(FEATURES).any():
    raise ValueError(
        "Є однакові рядки. Випадкові збіги дозволяє CHANCE_MATCHES = True."
    )

# 2. Зовнішній цикл: кожен рядок один раз стає тестом.
linear = LogisticRegression(max_iter=1000)
forest = RandomForestClassifier(50, min_samples_leaf=5, random_state=0)
models = {"лінійна": pipeline(linear, FEATURES), "ліс": pipeline(forest, FEATURES)}
baselines = {f"лише {f}": pipeline(LogisticRegression(), [f]) for f in FEATURES}
predictions = pd.DataFrame(index=table.index, columns=["усі ознаки", "одна ознака"])
fold_of_row = pd.Series(0, index=table.index)
for fold, (train, held) in enumerate(folds(table), 1):
    fold_of_row.iloc[held] = fold
    for finding in audit_split([train, held], groups=table.get(GROUP)):
        raise ValueError(finding)
    work, test = table.iloc[train], table.iloc[held]
    for column, candidates in enumerate([models, baselines]):
        probabilities = choose(candidates, work).predict_proba(test[FEATURES])
        predictions.iloc[held, column] = answers(probabilities, work[LABEL])
model = choose(models, table)  # остаточна модель: той самий вибір на всіх рядках
print(f"остаточна модель: {type(model[-1]).__name__}")

# 3. Звітуємо за всіма рядками разом.
report = evaluate(
    table[LABEL],
    predictions,
    metrics="balanced_accuracy",
    groups=table.get(GROUP),
    folds=fold_of_row,
    note="Крос-валідація вкладена: модель щоразу обирали заново, без поточного фолда.",
)
print(report)
