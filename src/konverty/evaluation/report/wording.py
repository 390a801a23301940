"""Звіт словами: абзаци й таблиці, однакові для термінала, блокнота й Word."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

import numpy as np

from konverty.evaluation.intervals.estimate import Estimate
from konverty.evaluation.report.blocks import Block, Heading, Picture, Table
from konverty.evaluation.report.results import MOST_CLASSES, Difference, Matrix, Results
from konverty.notation import decimals_for_bounds, describe_level
from konverty.version import __version__


def plain(name: object) -> str:
    """Записує назву одним рядком без керівних символів, яких не приймає Word."""
    return "".join(sign if sign.isprintable() else " " for sign in str(name))


def named(name: object) -> str:
    return f"«{plain(name)}»"


@dataclass(frozen=True)
class Wording:
    """Складає звіт. У документі (`typeset`) числа мають десяткову кому й справжній мінус."""

    results: Results
    typeset: bool = False

    def number(self, text: str) -> str:
        return text.replace(".", ",").replace("-", "−") if self.typeset else text

    @property
    def level(self) -> str:
        return self.number(describe_level(self.results.settings.level))

    def blocks(self) -> Iterator[Block]:
        """Віддає частини звіту по порядку."""
        results = self.results
        yield self.test()
        yield self.scores()
        for (model, metric), estimate in results.scores.items():
            if estimate.missing:
                title = results.title_of(metric)
                yield f"{title}, {named(model)}: не пораховано, бо {estimate.missing}."
        yield Picture(f"Значення метрик і {self.level} довірчі інтервали")
        yield from (self.matrix(*item) for item in results.test.matrices.items())
        if results.differences:
            main = results.metrics[0]
            is_error = main in results.named and results.named[main].lower_is_better
            title = results.title_of(main) + (" (менше — краще)" if is_error else "")
            yield Heading(f"Порівняння: {title}")
            yield from map(self.difference, results.differences)
        yield Heading("Метод")
        yield " ".join(self.method())
        # The site's check finds the versions by the start of this line.
        yield f"Версії: konverty {__version__}, numpy {np.__version__}"
        if results.caveats:
            yield Heading("Застереження")
            yield from map(plain, results.caveats)

    def test(self) -> str:
        test = self.results.test

        def size(rows: int, groups: int | None) -> str:
            return f"рядків: {rows}" + (
                "" if test.groups in (None, test.rows) else f", груп: {groups}"
            )

        sentences = [f"У тесті {size(test.rows, test.groups)}."]
        if len(test.classes) > MOST_CLASSES:
            sizes = [rows for _, rows, _ in test.classes]
            sentences.append(
                f"Класів: {len(sizes)}; рядків у найменшому: {min(sizes)}. "
                "Повна матриця помилок для стількох класів завелика."
            )
        elif test.classes:
            classes = ", ".join(f"{named(name)} ({size(*held)})" for name, *held in test.classes)
            sentences.append(f"Класи: {classes}.")
        if test.positive is not None:
            sentences.append(f"Позитивний клас — {named(test.positive)}.")
        return " ".join(sentences)

    def scores(self) -> Table:
        rows = [["Метрика", "Модель", "Значення", f"{self.level} інтервал"]]
        for metric in self.results.metrics:
            cells = {model: self.results.scores[model, metric] for model in self.results.models}
            known = [cell for cell in cells.values() if not cell.missing]
            digits = max((decimals_for_bounds(cell.low, cell.high) for cell in known), default=0)
            for model, cell in cells.items():
                value, low, high = (self.number(f"{x:z.{digits}f}") for x in cell[:3])
                figures = ["—", "—"] if cell.missing else [value, f"[{low}; {high}]"]
                rows.append([self.results.title_of(metric), plain(model), *figures])
        return Table("Якість моделей на тесті", rows, names=2)

    def matrix(self, model: Hashable, matrix: Matrix) -> Table:
        names = list(map(plain, matrix.names))
        columns = names
        if sum(map(len, names)) > 24:  # too wide for a header: the rows explain the numbers
            known = len(matrix.counts)
            columns = [f"№{place + 1}" for place in range(known)] + names[known:]
            names = [f"{column} {name}" for column, name in zip(columns, names, strict=True)]
        rows = [[name, *map(str, row)] for name, row in zip(names, matrix.counts, strict=False)]
        header = ["Клас ↓ прогноз →", *columns]
        return Table(f"Матриця помилок моделі {named(model)}", [header, *rows], names=1)

    def difference(self, difference: Difference) -> str:
        model, versus, estimate = (
            named(difference.model),
            named(difference.versus),
            difference.estimate,
        )
        if estimate.missing:
            return f"Моделей {model} і {versus} не порівняно, бо {estimate.missing}."
        value, low, high = map(self.number, signed(estimate))
        figures = f"{value} (від {low} до {high})"
        if difference.proven:
            main = self.results.named[self.results.metrics[0]]
            is_better = (estimate.low > 0) != main.lower_is_better
            verdict = "краща" if is_better else "гірша"
            return f"Модель {model} {verdict} за модель {versus}: різниця {figures}."
        why = (
            f"Інтервал не містить нуля, та довіряти йому не можна, бо {plain(difference.doubt)}."
            if difference.excludes_zero
            else "Інтервал містить нуль."
        )
        return f"Різницю між моделями {model} і {versus} не доведено: {figures}. {why}"

    def method(self) -> Iterator[str]:
        results, settings = self.results, self.results.settings
        units = "рядками" if results.test.groups is None else "групами"
        how = f"за {units} (повторень: {settings.repeats}, зерно: {settings.seed})"
        own = [metric for metric in results.metrics if metric not in results.named]
        if len(own) < len(results.metrics):
            yield (
                f"Інтервали побудовано баєсовим бутстрепом {how} з уявними обʼєктами, "
                "щоб урахувати помилки, яких у тесті не трапилося."
            )
        if own:
            yield f"Для {', '.join(map(named, own))} застосовано процентильний бутстреп {how}."
            if results.test.thresholds:
                yield "Власні метрики пораховано за відповідями після порога, а не за балами."
        if results.differences:
            is_joint = len(results.differences) > 1 and results.metrics[0] not in own
            together = f"; рівень {self.level} стосується їх усіх разом" if is_joint else ""
            yield f"Різниці парні{together}."
        if cuts := results.test.thresholds:
            listed = (f"{named(model)} — {self.number(f'{cut:g}')}" for model, cut in cuts.items())
            yield f"Поріг: {'; '.join(listed)}."
        yield (
            "Інтервали не враховують ні випадковості навчання, ні грубих помилок, надто рідкісних, "
            "щоб потрапити в тест такого розміру."
        )


def signed(estimate: Estimate) -> list[str]:
    """Записує різницю так, щоб жодна межа не округлилася до нуля й не суперечила висновку."""
    digits = decimals_for_bounds(estimate.low, estimate.high)
    for bound in filter(None, (estimate.low, estimate.high)):
        digits = max(digits, min(12, -math.floor(math.log10(2 * abs(bound)))))
    return [f"{x:+z.{digits}f}" for x in estimate[:3]]
