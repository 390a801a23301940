"""Різниці між моделями: реченнями, поки їх мало, а далі таблицею."""

from collections.abc import Iterator

from konverty.evaluation.intervals.estimate import Estimate
from konverty.evaluation.report.blocks import Table
from konverty.evaluation.report.phrases import Numerals, decimals, decimals_of_gap, named, plain
from konverty.evaluation.report.results import Difference, Results

MOST_SENTENCES = 3


def with_bounds(gap: Estimate, number: Numerals) -> str:
    value, low, high = number.signed(gap, decimals_of_gap(gap))
    return f"{value} (від {low} до {high})"


def sentence(results: Results, difference: Difference, number: Numerals) -> str:
    model, versus, estimate = named(difference.model), named(difference.versus), difference.estimate
    if estimate.missing:
        return f"Моделей {model} і {versus} не порівняно, бо {estimate.missing}."
    figures = with_bounds(estimate, number)
    if difference.proven:
        return (
            f"Модель {model} {verdict(results, difference)} за модель {versus}: різниця {figures}."
        )
    why = (
        f"Інтервал не містить нуля, та довіряти йому не можна, бо {plain(difference.doubt)}."
        if difference.excludes_zero
        else "Інтервал містить нуль."
    )
    return f"Різницю між моделями {model} і {versus} не доведено: {figures}. {why}"


def savings(results: Results, number: Numerals) -> Iterator[str]:
    """Різниці збитків. Висновку тут немає, бо його роблять лише за головною метрикою."""
    for (model, versus), gap in results.savings.items():
        if not gap.missing:
            pair = f"{named(model)} і {named(versus)}"
            yield f"Різниця збитків на обʼєкт між моделями {pair}: {with_bounds(gap, number)}."


def verdict(results: Results, difference: Difference) -> str:
    """Яка перша модель порівняно з другою."""
    if not difference.proven:
        return "не порівняно" if difference.estimate.missing else "не доведено"
    return "краща" if results.ranked(difference)[0] == difference.model else "гірша"


def table(results: Results, caption: str, number: Numerals) -> Table:
    level = number.level(results.settings.level)
    rows = [["Модель", "Порівняно з", "Різниця", f"{level} інтервал", "Висновок"]]
    common = decimals(one.estimate for one in results.differences)
    for one in results.differences:
        figures = ["—", "—"]
        if not one.estimate.missing:
            value, low, high = number.signed(
                one.estimate, max(common, decimals_of_gap(one.estimate))
            )
            figures = [value, f"[{low}; {high}]"]
        rows.append([plain(one.model), plain(one.versus), *figures, verdict(results, one)])
    return Table(caption, rows, names=2)


def remarks(results: Results) -> Iterator[str]:
    """Пояснює те, на що в таблиці немає місця."""
    differences = results.differences
    for doubt in dict.fromkeys(x.doubt for x in differences if x.excludes_zero and x.doubt):
        yield f"Навіть інтервал без нуля тут не доводить різниці, бо {plain(doubt)}."
    for reason in filter(None, dict.fromkeys(x.estimate.missing for x in differences)):
        yield f"Моделей не порівняно там, де {reason}."
