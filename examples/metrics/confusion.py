"""Матриця помилок і три метрики з неї: руками та бібліотекою."""

import numpy as np
from sklearn import metrics
from sklearn.linear_model import LogisticRegression


def payments(n: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Вигадані платежі: 3% шахрайських, і їхні ознаки в середньому більші."""
    y = (rng.random(n) < 0.03).astype(int)
    return rng.normal(size=(n, 4)) + y[:, None], y


rng = np.random.default_rng(0)
model = LogisticRegression().fit(*payments(5000, rng))
X_test, y_test = payments(5000, rng)
predicted = model.predict(X_test)

# Кожен платіж потрапляє рівно в одну з чотирьох клітинок.
fraud, alarm = y_test == 1, predicted == 1
tn, fp = np.sum(~fraud & ~alarm), np.sum(~fraud & alarm)
fn, tp = np.sum(fraud & ~alarm), np.sum(fraud & alarm)
print("             без тривоги  тривога")
print(f"чесні        {tn:11}{fp:9}")
print(f"шахрайські   {fn:11}{tp:9}")

precision = tp / (tp + fp)
recall = tp / (tp + fn)
f1 = 2 * precision * recall / (precision + recall)
print(f"\nвлучність {precision:.3f} ({tp} із {tp + fp})")
print(f"повнота   {recall:.3f} ({tp} із {tp + fn})")
print(f"F1        {f1:.3f}")

assert metrics.confusion_matrix(y_test, predicted).tolist() == [[tn, fp], [fn, tp]]
assert np.isclose(precision, metrics.precision_score(y_test, predicted))
assert np.isclose(recall, metrics.recall_score(y_test, predicted))
assert np.isclose(f1, metrics.f1_score(y_test, predicted))
print("✓ бібліотека дає те саме")
