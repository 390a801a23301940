"""Наш інтервал Вілсона поруч з `accuracy_interval`."""

import numpy as np

from konverty import accuracy_interval


def wilson_interval(correct: int, total: int, z: float) -> tuple:
    """Повертає межі інтервалу: low, high."""
    p = correct / total
    denominator = 1 + z**2 / total
    centre = (p + z**2 / (2 * total)) / denominator
    root = np.sqrt(p * (1 - p) / total + z**2 / (4 * total**2))
    half_width = z * root / denominator
    return centre - half_width, centre + half_width


Z_95 = 1.959964  # звичне 1.96, тільки точніше

print("          у нас        konverty")
for correct, total in [(72, 80), (20, 20), (3, 10)]:
    low, high = wilson_interval(correct, total, Z_95)
    library = accuracy_interval(correct, total)
    ours = f"{low:.3f}–{high:.3f}"
    print(f"{correct:>2} із {total}  {ours}  {library.low:.3f}–{library.high:.3f}")
    assert np.allclose([low, high], [library.low, library.high])
print("✓ межі збігаються")
