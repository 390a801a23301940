"""Крос-валідація своїми руками і через Pipeline."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.model_selection import StratifiedKFold, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from konverty import moons, plots

X, y = moons()
X_work, _, y_work, _ = train_test_split(
    X, y, test_size=0.25, random_state=42, stratify=y
)
folds = StratifiedKFold(n_splits=5, shuffle=True, random_state=0)

# Руками: у кожному раунді заново вчимо і масштабування, і модель.
ours = []
for train, val in folds.split(X_work, y_work):
    scaler = StandardScaler().fit(X_work[train])  # валідаційного фолду не бачить
    model = KNeighborsClassifier(n_neighbors=15)
    model.fit(scaler.transform(X_work[train]), y_work[train])
    ours.append(model.score(scaler.transform(X_work[val]), y_work[val]))

# Те саме бібліотекою.
pipeline = make_pipeline(StandardScaler(), KNeighborsClassifier(n_neighbors=15))
library = cross_val_score(pipeline, X_work, y_work, cv=folds)

print("руками:  ", *(f"{score:.3f}" for score in ours))
print("Pipeline:", *(f"{score:.3f}" for score in library))
assert np.allclose(ours, library)
print(f"✓ оцінки збігаються, середнє {library.mean():.3f}")

# На схемі обʼєкти впорядковано за фолдами, а тест стоїть у кінці.
work, test = np.split(np.arange(len(y)), [len(y_work)])
rounds = {
    f"раунд {number}": (np.setdiff1d(work, val), val, test)
    for number, val in enumerate(np.array_split(work, folds.n_splits), start=1)
}
fig, ax = plots.figure(height=2.8)
plots.splits(ax, rounds)
plots.legend(ax)
plt.show()
