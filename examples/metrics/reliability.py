"""Діаграма надійності: що модель обіцяє і що справджується."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.calibration import calibration_curve
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import brier_score_loss, roc_auc_score
from sklearn.naive_bayes import GaussianNB

from konverty import plots

EDGES = [0.2, 0.4, 0.6, 0.8]  # межі між пʼятьма кошиками
MODELS = {"логістична": LogisticRegression(), "наївний Баєс": GaussianNB()}


def payments(n: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Вигадані платежі: 3% шахрайських, і їхні ознаки в середньому більші."""
    y = (rng.random(n) < 0.03).astype(int)
    return rng.normal(size=(n, 4)) + y[:, None], y


rng = np.random.default_rng(0)
(X_train, y_train), (X_test, y_test) = payments(20_000, rng), payments(100_000, rng)
# Кожен стовпець повторено тричі, наче ту саму суму записали в трьох валютах.
X_train, X_test = np.tile(X_train, 3), np.tile(X_test, 3)

fig, ax = plots.figure()
for (name, model), marker in zip(MODELS.items(), plots.MARKERS, strict=False):
    risk = model.fit(X_train, y_train).predict_proba(X_test)[:, 1]
    # Розкладаємо платежі по кошиках за прогнозом і в кожному рахуємо два середні.
    basket = np.digitize(risk, EDGES, right=True)
    promised = [risk[basket == number].mean() for number in np.unique(basket)]
    observed = [y_test[basket == number].mean() for number in np.unique(basket)]
    brier = np.mean((risk - y_test) ** 2)
    curve = calibration_curve(y_test, risk, n_bins=5, strategy="uniform")
    assert np.allclose([observed, promised], curve)
    assert np.isclose(brier, brier_score_loss(y_test, risk))

    print(name)
    print("  обіцяно ", *(f"{share:.2f}" for share in promised))
    print("  сталося ", *(f"{share:.2f}" for share in observed))
    print(f"  ROC AUC {roc_auc_score(y_test, risk):.3f}, Браєр {brier:.3f}")
    ax.plot(promised, observed, marker=marker, label=name)
print(f"базова модель: Браєр {np.mean((y_train.mean() - y_test) ** 2):.3f}")
print("✓ бібліотека дає те саме")

ax.plot([0, 1], [0, 1], color=plots.GREY, linestyle=":")
ax.set(xlabel="обіцяна ймовірність", ylabel="частка шахрайських")
plots.legend(ax)
plt.show()
