"""Рецепт: таблиця поповнюється, а тест лишається тим самим."""

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.ensemble import RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from konverty import audit_split, evaluate, read_table, split_three, stable_key

# ════════ ТВОЇ ДАНІ: зміни лише цей блок ════════
ID = "анкета"  # незмінний номер обʼєкта; в одного обʼєкта може бути кілька рядків
LABEL = "vote"
NUMBERS = ["age", "income", "selfLR", "TVnews", "popul", "ClinLR", "DoleLR"]
CATEGORIES = ["educ"]
CHANCE_MATCHES = False  # True, якщо різні обʼєкти можуть мати однакові ознаки
SIMILAR_IDS_DIFFER = False  # True, якщо «П-017» і «П-17» — різні обʼєкти

# Зразок. Для своїх даних заміни його рядком DATA = "дані.xlsx"
from statsmodels.datasets import anes96

DATA = anes96.load_pandas().data.replace({"vote": {0: "Клінтон", 1: "Доул"}})
DATA = DATA.drop_duplicates([LABEL, *NUMBERS, *CATEGORIES]).reset_index(names=ID)

table = read_table(
    DATA,
    texts=ID,  # номери потрібні такими, якими їх збережено
    numbers=NUMBERS,
    categories=[LABEL, *CATEGORIES],
    required=[ID, LABEL],
)
# ════════ Кінець блоку ════════
FEATURES = NUMBERS + CATEGORIES


def pipeline(model: object, features: list[str]) -> Pipeline:
    scale = make_pipeline(SimpleImputer(keep_empty_features=True), StandardScaler())
    encode = OneHotEncoder(handle_unknown="ignore")
    numbers = (scale, [f for f in features if f in NUMBERS])
    categories = (encode, [f for f in features if f in CATEGORIES])
    return make_pipeline(make_column_transformer(numbers, categories), model)


def answers(model: Pipeline, X: pd.DataFrame) -> np.ndarray:
    """Називає клас, імовірність якого найбільша відносно його поширеності."""
    counts = work[LABEL].value_counts().loc[model.classes_].to_numpy()
    # Клас із кількох рядків рахуємо за десять, бо це може бути описка в мітці.
    return model.classes_[np.argmax(model.predict_proba(X) / counts.clip(10), axis=1)]


def metric(model: Pipeline, X: pd.DataFrame, y: pd.Series) -> float:
    return balanced_accuracy_score(y, answers(model, X))


# 1. Ділимо за ключами номерів. Не змінюй цих двох рядків, бо зміниться тест.
table[ID] = table[ID].map(stable_key)
split = split_three(table, val=0.2, test=0.25, groups=table[ID], stable=True)
compared = None if CHANCE_MATCHES else table[FEATURES]
for finding in audit_split(split, X=compared, groups=table[ID]):
    if finding.kind != "similar_groups":
        raise ValueError(f"{finding}\nВипадкові збіги дозволяє CHANCE_MATCHES = True.")
    if not SIMILAR_IDS_DIFFER:
        raise ValueError(f"{finding}\nУ рецепті це робить SIMILAR_IDS_DIFFER = True.")
    table[ID] = table[ID].factorize()[0]  # тест уже визначено, тож номери не зашкодять
work, test = table.iloc[split.work], table.iloc[split.test]

# 2. Добираємо параметри й найкращу окрему ознаку. Пошук дістає лише робочі рядки.
forest = pipeline(RandomForestClassifier(50, random_state=0), FEATURES)
grid = {"randomforestclassifier__min_samples_leaf": [1, 5, 20]}
model = GridSearchCV(forest, grid, scoring=metric, cv=split.cv, error_score="raise")
X, y = work[FEATURES], work[LABEL]
print(f"обрано: {model.fit(X, y).best_params_}")
baselines = {f"лише {f}": pipeline(LogisticRegression(), [f]) for f in FEATURES}
scores = {
    name: cross_val_score(simple, X, y, scoring=metric, cv=split.cv).mean()
    for name, simple in baselines.items()
}
baseline = max(scores, key=scores.get)

# 3. Відкриваємо тест.
chosen = {"ліс": model, baseline: baselines[baseline].fit(X, y)}
predictions = {name: answers(chosen[name], test[FEATURES]) for name in chosen}
report = evaluate(
    test[LABEL], predictions, metrics=["balanced_accuracy", "accuracy"], groups=test[ID]
)
print(report)
