"""Усе, про що розповідає звіт."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from konverty.evaluation.intervals.bayesian import Cell
from konverty.evaluation.intervals.breakdown import Part, by_class
from konverty.evaluation.intervals.estimate import Estimate
from konverty.evaluation.intervals.measuring import Pair
from konverty.evaluation.intervals.settings import Settings
from konverty.evaluation.metrics.choice import Chosen
from konverty.evaluation.metrics.formulas import Metric
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.evaluation.report.phrases import plain
from konverty.evaluation.report.study import Study


class Difference(NamedTuple):
    """Головна метрика моделі `model` мінус та сама метрика моделі `versus`."""

    model: Hashable
    versus: Hashable
    estimate: Estimate
    doubt: str  # why the interval cannot be trusted

    @property
    def excludes_zero(self) -> bool:
        return self.estimate.low > 0 or self.estimate.high < 0

    @property
    def proven(self) -> bool:
        return self.excludes_zero and not self.doubt


class Origin(NamedTuple):
    """Що знають про себе самі стовпці: свої назви й те, що в них змінило читання."""

    group: str = ""
    subgroup: str = ""
    changes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Results:
    test: HeldOut
    metrics: Chosen
    scores: dict[Cell, Estimate]
    differences: list[Difference]
    savings: dict[Pair, Estimate]  # differences in `cost`, unless it is the main metric
    baseline: Hashable
    runs: dict[Cell, list[float]]  # a value for each run
    folds: dict[Hashable, list[float]]  # each model's main metric in each fold
    subgroups: list[Part]
    caveats: list[str]
    settings: Settings
    study: Study = field(default_factory=Study)
    origin: Origin = field(default_factory=Origin)

    @cached_property
    def classes(self) -> list[Part]:
        """Рахуємо лише на вимогу, бо класів бувають сотні."""
        return by_class(self.test, self.settings)

    @property
    def models(self) -> list[Hashable]:
        return list(self.test.runs)

    @property
    def rerun(self) -> list[Hashable]:
        """Моделі, що мають кілька запусків."""
        return [model for model, runs in self.test.runs.items() if len(runs) > 1]

    @property
    def main(self) -> str:
        return next(iter(self.metrics))

    @cached_property
    def named(self) -> dict[str, Metric]:
        """Усі метрики, крім власних функцій читача."""
        return {name: metric for name, metric in self.metrics.items() if isinstance(metric, Metric)}

    @property
    def are_items(self) -> bool:
        """Чи замість прогнозів передано готові оцінки обʼєктів?"""
        return any(metric.source == "items" for metric in self.named.values())

    @property
    def lower_is_better(self) -> bool:
        return self.main in self.named and self.named[self.main].lower_is_better

    @property
    def copies(self) -> int:
        """Скільки рядків має кожен обʼєкт: по одному на повтор крос-валідації."""
        return self.test.folds.repeats if self.test.folds else 1

    @property
    def groups(self) -> int | None:
        """Кількість груп, якщо хоч одна з них більша за один обʼєкт."""
        count = int(self.test.units.max()) + 1
        return count if count * self.copies < len(self.test.truth) else None

    def title_of(self, metric: str) -> str:
        if self.are_items and self.study.score:
            return f"{plain(self.study.score)} (середнє)"
        return self.named[metric].title if metric in self.named else metric

    def ranked(self, difference: Difference) -> tuple[Hashable, Hashable]:
        """Дві моделі, краща першою."""
        pair = difference.model, difference.versus
        return pair if (difference.estimate.value > 0) != self.lower_is_better else pair[::-1]
