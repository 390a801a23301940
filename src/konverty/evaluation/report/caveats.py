"""Що читач звіту має знати про окремі числа."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

import numpy as np

from konverty.evaluation.intervals.measuring import Measured
from konverty.evaluation.intervals.shortages import shortage
from konverty.evaluation.metrics.formulas import Metric
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.evaluation.predictions.sources import OF_NUMBERS
from konverty.evaluation.report.phrases import joined, named, of_models
from konverty.inputs.columns import listing

HEAVY_TAIL = 6  # twice the kurtosis of normal errors


def shortages(test: HeldOut, metrics: dict[str, Metric]) -> Iterator[str]:
    """Дає по одному застереженню на кожну причину, хоч би скількох метрик вона стосувалася."""
    titles = defaultdict(list)
    for metric in metrics.values():
        titles[shortage(test, metric)].append(metric.title)
    for reason, affected in titles.items():
        if reason:
            which = "метрикою" if len(affected) == 1 else "метриками"
            listed = joined(map(named, affected))
            yield f"Для висновків за {which} {listed} даних замало, бо {reason}."


def heavy_tails(measured: Measured, metrics: dict[str, Metric]) -> Iterator[str]:
    """Каже, що значення тримається на кількох великих помилках."""
    models, titles = defaultdict(list), defaultdict(list)
    for (model, name), found in measured.workings.items():
        kurtosis = median(tally.kurtosis for tally in found.tallies)
        if metrics[name].source in OF_NUMBERS and kurtosis > HEAVY_TAIL:
            models[name].append(model)
    for name, affected in models.items():
        titles[tuple(affected)].append(metrics[name].title)
    are_items = any(metric.source == "items" for metric in metrics.values())
    cause = "рідкісних оцінок, далеких від решти" if are_items else "рідкісних великих помилок"
    for whose, own in titles.items():
        models_named, what = of_models(whose, "моделі", "моделей"), joined(own)
        yield (
            f"Для {models_named} {'середнє' if are_items else what} дуже "
            f"{'залежать' if len(own) > 1 else 'залежить'} від {cause}, "
            "тому інтервал широкий і несиметричний."
        )


def absent_in_subgroups(test: HeldOut, main: Metric) -> Iterator[str]:
    """Середнє за класами в підгрупі, де частини класів немає, є вже іншим середнім."""
    if test.subgroups is None or test.classes is None or main.rests_on != "each class":
        return
    (codes, names), truth = test.subgroups, test.classes.codes
    total = len(np.unique(truth))
    lacking = [x for code, x in enumerate(names) if len(np.unique(truth[codes == code])) < total]
    if lacking:
        yield (
            f"Частини класів немає в таких підгрупах: {listing(lacking, 20)}. Тому головну метрику "
            "в них не можна порівнювати ні із загальною, ні з іншими підгрупами."
        )
