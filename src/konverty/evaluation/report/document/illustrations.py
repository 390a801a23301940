"""Рисунки розділу й речення, які кажуть, як їх читати і де моделі помиляються."""

from collections.abc import Callable, Iterator

import numpy as np

from konverty.evaluation.report import figures
from konverty.evaluation.report.blocks import Block, Figure, Matrix
from konverty.evaluation.report.confusion import matrix_of
from konverty.evaluation.report.document.numbering import Numbering
from konverty.evaluation.report.phrases import TYPESET, named, paragraph
from konverty.evaluation.report.results import Results

Legend = Callable[[Results, str], Iterator[str]]


def illustrations(results: Results, numbering: Numbering) -> Iterator[Block]:
    legends: dict[str, Legend] = {
        "roc": roc,
        "precision_recall": precision_recall,
        "calibration": calibration,
        "confusion": confusion,
        "predicted": predicted,
        "distribution": distribution,
    }
    for kind, legend in legends.items():
        if (figure := figures.FIGURES[kind](results)).panels:
            where, found = numbering.add(in_pages(figure))
            yield paragraph(legend(results, where))
            yield from found
        elif kind == "confusion":  # too many classes for a figure, but not for words
            yield paragraph(mistakes(results))


def in_pages(figure: Figure) -> list[Figure]:
    """Ділить рисунок на такі, що вміщаються на сторінку."""
    step = 1 if figure.columns == 1 else 4
    if len(figure.panels) <= step:
        return [figure]
    pages = []
    for place, start in enumerate(range(0, len(figure.panels), step), 1):
        first, *others = panels = figure.panels[start : start + step]
        caption = f"{figure.caption}, частина {place}"
        if isinstance(first, Matrix) and not others:
            caption = f"Матриця помилок моделі {named(first.title)}"
        pages.append(Figure(caption, panels, figure.columns))
    return pages


def averaging(results: Results) -> Iterator[str]:
    classes = results.test.classes
    if classes and classes.positive is None:
        yield "Криві побудовано для кожного класу проти решти й усереднено."
    if results.rerun:
        yield "Кожна крива є середньою за запусками моделі."


def roc(results: Results, where: str) -> Iterator[str]:
    yield (
        f"ROC-криві {where} показують повноту й частку хибних тривог за всіх можливих порогів. "
        "Що ближче крива до лівого верхнього кута, то краще модель розрізняє класи."
    )
    yield from averaging(results)


def precision_recall(results: Results, where: str) -> Iterator[str]:
    yield (
        f"Криві {where} показують, якою втратою влучності модель платить за вищу повноту. "
        "На відміну від ROC-кривих, вони залежать від часток класів у вибірці."
    )


def calibration(results: Results, where: str) -> Iterator[str]:
    yield (
        f"Калібрування показано {where}. Прогнози впорядковано за ймовірністю й поділено на "
        "приблизно рівні частини, по точці на кожну. Точка під діагоналлю означає, що модель "
        "завищує ймовірність, а над діагоналлю — що занижує."
    )


def confusion(results: Results, where: str) -> Iterator[str]:
    yield (
        f"Розподіл відповідей за класами показано {where}: що темніша клітинка, то більша частка "
        "справжнього класу до неї потрапила."
    )
    if results.rerun or results.copies > 1:
        yield f"Кількості усереднено за {'запусками' if results.rerun else 'повторами поділу'}."
    yield from mistakes(results)


def mistakes(results: Results) -> Iterator[str]:
    """Називає помилки кожної моделі."""
    classes, is_mean = results.test.classes, bool(results.rerun) or results.copies > 1
    for matrix in filter(None, (matrix_of(results, model) for model in results.models)):
        counts, model = np.array(matrix.counts), named(matrix.title)
        wrong = np.where(np.eye(*counts.shape), 0, counts)
        if not wrong.any():
            yield f"Модель {model} не помилилася жодного разу."
        elif classes and classes.positive is not None and counts.shape == (2, 2):
            positive = classes.positive if len(classes.names) == 2 else 0
            misses, alarms = map(TYPESET.count, wrong.sum(axis=1)[[positive, 1 - positive]])
            yield f"Кількість пропусків моделі {model} — {misses}, а хибних тривог — {alarms}."
        else:
            actual, said = np.unravel_index(wrong.argmax(), wrong.shape)
            yield (
                f"Найчастіша помилка моделі {model} — відповідь {named(matrix.names[said])} "
                f"замість {named(matrix.names[actual])}: вона трапилася "
                f"{'в середньому ' * is_mean}{TYPESET.times(wrong.max())}."
            )


def predicted(results: Results, where: str) -> Iterator[str]:
    yield (
        f"Прогнози зіставлено зі справжніми значеннями {where}. Точка над діагоналлю означає "
        "завищений прогноз, а під нею — занижений."
    )
    if len(results.test.truth) > figures.MOST_POINTS:
        yield f"Показано {figures.MOST_POINTS} обʼєктів, обраних навмання."
    if results.rerun:
        yield "Для кожної моделі взято її перший запуск."


def distribution(results: Results, where: str) -> Iterator[str]:
    side, good = ("ліворуч", "малих") if results.lower_is_better else ("праворуч", "великих")
    yield (
        f"Розподіл оцінок показано {where}: для кожного значення крива дає частку обʼєктів, оцінка "
        f"яких його не перевищує. Що далі {side} лежить крива, то більше в моделі {good} оцінок. "
        "Так видно й невдалі обʼєкти, яких не показує середнє."
    )
