"""Звіт, який повертає `evaluate`."""

from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from konverty.evaluation.intervals.breakdown import OF_A_CLASS
from konverty.evaluation.report.blocks import Block
from konverty.evaluation.report.document import TITLE, document
from konverty.evaluation.report.edges.saving import free_name, write_whole
from konverty.evaluation.report.edges.screen import as_html, as_plain_text
from konverty.evaluation.report.figures import FIGURES
from konverty.evaluation.report.phrases import PRINTED
from konverty.evaluation.report.results import Results
from konverty.evaluation.report.summary import summary
from konverty.inputs.arguments import read_integer
from konverty.inputs.columns import quote

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


BOUNDS = ["value", "low", "high"]


class Report:
    """Результат `evaluate`.

    `print(report)` друкує стислий звіт: склад тесту, таблицю метрик, матриці помилок, якщо вони
    невеликі, різниці, метод і застереження. У блокноті досить написати `report`. Повний звіт
    зберігає `save`. Якщо метрики не порахувати, у таблицях стоїть NaN, а звіт називає причину.

    Attributes:
        scores: Таблиця зі стовпцями `model`, `metric`, `value`, `low`, `high`.
        differences: Таблиця зі стовпцями `model`, `versus`, `value`, `low`, `high`, `proven`.
            Різниця — це головна метрика `model` мінус та сама метрика `versus`. `proven` означає,
            що інтервал не містить нуля і йому можна довіряти. Котра модель краща, каже знак.
        classes: Влучність, повнота і F1 кожного класу проти решти: `model`, `label`, `metric`,
            `value`, `low`, `high`. Моделей, які дали самі бали без порога, тут немає.
        subgroups: Головна метрика в підгрупах `by`: `model`, `subgroup`, `metric`, `rows`,
            `value`, `low`, `high`.
        runs: Метрики кожного запуску: `model`, `run`, `metric`, `value`.
        folds: Головна метрика в кожному фолді, якщо їх до ста: `model`, `fold`, `metric`, `value`.
        caveats: Застереження: що варто знати, читаючи числа, і що перевірити в даних.
    """

    def __init__(self, results: Results) -> None:
        self._results = results
        self.caveats: tuple[str, ...] = tuple(results.caveats)

    @cached_property
    def scores(self) -> "pd.DataFrame":
        rows = [(*cell, *estimate[:3]) for cell, estimate in self._results.scores.items()]
        return frame(rows, ["model", "metric", *BOUNDS])

    @cached_property
    def differences(self) -> "pd.DataFrame":
        rows = [(d.model, d.versus, *d.estimate[:3], d.proven) for d in self._results.differences]
        return frame(rows, ["model", "versus", *BOUNDS, "proven"]).astype({"proven": bool})

    @cached_property
    def classes(self) -> "pd.DataFrame":
        rows = [
            (model, part.name, metric, *part.scores[model, metric][:3])
            for model in self._results.models
            for part in self._results.classes
            for metric in OF_A_CLASS
            if (model, metric) in part.scores
        ]
        return frame(rows, ["model", "label", "metric", *BOUNDS])

    @cached_property
    def subgroups(self) -> "pd.DataFrame":
        main = self._results.main
        rows = [
            (model, part.name, main, part.rows, *part.scores[model, main][:3])
            for model in self._results.models
            for part in self._results.subgroups
        ]
        return frame(rows, ["model", "subgroup", "metric", "rows", *BOUNDS])

    @cached_property
    def runs(self) -> "pd.DataFrame":
        rows = [
            (model, run, metric, value)
            for (model, metric), values in self._results.runs.items()
            for run, value in zip(self._results.test.runs[model], values, strict=True)
        ]
        return frame(rows, ["model", "run", "metric", "value"])

    @cached_property
    def folds(self) -> "pd.DataFrame":
        folds = self._results.test.folds
        rows = [
            (model, fold, self._results.main, value)
            for model, values in self._results.folds.items()
            for fold, value in zip(folds.column.values if folds else [], values, strict=True)
        ]
        return frame(rows, ["model", "fold", "metric", "value"])

    def __repr__(self) -> str:
        return as_plain_text(summary(self._results))

    def _repr_html_(self) -> str:
        return as_html(summary(self._results))

    def blocks(self, *, chapter: int | None = None) -> list[Block]:
        """Віддає вміст файлу Word списком: абзаци, заголовки, таблиці й числа для рисунків."""
        chapter = None if chapter is None else read_integer(chapter, "chapter", 1, example=3)
        return document(self._results, chapter)

    def plot(self, kind: str = "intervals") -> "Figure":
        """Малює рисунок, який читається й у чорно-білому друці.

        Args:
            kind: `"intervals"` — значення й інтервали всіх метрик. Для балів є ще `"roc"` і
                `"precision_recall"`, для ймовірностей — `"calibration"`, для відповідей серед
                щонайбільше 20 класів — `"confusion"`, для регресії — `"predicted"`, а для
                готових оцінок — `"distribution"`.

        Returns:
            Рисунок matplotlib. Покажи його через `plt.show()` або збережи методом `savefig`.

        Raises:
            ValueError: З цих прогнозів такого рисунка не побудувати.
        """
        import matplotlib.pyplot as plt

        from konverty.evaluation.report.edges.drawing import draw
        from konverty.plots import WIDTH

        if kind not in FIGURES or not (figure := FIGURES[kind](self._results)).panels:
            known = ", ".join(name for name, one in FIGURES.items() if one(self._results).panels)
            raise ValueError(f"kind: для цих прогнозів немає рисунка {quote(kind)}. Є: {known}.")
        canvas = plt.figure()
        draw(figure, canvas, WIDTH, PRINTED)
        return canvas

    def save(self, path: str | PathLike[str], *, chapter: int | None = None) -> Path:
        """Зберігає у Word розділ для дипломної роботи, оформлений за ДСТУ 3008:2015.

        У ньому є дані, метод, результати з таблицями й рисунками, висновок, обмеження і джерела.

        Args:
            path: Назва файлу з розширенням `.docx`. Замінено буде лише звіт, якого ніхто не
                редагував. Інакше новий ляже поруч, як-от «звіт (2).docx», і функція про це скаже.
            chapter: Номер розділу в роботі. З `chapter=3` перша таблиця зветься «Таблиця 3.1».

        Returns:
            Шлях до збереженого файлу.

        Raises:
            ValueError: Розширення інше або такої теки немає.
            OSError: Файл заблоковано або на диску немає місця. Попередній файл лишається цілим.
        """
        from konverty.evaluation.report.edges.signature import is_untouched
        from konverty.evaluation.report.edges.word import as_docx

        wanted = Path(path).expanduser()
        if wanted.suffix.lower() != ".docx":
            raise ValueError(
                f"path: звіт зберігається лише у Word, тож назви файл «{wanted.stem}.docx». "
                "Окремо можна зберегти report.scores.to_csv(…) і report.plot().savefig(…)."
            )
        if not wanted.parent.is_dir():
            raise ValueError(f"path: теки «{wanted.parent}» немає. Створи її або вкажи іншу.")
        content = as_docx(self.blocks(chapter=chapter), TITLE)
        file = free_name(wanted, is_untouched)
        write_whole(file, content)
        if file != wanted:  # printed, since a warning is shown only once
            print(f"Звіт збережено як «{file}», бо у файлі «{wanted.name}» можуть бути твої зміни.")
        return file


def frame(rows: list[Any], columns: list[str]) -> "pd.DataFrame":
    """Таблиця, у якій значення й межі є числами, навіть коли вона порожня."""
    import pandas as pd

    return pd.DataFrame(rows, columns=columns).astype({x: float for x in BOUNDS if x in columns})
