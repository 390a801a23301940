"""Два 95% довірчі інтервали для тієї самої точності."""

import numpy as np
from scipy.stats import binomtest, norm

Z = norm.ppf(0.975)  # приблизно 1.96


def wald(correct: int, n: int) -> tuple[float, float]:
    share = correct / n
    half = Z * np.sqrt(share * (1 - share) / n)
    return share - half, share + half


def wilson(correct: int, n: int) -> tuple[float, float]:
    centre = (correct + Z**2 / 2) / (n + Z**2)
    half = Z * np.sqrt(correct * (n - correct) / n + Z**2 / 4) / (n + Z**2)
    return centre - half, centre + half


print(f"{'правильно':>11}  {'Вальд':>12}  {'Вілсон':>12}")
for correct, n in [(850, 1000), (92, 100), (19, 20), (20, 20)]:
    bounds = [wald(correct, n), wilson(correct, n)]
    cells = [f"{low:.3f}..{high:.3f}" for low, high in bounds]
    print(f"{correct:3} із {n:4}", *cells, sep="  ")

    library = binomtest(correct, n).proportion_ci(method="wilson")
    assert np.allclose(wilson(correct, n), library)
print("✓ наш інтервал Вілсона такий, як у scipy")
