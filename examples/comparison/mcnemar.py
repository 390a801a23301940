"""Критерій Мак-Немара: однакові точності, різні висновки."""

import numpy as np
from scipy.stats import binomtest

from konverty import compare_models


def mcnemar(y: np.ndarray, pred_a: np.ndarray, pred_b: np.ndarray) -> float:
    """Точне двобічне p-значення для двох моделей на одному тесті."""
    right_a, right_b = pred_a == y, pred_b == y
    only_a, only_b = np.sum(right_a & ~right_b), np.sum(right_b & ~right_a)
    if only_a + only_b == 0:
        return 1.0
    return binomtest(only_a, only_a + only_b, p=0.5).pvalue


y = np.tile([0, 1], 100)
rows = np.arange(len(y))
pred_b = np.where(rows < 22, 1 - y, y)  # B помиляється на перших 22 обʼєктах

print("    A      B  лише A  лише B      p")
# A помиляється на 16 обʼєктах. Спершу B помиляється на всіх них, потім — на шести.
for mistakes in [range(0, 16), range(16, 32)]:
    pred_a = np.where(np.isin(rows, mistakes), 1 - y, y)
    result = compare_models(y, pred_a, pred_b)
    p_value = mcnemar(y, pred_a, pred_b)
    assert np.isclose(p_value, result.p_value)
    print(
        f"{np.mean(pred_a == y):.3f}  {np.mean(pred_b == y):.3f}"
        f"  {result.only_a:6}  {result.only_b:6}  {p_value:.3f}"
    )
print("✓ compare_models дає ті самі p")
