"""Рецепт: навчальну й тестову таблиці підготував хтось інший."""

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

from konverty import audit_tables, evaluate, read_table, split_three

# ════════ ТВОЇ ДАНІ: зміни лише цей блок ════════
LABEL = "vote"
NUMBERS = ["age", "income", "selfLR", "TVnews", "popul", "ClinLR", "DoleLR"]
CATEGORIES = ["educ"]
GROUP = None  # назва стовпця, якщо в однієї людини чи фірми кілька рядків
CHANCE_MATCHES = False  # True, якщо різні обʼєкти можуть мати однакові ознаки

# Зразок. Заміни його рядком TRAIN_DATA, TEST_DATA = "train.csv", "test.csv"
from statsmodels.datasets import anes96

voters = anes96.load_pandas().data.replace({"vote": {0: "Клінтон", 1: "Доул"}})
older = np.random.default_rng(0).random(len(voters)) < (voters["age"] / 90) ** 2
TEST_DATA = voters[older]  # псуємо розбиття: тут старші люди, і 40 із них є в навчанні
TRAIN_DATA = pd.concat([voters[~older], TEST_DATA.head(40)])

train = read_table(
    TRAIN_DATA, ids=GROUP, numbers=NUMBERS, categories=[LABEL, *CATEGORIES]
)
test = read_table(
    TEST_DATA, ids=GROUP, numbers=NUMBERS, categories=[LABEL, *CATEGORIES]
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


# 1. Читаємо файли ще раз разом, щоб «Так» в одному й «так» в іншому стали однаковими.
both = pd.concat([train.assign(_file="train"), test.assign(_file="test")])
names = [LABEL, *CATEGORIES, "_file"]
both = read_table(both, ids=GROUP, numbers=NUMBERS, categories=names, required=GROUP)
train, test = both[both["_file"] == "train"], both[both["_file"] == "test"]
print(pd.crosstab(both[LABEL], both["_file"], colnames=[""], normalize=1).round(3))
if new := set(test[LABEL].dropna()) - set(train[LABEL]):
    raise ValueError(
        f"Міток {new} немає в навчанні: там є {set(train[LABEL].dropna())}."
    )

# 2. Шукаємо витоки. Тест не змінюємо: спільні рядки й групи вилучаємо з навчання.
objects = train.drop_duplicates([GROUP, *FEATURES]) if GROUP else train
leaks, others = set(), both.columns.difference(FEATURES)
for finding in audit_tables(train, test, groups=GROUP, ignore=others):
    if finding.kind == "rounded_groups":  # спільних людей уже не впізнати
        raise ValueError(finding)
    if finding.kind == "duplicates" and CHANCE_MATCHES:
        continue
    if finding.kind == "duplicates" and objects.duplicated(FEATURES).mean() > 0.02:
        raise ValueError(
            "Однакові рядки часто трапляються й у самому train. Якщо це різні обʼєкти, "
            "постав CHANCE_MATCHES = True; якщо копії, вилучи їх у кінці блоку."
        )
    leaks.update(row for row in finding.rows if row < len(train))
if len(leaks) == len(train):
    raise ValueError("Усі навчальні рядки мають копію або свою групу в тесті.")
both, train = both.drop(list(leaks)), train.drop(list(leaks))

# 3. Чи відрізнить ліс тестові рядки від навчальних?
forest = RandomForestClassifier(50, min_samples_leaf=5, random_state=0)
halves = split_three(
    both, val=0, test=0.5, groups=both.get(GROUP), stratify=both["_file"]
)
seen, _, unseen = halves.take(both)
detector = pipeline(forest, FEATURES).fit(seen[FEATURES], seen["_file"] == "test")
guess = {"ліс": detector.predict_proba(unseen[FEATURES])[:, 1]}
shift = evaluate(
    unseen["_file"] == "test", guess, metrics="roc_auc", groups=unseen.get(GROUP)
).scores.iloc[0]
note = (
    f"Через витік із навчання вилучено рядків: {len(leaks)}. За ознаками файли "
    f"{'' if shift.low > 0.5 else 'не '}вдалося розрізнити: ROC AUC {shift.value:.3f} "
    f"(від {shift.low:.3f} до {shift.high:.3f})."
)
work, test = train.dropna(subset=LABEL), test.dropna(subset=LABEL)
if test.empty:
    raise ValueError(f"У тесті немає міток, тож оцінити модель нічим. {note}")

# 4. На навчальному файлі обираємо модель і найкращу окрему ознаку.
linear = LogisticRegression(max_iter=1000)
models = {"лінійна": pipeline(linear, FEATURES), "ліс": pipeline(forest, FEATURES)}
baselines = {f"лише {f}": pipeline(LogisticRegression(), [f]) for f in FEATURES}
X, y, scores = work[FEATURES], work[LABEL], {}
folds = list(StratifiedGroupKFold().split(X, y, work[GROUP])) if GROUP else 5
for name, model in (models | baselines).items():
    probabilities = cross_val_predict(model, X, y, cv=folds, method="predict_proba")
    scores[name] = balanced_accuracy_score(y, answers(probabilities, y))
best, baseline = max(models, key=scores.get), max(baselines, key=scores.get)

# 5. Відкриваємо тест.
predictions = {}
for name, model in {best: models[best], baseline: baselines[baseline]}.items():
    predictions[name] = answers(model.fit(X, y).predict_proba(test[FEATURES]), y)
report = evaluate(
    test[LABEL],
    predictions,
    metrics="balanced_accuracy",
    groups=test.get(GROUP),
    note=note,
)
print(report)
