"""ROC AUC і середня влучність: руками та бібліотекою."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score, roc_auc_score


def payments(n: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Вигадані платежі: 3% шахрайських, і їхні ознаки в середньому більші."""
    y = (rng.random(n) < 0.03).astype(int)
    return rng.normal(size=(n, 4)) + y[:, None], y


rng = np.random.default_rng(0)
model = LogisticRegression().fit(*payments(5000, rng))
X_test, y_test = payments(5000, rng)
risk = model.predict_proba(X_test)[:, 1]
fraud, honest = risk[y_test == 1], risk[y_test == 0]

# ROC AUC: частка пар, у яких шахрайський платіж має вищий бал. Нічия — пів пари.
auc = np.mean(fraud[:, None] > honest) + np.mean(fraud[:, None] == honest) / 2
# AP: ставимо поріг на бал кожного шахрайського платежу й усереднюємо влучність.
ap = np.mean([y_test[risk >= threshold].mean() for threshold in fraud])
print(f"ROC AUC {auc:.3f}, у базової моделі 0.5")
print(f"AP      {ap:.3f}, у базової моделі {y_test.mean():.3f}")

assert np.isclose(auc, roc_auc_score(y_test, risk))
assert np.isclose(ap, average_precision_score(y_test, risk))
print("✓ бібліотека дає те саме")
