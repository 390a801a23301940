"""Поправка Стьюдента: мала вибірка здається одноманітнішою, ніж є насправді."""

import math

import scipy  # loads scipy.stats only when it is first used


def expanded_tail(level: float, units: int) -> float:
    """Яку частку бутстреп-значень відрізати з кожного боку."""
    # A small sample looks less varied than its source, so cut less than (1 - level) / 2.
    reach = math.sqrt(units / (units - 1)) * scipy.stats.t.isf((1 - level) / 2, units - 1)
    return float(scipy.stats.norm.cdf(-reach))
