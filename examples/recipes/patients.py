"""Рецепт: у пацієнта кілька рядків, а виявити треба один діагноз."""

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression

from konverty import Study, audit_split, evaluate, read_table, split_three
from konverty.choosing import CrossValidation, feature_names, is_positive

# ════════ ТВОЇ ДАНІ: зміни лише цей блок ════════
PATIENT, LABEL = "пацієнт", "діагноз"
POSITIVE = "діабет"  # мітка, яку треба виявити; усі інші означають «ні»
NUMBERS = ["вік", "глюкоза"]
CATEGORIES = ["стать"]

# Зразок. Для своїх даних заміни його рядком DATA = "дані.xlsx"
rng = np.random.default_rng(0)  # вигадані люди, у кожної від 1 до 6 візитів
DATA = pd.DataFrame({"пацієнт": range(900), "вік": rng.integers(20, 80, 900)})
DATA["стать"] = rng.choice(["жінка", "чоловік", None], 900)
DATA["діагноз"] = np.where(rng.random(900) < DATA["вік"] / 500, "діабет", "немає")
DATA["глюкоза"] = rng.normal(5 + (DATA["діагноз"] == "діабет"), 0.8)
DATA = DATA.loc[DATA.index.repeat(rng.integers(1, 7, 900))]
DATA["глюкоза"] += rng.normal(0, 0.3, len(DATA))

table = read_table(
    DATA,
    ids=PATIENT,
    numbers=NUMBERS,
    categories=[LABEL, *CATEGORIES],
    required=[PATIENT, LABEL],
)
# ════════ Кінець блоку ════════
FEATURES = feature_names(NUMBERS, CATEGORIES)

# 1. Рахуємо людей: від їх кількості залежить, чого вартий тест.
people, sick = table[PATIENT], is_positive(table[LABEL], POSITIVE)
print(f"Людей: {people.nunique()}, рядків: {len(table)}. Чи стільки людей у тебе?")
if people.nunique() > 0.9 * len(table):
    raise ValueError(
        "Номери майже не повторюються. Якщо це записи, назви в PATIENT стовпець із "
        "людьми. Якщо це люди, лиши кожній один рядок і бери рецепт незалежних рядків."
    )
if min(people[sick].nunique(), people[~sick].nunique()) < 15:
    raise ValueError(
        f"Потрібно хоча б по 15 людей із міткою «{POSITIVE}» і без неї; інакше "
        "бери рецепт малої таблиці."
    )

# 2. Відкладаємо тест: кожен пацієнт цілком потрапляє в одну частину.
split = split_three(table, val=0, test=0.3, groups=people, stratify=sick)
for finding in audit_split(split, y=sick, groups=people):
    raise ValueError(finding)
work, _, test = split.take(table)

# 3. Обираємо модель і найкращу окрему ознаку. Фолди теж не розривають пацієнтів.
models = {
    "лінійна": LogisticRegression(max_iter=1000),
    "ліс": RandomForestClassifier(50, min_samples_leaf=5, random_state=0),
}
X, y = work[FEATURES], sick[split.train]
cv = CrossValidation(X, y, "roc_auc", categories=CATEGORIES, groups=work[PATIENT])
best, baseline = chosen = cv.best_model(models), cv.best_feature()
print(best, baseline, sep="\n")
# Поріг дає найбільшу суму чутливості й специфічності на прогнозах поза фолдом.
thresholds = {one.name: one.threshold() for one in chosen}

# 4. Один раз відкриваємо тест. Інтервали теж рахуємо за пацієнтами.
report = evaluate(
    test[LABEL],
    {one.name: one.predict(test[FEATURES]) for one in chosen},
    metrics=["roc_auc", "recall", "specificity"],  # recall — це чутливість
    positive=POSITIVE,
    threshold=thresholds,
    baseline=baseline.name,
    groups=test[PATIENT],
    study=Study(split=split, copies_sought=False, choices=chosen),
)
print(report)
print("Розділ для роботи:", report.save("оцінювання.docx"))
