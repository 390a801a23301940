"""Рецепт: рядків близько сотні, і відкласти тест немає з чого."""

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression

from konverty import Study, audit_split, evaluate, read_table
from konverty.choosing import Choice, CrossValidation, feature_names, five_folds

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
FEATURES, METRIC = feature_names(NUMBERS, CATEGORIES), "balanced_accuracy"
models = {
    "лінійна": LogisticRegression(max_iter=1000),
    "ліс": RandomForestClassifier(50, min_samples_leaf=5, random_state=0),
}


def choose(work: pd.DataFrame) -> list[Choice]:
    """Внутрішній цикл: за робочими рядками обирає модель і найкращу окрему ознаку."""
    X, y = work[FEATURES], work[LABEL]
    cv = CrossValidation(X, y, METRIC, categories=CATEGORIES, groups=work.get(GROUP))
    return [cv.best_model(models), cv.best_feature()]


# 1. Зовнішній цикл: кожен фолд перевіряємо, і він один раз стає тестом.
compared = None if CHANCE_MATCHES else table[FEATURES]
predictions = pd.DataFrame(index=table.index, columns=["усі ознаки", "одна ознака"])
fold_of_row = pd.Series(0, index=table.index)
for fold, (train, held) in enumerate(five_folds(table[LABEL], table.get(GROUP)), 1):
    for finding in audit_split([train, held], X=compared, groups=table.get(GROUP)):
        raise ValueError(f"{finding}\nВипадкові збіги дозволяє CHANCE_MATCHES = True.")
    fold_of_row.iloc[held] = fold
    for column, one in enumerate(choose(table.iloc[train])):
        predictions.iloc[held, column] = one.predict(table[FEATURES].iloc[held])

# 2. Остаточну модель обираємо на всіх рядках, а звітуємо за всіма фолдами разом.
best, baseline = chosen = choose(table)
print(best, baseline, sep="\n")
report = evaluate(
    table[LABEL],
    predictions,
    metrics=METRIC,
    baseline="одна ознака",
    groups=table.get(GROUP),
    folds=fold_of_row,
    study=Study(copies_sought=not CHANCE_MATCHES, choices=chosen),
)
print(report)
print("Розділ для роботи:", report.save("оцінювання.docx"))
