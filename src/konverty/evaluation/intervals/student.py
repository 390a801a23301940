"""Поправка Стьюдента: мала вибірка здається одноманітнішою, ніж є насправді."""

import math
from functools import lru_cache
from statistics import NormalDist

import numpy as np

NORMAL = NormalDist()


@lru_cache(maxsize=1024)
def student_quantile(tail: float, freedom: float) -> float:
    """Число, праворуч від якого лежить частка `tail` розподілу Стьюдента."""
    # With t = √freedom · tan(angle) the density is a power of the cosine, on a finite range.
    angles = np.linspace(min(math.pi / 2, 12 / math.sqrt(freedom)), 0, 20_001)
    density = np.cos((angles[1:] + angles[:-1]) / 2) ** (freedom - 1)
    beyond = np.append(0, density.cumsum())
    return math.sqrt(freedom) * math.tan(np.interp(2 * tail * beyond[-1], beyond, angles))


def reach(tail: float, units: float) -> float:
    """На скільки стандартних відхилень бутстрепу відступити, щоб поза межею лишилося `tail`."""
    return math.sqrt(units / (units - 1)) * student_quantile(tail, units - 1)
