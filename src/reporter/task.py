"""What the read columns hold, and so which metrics fit them."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.metrics.formulas import METRICS
from konverty.evaluation.predictions.answers import are_scores
from konverty.evaluation.predictions.classes import Classes, read_classes
from konverty.evaluation.predictions.held_out import argument
from konverty.evaluation.predictions.runs import read_runs
from konverty.evaluation.predictions.sources import OF_NUMBERS, Source
from konverty.inputs.arrays import read_array
from konverty.inputs.columns import count_rows, read_column
from konverty.inputs.labels import LONGEST_SCALE, are_measurements
from konverty.inputs.sameness import class_key

Gives = Literal["labels", "scores", "table"]


@dataclass(frozen=True)
class Model:
    name: str
    gives: Gives
    runs: list[NDArray[Any]]

    @property
    def are_numbers(self) -> bool:
        return all(run.ndim == 1 and run.dtype.kind in "iuf" for run in self.runs)

    @property
    def are_shares(self) -> bool:
        return all(x.dtype.kind in "iuf" and 0 <= x.min() <= x.max() <= 1 for x in self.runs)

    @property
    def are_percents(self) -> bool:
        return self.are_numbers and all(x.min() >= 0 and 10 < x.max() <= 100 for x in self.runs)

    @property
    def are_zeros_and_ones(self) -> bool:
        return self.are_numbers and all(np.isin(run, [0, 1]).all() for run in self.runs)


@dataclass(frozen=True)
class Task:
    truth: NDArray[Any] | None
    classes: Classes | None  # None if the truth cannot be classes
    models: list[Model]

    @property
    def may_be_numbers(self) -> bool:
        """Whether regression's metrics apply. Whole numbers may be both classes and amounts."""
        is_numeric = self.truth is not None and self.truth.dtype.kind in "iuf"
        is_binary = self.classes is not None and len(self.classes.names) <= 2
        return is_numeric and not is_binary and all(model.are_numbers for model in self.models)

    @property
    def likely_kind(self) -> Literal["classes", "numbers"] | None:
        """Of a truth that may be either. Beside shares it may be classes or rare events' counts."""
        scoring = [model for model in self.models if model.gives == "scores"]
        if self.classes is None or scoring:
            return None if scoring and all(model.are_shares for model in scoring) else "numbers"
        names = self.classes.names
        are_numbered = names[0] in (0, 1) and names[-1] <= len(names)
        return "classes" if are_numbered or len(names) <= LONGEST_SCALE else "numbers"

    def of_numbers(self) -> list[str]:
        if self.truth is None:
            return metrics_of({"items"})
        return metrics_of(OF_NUMBERS - {"items"} - (set() if self.truth.all() else {"relative"}))

    def of_classes(self, model: Model, has_positive: bool) -> list[str]:
        sources: set[Source] = {"alarms"} if has_positive else set()
        if model.gives != "labels":
            sources |= {"scores"}
        # A lone score says nothing of the other classes, unless all models merge them into one.
        is_binary = self.classes is not None and len(self.classes.names) == 2
        if model.gives != "scores" or is_binary or all(x.gives == "scores" for x in self.models):
            sources |= {"correct", "labels"}
            if model.gives == "table" or (model.gives == "scores" and model.are_shares):
                sources |= {"brier", "log_loss"}
        return metrics_of(sources)


def metrics_of(sources: set[Source]) -> list[str]:
    return [name for name, metric in METRICS.items() if metric.source in sources]


def read_task(table: dict[str, Any], exact_labels: bool | None) -> Task:
    """`table` is what `read_predictions` gave."""
    y_true, given = table["y_true"], table["predictions"]
    truth = classes = None
    if y_true is not None:
        truth = read_array(y_true, "y_true", len(y_true))
        labels = read_column(y_true, "y_true", len(y_true))
        if not are_measurements(labels):
            classes = read_classes(labels, None, class_key(labels.values.tolist(), exact_labels))
    models = []
    for name, runs in read_runs(table["runs"], list(given)).items():
        arrays = [read_array(given[run], argument(run), count_rows(given[run], "")) for run in runs]
        models.append(Model(str(name), kind_of(arrays[0], classes), arrays))
    return Task(truth, classes, models)


def kind_of(values: NDArray[Any], classes: Classes | None) -> Gives:
    if values.ndim > 1:
        return "table"
    if classes is None or values.dtype.kind not in "iuf":
        return "labels"
    return "scores" if are_scores(values, classes, expected=True) else "labels"
