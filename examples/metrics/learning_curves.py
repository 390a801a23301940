"""Крива навчання: чи допоможе більше даних."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, learning_curve
from sklearn.neighbors import KNeighborsClassifier

from konverty import plots

SIZES = [50, 100, 200, 400, 800, 1600, 3200]
MODELS = {"логістична": LogisticRegression(), "5 сусідів": KNeighborsClassifier(5)}

# Класи розділяє хвиляста межа. Тут лише робочі дані: тест уже відкладено.
rng = np.random.default_rng(0)
X = rng.uniform(-1, 1, size=(4000, 2))
y = X[:, 1] > 0.6 * np.sin(12 * X[:, 0])
folds = list(KFold(5).split(X))  # рядки вже йдуть у випадковому порядку

fig, ax = plots.figure()
curves = {}
for (name, model), marker in zip(MODELS.items(), plots.MARKERS, strict=False):
    # Навчальна частина фолда росте, а валідаційна лишається тією самою.
    scores = np.empty((len(SIZES), len(folds)))
    for row, size in enumerate(SIZES):
        for column, (train, val) in enumerate(folds):
            model.fit(X[train[:size]], y[train[:size]])
            scores[row, column] = model.score(X[val], y[val])
    _, _, library = learning_curve(model, X, y, train_sizes=SIZES, cv=folds)
    assert np.allclose(scores, library)
    curves[name] = scores.mean(axis=1)
    ax.plot(SIZES, curves[name], marker=marker, label=name)

print("обʼєктів", *(f"{name:>11}" for name in curves))
for row, size in enumerate(SIZES):
    print(f"{size:8}", *(f"{curve[row]:11.2f}" for curve in curves.values()))
print("✓ learning_curve дає те саме")

ax.set(xscale="log", xlabel="навчальних обʼєктів", ylabel="точність на валідації")
ax.set_xticks(SIZES[::2], SIZES[::2])
ax.minorticks_off()
plots.legend(ax)
plt.show()
