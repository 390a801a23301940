"""Що читач звіту має знати про окремі числа."""

from collections import defaultdict
from collections.abc import Iterator

from konverty.evaluation.intervals.measuring import Measured
from konverty.evaluation.intervals.shortages import shortage
from konverty.evaluation.metrics.formulas import Metric
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.evaluation.predictions.sources import OF_NUMBERS
from konverty.inputs.columns import listing

HEAVY_TAIL = 6  # twice the kurtosis of normal errors


def shortages(test: HeldOut, metrics: dict[str, Metric]) -> Iterator[str]:
    """Дає по одному застереженню на кожну причину, хоч би скількох метрик вона стосувалася."""
    titles = defaultdict(list)
    for metric in metrics.values():
        titles[shortage(test, metric)].append(metric.title)
    for reason, affected in titles.items():
        if reason:
            yield f"{', '.join(affected)}: для висновків даних замало, бо {reason}."


def heavy_tails(measured: Measured, metrics: dict[str, Metric]) -> Iterator[str]:
    """Каже, що значення тримається на кількох великих помилках."""
    models = defaultdict(list)
    for (model, name), tally in measured.tallies.items():
        if metrics[name].source in OF_NUMBERS and tally.kurtosis > HEAVY_TAIL:
            models[metrics[name].title].append(model)
    for title, affected in models.items():
        yield (
            f"{title} ({listing(affected, 20)}): значення визначають рідкісні великі помилки, "
            "тому інтервал широкий і несиметричний."
        )
