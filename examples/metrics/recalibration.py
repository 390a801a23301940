"""Виправляємо ймовірності на валідації: руками та бібліотекою."""

import numpy as np
from sklearn.calibration import CalibratedClassifierCV
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import brier_score_loss, roc_auc_score


def payments(n: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Вигадані платежі: 3% шахрайських, і їхні ознаки в середньому більші."""
    y = (rng.random(n) < 0.03).astype(int)
    return rng.normal(size=(n, 4)) + y[:, None], y


rng = np.random.default_rng(0)
model = LogisticRegression(class_weight="balanced").fit(*payments(5000, rng))
X_test, y_test = payments(5000, rng)
X_val, y_val = payments(5000, rng)

# Друга, крихітна модель учиться перетворювати бал першої на ймовірність.
val_score, test_score = (model.decision_function(X)[:, None] for X in [X_val, X_test])
ours = LogisticRegression().fit(val_score, y_val).predict_proba(test_score)[:, 1]

print(f"шахрайських у тесті: {y_test.mean():.3f}\n")
print("       середня  Браєр  ROC AUC")
for name, risk in {"до": model.predict_proba(X_test)[:, 1], "після": ours}.items():
    brier, auc = brier_score_loss(y_test, risk), roc_auc_score(y_test, risk)
    print(f"{name:<7}{risk.mean():7.3f}{brier:7.3f}{auc:9.3f}")

# FrozenEstimator не дає навчити модель заново на валідаційних рядках.
calibrated = CalibratedClassifierCV(FrozenEstimator(model), method="sigmoid")
library = calibrated.fit(X_val, y_val).predict_proba(X_test)[:, 1]
# Бібліотека трохи інакше згладжує підгонку, тому збіг наближений.
assert np.allclose(ours, library, atol=0.02)
print("✓ збіг із бібліотекою в межах 0.02")
