"""Рецепт: кожен рядок — окремий обʼєкт, а передбачити треба клас."""

from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression

from konverty import Study, audit_split, evaluate, read_table, split_three
from konverty.choosing import CrossValidation, feature_names

# ════════ ТВОЇ ДАНІ: зміни лише цей блок ════════
LABEL = "пухлина"
NUMBERS = ["mean radius", "mean texture", "mean smoothness"]
CATEGORIES = []
CHANCE_MATCHES = False  # True, якщо різні обʼєкти можуть мати однакові ознаки

# Зразок. Для своїх даних заміни його рядком DATA = "дані.xlsx"
from sklearn.datasets import load_breast_cancer

DATA = load_breast_cancer(as_frame=True).frame
DATA["пухлина"] = DATA["target"].map({0: "злоякісна", 1: "доброякісна"})

table = read_table(
    DATA, numbers=NUMBERS, categories=[LABEL, *CATEGORIES], required=LABEL
)
# ════════ Кінець блоку ════════
FEATURES = feature_names(NUMBERS, CATEGORIES)

# 1. Відкладаємо тест і перевіряємо розбиття.
split = split_three(table, val=0, test=0.3, stratify=table[LABEL])
for finding in audit_split(split, X=None if CHANCE_MATCHES else table[FEATURES]):
    raise ValueError(f"{finding}\nВипадкові збіги дозволяє CHANCE_MATCHES = True.")
work, _, test = split.take(table)  # валідаційну вибірку замінить крос-валідація

# 2. На робочих рядках обираємо найкращу модель і найкращу окрему ознаку.
models = {
    "лінійна": LogisticRegression(max_iter=1000),
    "ліс": RandomForestClassifier(50, min_samples_leaf=5, random_state=0),
}
X, y = work[FEATURES], work[LABEL]
cv = CrossValidation(X, y, "balanced_accuracy", categories=CATEGORIES)
best, baseline = chosen = cv.best_model(models), cv.best_feature()
print(best, baseline, sep="\n")

# 3. Один раз відкриваємо тест. Study розповідає звітові, що ми зробили.
report = evaluate(
    test[LABEL],
    {one.name: one.predict(test[FEATURES]) for one in chosen},
    metrics=["balanced_accuracy", "accuracy"],
    baseline=baseline.name,
    study=Study(split=split, copies_sought=not CHANCE_MATCHES, choices=chosen),
)
print(report)
print("Розділ для роботи:", report.save("оцінювання.docx"))
