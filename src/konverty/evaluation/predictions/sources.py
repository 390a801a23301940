"""Що метрика бере з прогнозів: відповіді, бали чи числа."""

from typing import Literal

Source = Literal[
    "correct", "labels", "alarms", "scores", "brier", "log_loss", "absolute", "squared", "r2"
]
OF_NUMBERS: set[Source] = {"absolute", "squared", "r2"}
OF_SCORES: set[Source] = {"scores", "brier", "log_loss"}
