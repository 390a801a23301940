"""Змагальна валідація: чи відрізнить ліс тестові рядки від навчальних?"""

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from statsmodels.datasets import anes96

from konverty import evaluate, split_three
from konverty.choosing import CrossValidation

# Зразок. Свої train і test прочитай, як у рецепті, і вилучи з train спільні рядки.
FEATURES = ["age", "income", "selfLR", "TVnews", "popul", "ClinLR", "DoleLR", "educ"]
GROUP = None
voters = anes96.load_pandas().data
older = np.random.default_rng(0).random(len(voters)) < (voters["age"] / 90) ** 2
train, test = voters[~older], voters[older]

# Нова мітка — з якого файлу рядок. На половині рядків учимося, на решті перевіряємо.
both = pd.concat([train.assign(_is_test=False), test.assign(_is_test=True)])
halves = split_three(
    both, val=0, test=0.5, stratify=both["_is_test"], groups=both.get(GROUP)
)
seen, _, unseen = halves.take(both)

forest = RandomForestClassifier(50, min_samples_leaf=5, random_state=0)
cv = CrossValidation(seen[FEATURES], seen["_is_test"], "roc_auc")
guess = {"ліс": cv.best_model({"ліс": forest}).predict(unseen[FEATURES])}
shift = evaluate(
    unseen["_is_test"], guess, metrics="roc_auc", groups=unseen.get(GROUP)
).scores.iloc[0]

print(f"ROC AUC: {shift.value:.3f} (від {shift.low:.3f} до {shift.high:.3f})")
print("Файли різні." if shift.low > 0.5 else "Розрізнити файли не вдалося.")
