"""Рисунок інтервалів. Моделі підписано, тож колір нічого не кодує і друк його не псує."""

import textwrap
from collections.abc import Hashable

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, ScalarFormatter

from konverty import plots
from konverty.evaluation.report.wording import Wording, plain


class Ticks(ScalarFormatter):
    """Підписи осі з тим самим десятковим знаком, що й у тексті."""

    def __init__(self, wording: Wording) -> None:
        super().__init__(useOffset=False)
        self.set_scientific(False)
        self.wording = wording

    def __call__(self, x: float, pos: int | None = None) -> str:
        return self.wording.number(super().__call__(x, pos))


def label(model: object) -> str:
    """Уміщає назву у два рядки. Скорочує середину, бо версії моделі різняться кінцем."""
    lines = textwrap.wrap(plain(model), 18)
    return "\n".join(lines if len(lines) <= 2 else [f"{lines[0]}…", f"…{plain(model)[-17:]}"])


def panel_height(models: list[Hashable]) -> float:
    """Висота графіка однієї метрики в дюймах."""
    step = 0.36 if any("\n" in label(model) for model in models) else 0.22
    return 0.68 + step * len(models)


def draw_intervals(wording: Wording, metrics: list[str]) -> Figure:
    """Малює окремий графік для кожної метрики: точка — значення, відрізок — інтервал."""
    results = wording.results
    models = results.models
    height = len(metrics) * panel_height(models) + 0.25
    figure, axes = plots.figure(len(metrics), height=height, squeeze=False)
    for ax, metric in zip(axes.flat, metrics, strict=True):
        for place, model in enumerate(models):
            value, low, high, missing = results.scores[model, metric]
            if missing:
                ax.text(
                    0.02, place, "не пораховано", transform=ax.get_yaxis_transform(), va="center"
                )
            else:
                ax.plot([low, high], [place, place], "|-", color="black", linewidth=1.2)
                ax.plot(value, place, "o", color="black", markersize=5)
        ax.set_yticks(range(len(models)), list(map(label, models)), parse_math=False)
        ax.set_ylim(len(models) - 0.4, -0.6)
        ax.set_title(results.title_of(metric), loc="left", fontsize="medium", fontweight="bold")
        ax.xaxis.set(
            major_locator=MaxNLocator(5, steps=[1, 2, 5, 10]), major_formatter=Ticks(wording)
        )
        ax.grid(axis="x", alpha=0.3)
        ax.tick_params(left=False)
    figure.set_layout_engine("constrained", h_pad=0.07)
    figure.supxlabel(f"значення і {wording.level} інтервал", fontsize="medium")
    return figure
