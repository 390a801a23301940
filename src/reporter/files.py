"""The reader's files, and what has been read from them."""

import warnings
from collections.abc import Callable
from typing import Any, TypeVar

from konverty import read_predictions
from konverty.reading.request import as_list
from reporter.task import Task, read_task
from reporter.uploads import Outline, Upload, outline_all

T = TypeVar("T")
KEPT = 8  # readings: one round of questions can take several


class Files:
    """Every answer asks all the questions anew, so each reading is kept, even a refused one."""

    def __init__(self, uploads: list[Upload]) -> None:
        self.uploads = {one.name: one for one in sorted(uploads, key=lambda one: one.name)}
        self._kept: dict[str, Any] = {}

    def outlines(self, options: dict[str, Any]) -> list[Outline]:
        return self.once(options, lambda: outline_all([*self.uploads.values()], options))

    def table(self, reading: dict[str, Any]) -> dict[str, Any]:
        def read() -> dict[str, Any]:
            named = reading["source"]
            if isinstance(named, dict):
                source: Any = {model: self._opened(files) for model, files in named.items()}
            else:
                source = self._opened(named)
            with warnings.catch_warnings(action="ignore"):  # the columns carry the changes too
                return read_predictions(**reading | {"source": source})

        return self.once(reading, read)

    def task(self, reading: dict[str, Any], exact_labels: bool | None) -> Task:
        return self.once(
            [reading, exact_labels], lambda: read_task(self.table(reading), exact_labels)
        )

    def once(self, key: object, work: Callable[[], T]) -> T:
        try:
            result: T | ValueError = (
                self._kept.pop(repr(key)) if repr(key) in self._kept else work()
            )
        except ValueError as error:
            result = error
        self._kept = dict([*self._kept.items(), (repr(key), result)][-KEPT:])
        if isinstance(result, ValueError):
            raise result
        return result

    def _opened(self, names: str | list[str]) -> list[Any]:
        return [self.uploads[name].opened() for name in as_list(names)]
