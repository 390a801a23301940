"""Рецепт: таблиця поповнюється, а тест лишається тим самим."""

from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GridSearchCV

from konverty import Study, audit_split, evaluate, read_table, split_three, stable_key
from konverty.choosing import CrossValidation, feature_names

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
FEATURES = feature_names(NUMBERS, CATEGORIES)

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
grid = {"min_samples_leaf": [1, 5, 20]}
models = {"ліс": GridSearchCV(RandomForestClassifier(50, random_state=0), grid)}
X, y = work[FEATURES], work[LABEL]
cv = CrossValidation(
    X, y, "balanced_accuracy", categories=CATEGORIES, groups=work[ID], folds=split.cv
)
best, baseline = chosen = cv.best_model(models), cv.best_feature()
print(best, baseline, sep="\n")

# 3. Один раз відкриваємо тест.
report = evaluate(
    test[LABEL],
    {one.name: one.predict(test[FEATURES]) for one in chosen},
    metrics=["balanced_accuracy", "accuracy"],
    baseline=baseline.name,
    groups=test[ID],
    study=Study(split=split, copies_sought=not CHANCE_MATCHES, choices=chosen),
)
print(report)
print("Розділ для роботи:", report.save("оцінювання.docx"))
