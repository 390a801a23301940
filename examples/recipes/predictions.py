"""Рецепт: прогнози на тесті вже є, лишилося скласти звіт."""

import matplotlib.pyplot as plt

from konverty import Study, evaluate, read_predictions

# ════════ ТВОЇ ДАНІ: зміни лише цей блок ════════
LABEL = "діагноз"
MODELS = ["мережа", "ліс", "лише вік"]
BASELINE = "лише вік"  # None, щоб порівняти кожну пару моделей
GROUP = "пацієнт"  # None, якщо кожен рядок — окремий обʼєкт
METRICS = ["roc_auc", "recall", "precision"]  # перша — головна
POSITIVE, THRESHOLD = "діабет", 0.3  # None, None, якщо метрикам вони не потрібні
ID = None  # стовпець із номером обʼєкта, якщо файлів чи запусків кілька
SEED = None  # стовпець зерна, якщо запуски записано один під одним
FOLD = None  # стовпець фолда, якщо прогнози дала крос-валідація
SUBGROUP = None  # стовпець підгрупи, як-от статі
STUDY = Study(data="", method="")  # твої речення про дані й метод
CHAPTER = None  # номер розділу в роботі

# Зразок. Для своїх даних заміни його рядком DATA = "прогнози.csv"
import numpy as np
import pandas as pd

rng = np.random.default_rng(0)
patient = np.arange(600) // 4  # по чотири знімки на пацієнта
ill = (rng.random(150) < 0.3)[patient]
DATA = pd.DataFrame({GROUP: patient, LABEL: np.where(ill, "діабет", "немає")})
for model, skill in zip(MODELS, [2.2, 1.1, 0.8], strict=True):
    luck = 0.8 * rng.normal(size=150)[patient] + 0.6 * rng.normal(size=600)
    DATA[model] = 1 / (1 + np.exp(0.85 - skill * (skill * (ill - 0.5) + luck)))

table = read_predictions(
    DATA,
    label=LABEL,
    models=MODELS,
    id=ID,
    group=GROUP,
    seed=SEED,
    fold=FOLD,
    subgroup=SUBGROUP,
)
# ════════ Кінець блоку ════════

report = evaluate(
    **table,  # мітки, прогнози, групи, запуски, фолди й підгрупи
    metrics=METRICS,
    positive=POSITIVE,
    threshold=THRESHOLD,
    baseline=BASELINE,
    study=STUDY,
)
print(report)
report.save("оцінювання.docx", chapter=CHAPTER)
report.plot()
plt.show()
