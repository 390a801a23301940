"""Читання аргументу `runs`: котрі прогнози є запусками одного способу навчання."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from konverty.inputs.columns import listing, quote
from konverty.inputs.refusal import refusal

Runs = dict[Hashable, list[Hashable]]


def read_runs(runs: Any, predictions: list[Hashable]) -> Runs:
    """Дає кожній моделі її запуски. Прогнози, яких у `runs` немає, лишаються окремими моделями."""
    if not isinstance(runs, Mapping | None):
        raise TypeError('runs: передай словник, як-от {"мережа": ["м1", "м2", "м3"]}.')
    model_of: dict[Hashable, Hashable] = {}
    for model, given in (runs or {}).items():
        is_list = isinstance(given, Iterable) and not isinstance(given, str)
        names = list(given) if is_list else [given]
        if not names or not all(isinstance(name, Hashable) for name in names):
            raise TypeError(f"runs: для моделі {quote(model)} назви її прогнози з predictions.")
        for name in names:
            if name not in predictions:
                raise ValueError(
                    f"runs: у predictions немає {quote(name)}. Є: {listing(predictions, 20)}."
                )
            if name in model_of:
                raise ValueError(f"runs: запуск {quote(name)} названо двічі. Залиш одну згадку.")
            model_of[name] = model
    titles = set(map(str, runs or ()))
    if twins := [name for name in predictions if name not in model_of and str(name) in titles]:
        raise refusal(
            "",
            f"так само звуться й окремі прогнози: {listing(twins)}. "
            "Додай їх до запусків або перейменуй.",
            argument="runs",
        )
    models: Runs = {}
    for name in predictions:
        models.setdefault(model_of.get(name, name), []).append(name)
    return models
