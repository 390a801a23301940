"""Скільки тестових обʼєктів треба для бажаної межі похибки."""

import math

from scipy.stats import norm

from konverty import required_test_size

p = 0.85  # точність, якої ми сподіваємося
z = norm.ppf(0.975)  # ті самі 1.96, тільки без округлення

for margin in [0.05, 0.02, 0.01]:
    n = math.ceil(p * (1 - p) * (z / margin) ** 2)
    print(f"±{100 * margin:.0f} в. п.: n = {n:4}")
    assert n == required_test_size(p, margin)
print("✓ required_test_size рахує так само")

se = math.sqrt(p * (1 - p) / 200)
print(f"\nтест із 200: SE {se:.4f}, ±{100 * z * se:.1f} в. п.")
