"""Рецепт: навчальну й тестову таблиці підготував хтось інший."""

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression

from konverty import Study, audit_tables, evaluate, match_tables, read_table
from konverty.choosing import CrossValidation, feature_names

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
FEATURES = feature_names(NUMBERS, CATEGORIES)

# 1. Зводимо написання: «Так» в одному файлі й «так» в іншому мають бути однаковими.
total = len(train) + len(test)
train, test = (part.dropna(subset=[GROUP] if GROUP else []) for part in (train, test))
train, test = match_tables(train, test, label=LABEL, categories=CATEGORIES)
shares = [part[LABEL].value_counts(normalize=True) for part in (train, test)]
print(pd.concat(shares, axis=1, keys=["train", "test"]).fillna(0).round(3))

# 2. Шукаємо витоки. Тест не змінюємо: спільні рядки й групи вилучаємо з навчання.
objects = train.drop_duplicates([GROUP, *FEATURES]) if GROUP else train
leaks, others = set(), train.columns.difference(FEATURES)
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
work, test = train.drop(list(leaks)).dropna(subset=LABEL), test.dropna(subset=LABEL)
about = f"Через витік із навчання вилучено рядків: {len(leaks)}."
if blank := total - len(leaks) - len(work) - len(test):
    about += f" Вилучено рядків без мітки чи групи: {blank}."
print(about)
if test.empty:
    raise ValueError("У тесті немає міток, тож оцінити модель нічим.")

# 3. На навчальному файлі обираємо модель і найкращу окрему ознаку.
models = {
    "лінійна": LogisticRegression(max_iter=1000),
    "ліс": RandomForestClassifier(50, min_samples_leaf=5, random_state=0),
}
X, y, groups = work[FEATURES], work[LABEL], work.get(GROUP)
cv = CrossValidation(X, y, "balanced_accuracy", categories=CATEGORIES, groups=groups)
best, baseline = chosen = cv.best_model(models), cv.best_feature()
print(best, baseline, sep="\n")

# 4. Один раз відкриваємо тест.
study = Study(
    data=about,
    split=(len(work), 0, len(test)),
    split_by="заздалегідь, на два окремі файли",
    copies_sought=not CHANCE_MATCHES,
    choices=chosen,
)
report = evaluate(
    test[LABEL],
    {one.name: one.predict(test[FEATURES]) for one in chosen},
    metrics="balanced_accuracy",
    baseline=baseline.name,
    groups=test.get(GROUP),
    study=study,
)
print(report)
print("Розділ для роботи:", report.save("оцінювання.docx"))
