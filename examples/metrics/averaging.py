"""Кілька класів: спосіб усереднення вирішує, чи помітиш ти рідкісний."""

import numpy as np
from sklearn.metrics import confusion_matrix, f1_score

# Сто звернень до підтримки. Усі пʼять скарг модель вважає запитаннями.
TOPICS = ["запитання", "замовлення", "скарга"]
truth = np.repeat(TOPICS, [60, 35, 5])
predicted = np.repeat(["запитання", "замовлення", "запитання"], [60, 35, 5])

matrix = confusion_matrix(truth, predicted, labels=TOPICS)
actual, named = matrix.sum(axis=1), matrix.sum(axis=0)
by_class = 2 * matrix.diagonal() / (actual + named)
for topic, f1 in zip(TOPICS, by_class, strict=True):
    print(f"{topic:<11}{f1:.2f}")

averages = {"weighted": np.average(by_class, weights=actual), "macro": by_class.mean()}
print()
for average, ours in averages.items():
    print(f"{average:<11}{ours:.2f}")
    assert np.isclose(ours, f1_score(truth, predicted, average=average))
print("✓ f1_score дає те саме")
