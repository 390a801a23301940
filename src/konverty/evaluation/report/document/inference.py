"""Абзаци методу про те, як побудовано інтервали і як порівняно моделі."""

from collections.abc import Iterator

from konverty.evaluation.intervals.widening import fold_factor
from konverty.evaluation.report.document.numbering import Numbering
from konverty.evaluation.report.phrases import (
    TYPESET,
    counted,
    joined,
    named,
    of_models,
)
from konverty.evaluation.report.results import Results


def bootstrap(results: Results, numbering: Numbering) -> Iterator[str]:
    settings, level = results.settings, TYPESET.level(results.settings.level)
    yield f"До кожної оцінки побудовано {level} довірчий інтервал."
    if results.named:
        yield (
            f"Його дає баєсів бутстреп {numbering.cite('Rubin')}: кожне незалежне спостереження "
            "дістає випадкову вагу, і метрику обчислюють заново."
        )
    if own := [named(name) for name in results.metrics if name not in results.named]:
        yield (
            f"Для {joined(own)} застосовано розширений процентильний бутстреп "
            f"{numbering.cite('Hesterberg')}: незалежні спостереження витягують із поверненням."
        )
    if results.study.horizon and results.groups:
        yield (
            "Помилки сусідніх прогнозів схожі. Висновки за кількома великими групами таких "
            f"залежних даних обґрунтували Ібрагімов і Мюллер {numbering.cite('Ibragimov')}."
        )
    repeats = counted(settings.repeats, "повторення", "повторення", "повторень")
    yield f"Виконано {repeats} із зерном генератора {settings.seed}."
    if results.named:
        yield (
            "Щоб інтервал не стягувався в точку, коли помилок мало, до повторень долучають кілька "
            "уявних обʼєктів. Вони не належать до методу Рубіна: це власне апріорне припущення "
            "пакета konverty, яке не змінює самих значень метрик."
        )
    yield "Грубих помилок, надто рідкісних, щоб потрапити у вибірку, інтервал не передбачає."


def widening(results: Results, numbering: Numbering) -> Iterator[str]:
    if folds := results.test.folds:
        yield (
            "Метрики обчислено за прогнозами всіх фолдів разом. Моделі різних фолдів навчалися на "
            "спільних обʼєктах, тому інтервали розширено в "
            f"{TYPESET(fold_factor(folds), '.2f')} раза за поправкою Надо й Бенжіо "
            f"{numbering.cite('Nadeau')}."
        )
    if not results.rerun:
        return
    counts = {model: len(results.test.runs[model]) for model in results.rerun}
    for count in dict.fromkeys(counts.values()):
        models = of_models(
            [model for model in counts if counts[model] == count], "Модель", "Моделі"
        )
        yield f"{models} запущено {'по ' * models.startswith('Моделі')}{TYPESET.times(count)}."
    yield (
        "Метрику обчислено для кожного запуску окремо й усереднено. Випадковими вважали і "
        f"вибірку, і запуски {numbering.cite('Clark')}: до квадрата межі похибки, яку дає "
        "бутстреп, додано квадрат межі похибки середнього за запусками, визначеної за розподілом "
        "Стьюдента."
    )
    if any({x.model, x.versus} <= counts.keys() for x in results.differences):
        yield (
            "Для різниць його ступені свободи обчислено за формулою Саттертвейта "
            f"{numbering.cite('Satterthwaite')}."
        )


def comparing(results: Results) -> Iterator[str]:
    if not results.differences:
        return
    which = "моделі" if len(results.models) == 2 else "кожну пару моделей"
    if results.baseline is not None:
        yield f"Базовою є модель {named(results.baseline)}."
        others = of_models(model for model in results.models if model != results.baseline)
        which = others if len(results.models) == 2 else "решту моделей"
    how = "" if results.baseline is None else " з нею"
    how += " за головною метрикою" if len(results.metrics) > 1 else ""
    yield f"{which[0].upper()}{which[1:]} порівняно{how} парно, тобто на тих самих обʼєктах."
    if results.main in results.named:
        yield "Різницю вважали доведеною, якщо її інтервал не містить нуля."
        if len(results.differences) > 1:
            level = TYPESET.level(results.settings.level)
            yield f"Ці інтервали розширено так, щоб рівень {level} стосувався їх усіх разом."
