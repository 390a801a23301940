"""Що метрика бере з прогнозів: відповіді, бали, числа чи готові оцінки обʼєктів."""

from typing import Literal

# A source's place seeds its phantoms, so new ones go last.
Source = Literal[
    "correct",
    "labels",
    "alarms",
    "scores",
    "brier",
    "log_loss",
    "absolute",
    "squared",
    "r2",
    "relative",
    "items",
]
OF_NUMBERS: set[Source] = {"absolute", "squared", "r2", "relative", "items"}
OF_SCORES: set[Source] = {"scores", "brier", "log_loss"}
