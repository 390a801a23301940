"""Звіт, який повертає `evaluate`."""

from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from konverty.evaluation.report.results import Results
from konverty.evaluation.report.saving import free_name, write_whole
from konverty.evaluation.report.screen import as_html, as_plain_text
from konverty.evaluation.report.wording import Wording

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


BOUNDS = ["value", "low", "high"]


class Report:
    """Результат `evaluate`.

    `print(report)` друкує склад тесту, таблицю метрик, матриці помилок, по реченню на кожну
    різницю, опис методу й застереження. У блокноті досить написати `report`.

    Attributes:
        scores: Таблиця зі стовпцями `model`, `metric`, `value`, `low`, `high`. Якщо метрики не
            порахувати, у ній стоїть NaN, а надрукований звіт називає причину.
        differences: Таблиця зі стовпцями `model`, `versus`, `value`, `low`, `high`, `proven`.
            Різниця — це головна метрика `model` мінус та сама метрика `versus`. `proven` означає,
            що інтервал не містить нуля і йому можна довіряти. Котра модель краща, каже знак.
        caveats: Застереження: що варто знати, читаючи числа, і що перевірити в даних.
    """

    def __init__(self, results: Results) -> None:
        self._results = results
        self.caveats: tuple[str, ...] = tuple(results.caveats)

    @cached_property
    def scores(self) -> "pd.DataFrame":
        import pandas as pd

        rows = [(*cell, *estimate[:3]) for cell, estimate in self._results.scores.items()]
        return pd.DataFrame(rows, columns=["model", "metric", *BOUNDS])

    @cached_property
    def differences(self) -> "pd.DataFrame":
        import pandas as pd

        rows = [(d.model, d.versus, *d.estimate[:3], d.proven) for d in self._results.differences]
        table = pd.DataFrame(rows, columns=["model", "versus", *BOUNDS, "proven"])
        return table.astype({**dict.fromkeys(BOUNDS, float), "proven": bool})

    def __repr__(self) -> str:
        return as_plain_text(Wording(self._results).blocks())

    def _repr_html_(self) -> str:
        return as_html(Wording(self._results).blocks())

    def plot(self) -> "Figure":
        """Малює значення й інтервали всіх метрик. Рисунок читається й у чорно-білому друці.

        Returns:
            Рисунок matplotlib. Покажи його через `plt.show()` або збережи методом `savefig`.
        """
        from konverty.evaluation.report.drawing import draw_intervals

        return draw_intervals(Wording(self._results), self._results.metrics)

    def save(self, path: str | PathLike[str]) -> Path:
        """Зберігає звіт у Word: зі справжніми таблицями, рисунком і десятковими комами.

        Args:
            path: Назва файлу з розширенням `.docx`. Замінено буде лише звіт, якого ніхто не
                редагував. Інакше новий ляже поруч, як-от «звіт (2).docx», і функція про це скаже.

        Returns:
            Шлях до збереженого файлу.

        Raises:
            ValueError: Розширення інше або такої теки немає.
            OSError: Файл заблоковано або на диску немає місця. Попередній файл лишається цілим.
        """
        from konverty.evaluation.report.signature import is_untouched
        from konverty.evaluation.report.word import as_docx

        wanted = Path(path).expanduser()
        if wanted.suffix.lower() != ".docx":
            raise ValueError(
                f"path: звіт зберігається лише у Word, тож назви файл «{wanted.stem}.docx». "
                "Окремо можна зберегти report.scores.to_csv(…) і report.plot().savefig(…)."
            )
        if not wanted.parent.is_dir():
            raise ValueError(f"path: теки «{wanted.parent}» немає. Створи її або вкажи іншу.")
        content = as_docx(Wording(self._results, typeset=True))
        file = free_name(wanted, is_untouched)
        write_whole(file, content)
        if file != wanted:  # printed, since a warning is shown only once
            print(f"Звіт збережено як «{file}», бо у файлі «{wanted.name}» можуть бути твої зміни.")
        return file
