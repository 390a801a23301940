"""Рисунки в matplotlib. Колір нічого не кодує, тож чорно-білий друк їх не псує."""

import textwrap
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator, ScalarFormatter

from konverty.evaluation.report.blocks import Cloud, Figure, Lines, Matrix, Panel, Ranges
from konverty.evaluation.report.phrases import Numerals

STROKES = ["-", (0, (5, 2)), (0, (1, 1.2)), (0, (6, 1.5, 1, 1.5)), "-"]
MARKERS = "osD^v"
PAGE_WIDTH = 6.4  # inches
LINE = 0.18  # inches of one line of text
AS_TEXT: dict[str, Any] = {"parse_math": False}  # «$» in a name starts no formula


class Ticks(ScalarFormatter):
    """Підписи осі з тим самим десятковим знаком, що й у тексті."""

    def __init__(self, number: Numerals) -> None:
        super().__init__(useOffset=False)
        self.set_scientific(False)
        self.number = number

    def __call__(self, x: float, pos: int | None = None) -> str:
        return self.number(super().__call__(x, pos))


def wrapped(name: str, width: int = 18) -> str:
    """Переносить назву, але не скорочує: дві моделі можуть різнитися будь-якою літерою."""
    return textwrap.fill(name, max(width, len(name) // 4))


def lines_in(names: list[str], width: int = 18) -> list[int]:
    return [wrapped(name, width).count("\n") + 1 for name in names]


def height_of(panel: Panel, width: float) -> float:
    """Висота графіка такої ширини, у дюймах."""
    if isinstance(panel, Ranges):
        return 0.68 + len(panel.labels) * (0.04 + LINE * max(lines_in(panel.labels)))
    if isinstance(panel, Lines):
        if width >= PAGE_WIDTH:  # the legend stands beside it
            return max(2.7, 0.9 + 1.3 * LINE * sum(lines_in([x.label for x in panel.curves], 24)))
        return 0.8 * width + 1.2 * LINE * (1 + sum(lines_in([x.label for x in panel.curves], 36)))
    if isinstance(panel, Matrix):
        return max(0.75 * width, 0.9 + len(panel.counts) * LINE * max(lines_in(panel.names, 28)))
    return 0.8 * width


def draw(figure: Figure, canvas: Canvas, width: float, number: Numerals) -> None:
    """Малює графіки на порожньому полотні; матриці й сітка графіків самі обирають ширину."""
    if figure.columns > 1:
        width = PAGE_WIDTH / figure.columns
    elif isinstance(first := figure.panels[0], Matrix):
        width = min(PAGE_WIDTH, 2 + 0.38 * len(first.names) + 0.07 * max(map(len, first.names)))
    rows = -(-len(figure.panels) // figure.columns)
    height = rows * max(height_of(panel, width) for panel in figure.panels)
    canvas.set_size_inches(width * figure.columns, height + 0.25)
    canvas.set_layout_engine("constrained", h_pad=0.07)
    for place, panel in enumerate(figure.panels, 1):
        ax = canvas.add_subplot(rows, figure.columns, place)
        ax.spines[["top", "right"]].set_visible(False)
        for axis in (ax.xaxis, ax.yaxis):
            axis.set_major_locator(
                MaxNLocator(5 if isinstance(panel, Ranges) else 6, steps=[1, 2, 5, 10])
            )
            axis.set_major_formatter(Ticks(number))
        match panel:
            case Ranges():
                ranges(ax, panel)
                canvas.supxlabel(figure.caption, fontsize="medium")
            case Lines():
                lines(ax, panel, is_wide=width >= PAGE_WIDTH)
            case Cloud():
                cloud(ax, panel)
            case Matrix():
                matrix(ax, panel, number)


def ranges(ax: Axes, panel: Ranges) -> None:
    """Точка — значення, відрізок — інтервал."""
    for place, (value, low, high, missing) in enumerate(panel.estimates):
        if missing:
            ax.text(0.02, place, "не пораховано", transform=ax.get_yaxis_transform(), va="center")
        else:
            ax.plot([low, high], [place, place], "|-", color="black", linewidth=1.2)
            ax.plot(value, place, "o", color="black", markersize=5)
    ax.set_yticks(range(len(panel.labels)), list(map(wrapped, panel.labels)), **AS_TEXT)
    ax.set_ylim(len(panel.labels) - 0.4, -0.6)
    ax.set_title(panel.title, loc="left", fontsize="medium", fontweight="bold", **AS_TEXT)
    ax.grid(axis="x", alpha=0.3)
    ax.tick_params(left=False)


def lines(ax: Axes, panel: Lines, is_wide: bool) -> None:
    """Кожна крива має свій штрих і свій значок."""
    for place, curve in enumerate(panel.curves):
        style: dict[str, Any] = {"linestyle": STROKES[place], "marker": MARKERS[place]}
        style |= {"markerfacecolor": "white" if place % 2 else "black", "markersize": 4.5}
        spaced = (0.05 + 0.04 * place, 0.25)  # along the line, so that markers do not meet
        every = None if panel.are_points else spaced
        ax.plot(curve.x, curve.y, color="black", linewidth=1.1, markevery=every, **style)
    if panel.guide:
        ax.plot(panel.guide.x, panel.guide.y, color="0.65", linewidth=0.9, zorder=1)
    ax.set_xlabel(panel.x_label, **AS_TEXT)
    ax.set(ylabel=panel.y_label, ylim=(-0.02, 1.02))
    ax.margins(x=0.02)
    corner = (1.02, 1) if is_wide else (0, -0.17)
    look: dict[str, Any] = {"loc": "upper left", "handlelength": 3.5, "frameon": False}
    # Names are put in afterwards, since a legend would drop one that starts with «_».
    legend = ax.legend(ax.lines, ["x"] * len(ax.lines), bbox_to_anchor=corner, **look)
    for text, curve in zip(legend.texts, filter(None, [*panel.curves, panel.guide]), strict=True):
        text.set(text=wrapped(curve.label, 24 if is_wide else 36), **AS_TEXT)


def cloud(ax: Axes, panel: Cloud) -> None:
    ax.plot(panel.limits, panel.limits, color="0.65", linewidth=0.9, zorder=1)
    opacity = min(0.8, 10 / len(panel.truth) ** 0.5)
    ax.scatter(panel.truth, panel.predicted, s=9, color="black", alpha=opacity, linewidths=0)
    ax.set(xlabel="Справжнє значення", ylabel="Прогноз")
    if max(map(abs, panel.limits)) >= 10**4:
        ax.tick_params(axis="x", labelrotation=30)
    ax.set_title(wrapped(panel.title, 28), fontsize="medium", **AS_TEXT)


def matrix(ax: Axes, panel: Matrix, number: Numerals) -> None:
    """Що більша частка класу в клітинці, то вона темніша."""
    counts, names = np.array(panel.counts), panel.names
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1e-9)
    ax.imshow(shares, cmap="Greys", vmin=0, vmax=1.15, aspect="auto")
    size = "medium" if len(names) <= 10 else "xx-small"
    for (row, column), count in np.ndenumerate(counts):
        color = "white" if shares[row, column] > 0.6 else "black"
        ax.text(column, row, number.count(count), ha="center", va="center", color=color, size=size)
    across = names
    longest = max(map(len, names))
    if longest > 3 and len(names) * longest > 24:  # too wide: the rows explain the numbers
        across = [str(place) for place in range(1, len(counts) + 1)] + ["інше"] * (
            len(names) > len(counts)
        )
        names = [f"{wrapped(name, 28)} ({place})" for place, name in enumerate(names, 1)]
    ticks = {"size": "medium" if len(names) <= 10 else "small", **AS_TEXT}
    ax.set_xticks(range(len(across)), across, **ticks)
    ax.set_yticks(range(len(counts)), names[: len(counts)], **ticks)
    ax.set(xlabel="Відповідь моделі", ylabel="Справжній клас")
    ax.set_title(wrapped(panel.title, 24), fontsize="medium", **AS_TEXT)
    ax.spines[:].set_visible(True)
    ax.tick_params(length=0)
