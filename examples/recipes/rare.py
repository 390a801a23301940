"""Рецепт: клас рідкісний, а помилки мають різну ціну."""

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression

from konverty import Study, audit_split, evaluate, read_table, split_three
from konverty.choosing import CrossValidation, feature_names, is_positive

# ════════ ТВОЇ ДАНІ: зміни лише цей блок ════════
LABEL, POSITIVE = "платіж", "шахрайський"  # усі інші мітки означають «ні»
GROUP = None  # стовпець із номером клієнта, якщо в нього кілька рядків
MISS_COST, ALARM_COST = 1000, 50  # ціна пропуску й ціна хибної тривоги
NUMBERS = ["сума", "відстань", "спроби"]
CATEGORIES = []
CHANCE_MATCHES = False  # True, якщо різні обʼєкти можуть мати однакові ознаки

# Зразок. Для своїх даних заміни його рядком DATA = "дані.xlsx"
rng = np.random.default_rng(0)  # вигадані платежі, шахрайський — кожен сотий
fraud = rng.random(20_000) < 0.01
DATA = pd.DataFrame({"платіж": np.where(fraud, "шахрайський", "чесний")})
DATA["сума"], DATA["відстань"] = rng.lognormal([5 + fraud, 1 + 1.5 * fraud])
DATA["спроби"] = 1 + rng.poisson(0.2 + fraud)

table = read_table(
    DATA,
    ids=GROUP,
    numbers=NUMBERS,
    categories=[LABEL, *CATEGORIES],
    required=[GROUP, LABEL],
)
# ════════ Кінець блоку ════════
FEATURES, COSTS = feature_names(NUMBERS, CATEGORIES), (MISS_COST, ALARM_COST)

# 1. Відкладаємо тест і перевіряємо розбиття.
rare = is_positive(table[LABEL], POSITIVE)
if rare.sum() < 15:
    raise ValueError(f"Потрібно хоча б 15 міток «{POSITIVE}», а є {rare.sum()}.")
split = split_three(table, val=0, test=0.3, stratify=rare, groups=table.get(GROUP))
compared = None if CHANCE_MATCHES else table[FEATURES]
for finding in audit_split(split, X=compared, groups=table.get(GROUP)):
    raise ValueError(f"{finding}\nВипадкові збіги дозволяє CHANCE_MATCHES = True.")
work, _, test = split.take(table)

# 2. За прогнозами поза фолдом обираємо модель, окрему ознаку й найдешевші пороги.
models = {
    "лінійна": LogisticRegression(max_iter=1000),
    "ліс": RandomForestClassifier(50, min_samples_leaf=5, random_state=0),
}
X, y, groups = work[FEATURES], rare[split.train], work.get(GROUP)
cv = CrossValidation(X, y, "average_precision", categories=CATEGORIES, groups=groups)
best, baseline = chosen = cv.best_model(models), cv.best_feature()
print(best, baseline, sep="\n")
thresholds = {one.name: one.threshold(COSTS) for one in chosen}

# 3. Один раз відкриваємо тест.
sought = not CHANCE_MATCHES
report = evaluate(
    test[LABEL],
    {one.name: one.predict(test[FEATURES]) for one in chosen},
    metrics=["average_precision", "precision", "recall", "cost"],
    positive=POSITIVE,
    threshold=thresholds,
    baseline=baseline.name,
    groups=test.get(GROUP),
    study=Study(split=split, copies_sought=sought, choices=chosen, costs=COSTS),
)
print(report)
print("Розділ для роботи:", report.save("оцінювання.docx"))
