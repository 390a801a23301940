"""Підрозділи «Висновок» і «Обмеження». Слово «краща» тут спирається лише на доведену різницю."""

from collections import defaultdict
from collections.abc import Iterator

from konverty.evaluation.report.comparison import MOST_SENTENCES
from konverty.evaluation.report.phrases import (
    TYPESET,
    named,
    of_models,
    paragraph,
    plain,
    uncapitalised,
)
from konverty.evaluation.report.results import Results
from konverty.evaluation.report.tables import digits_of, thresholds


def conclusion(results: Results) -> Iterator[str]:
    yield paragraph([*headline(results), *proven(results), *unproven(results)])


def headline(results: Results) -> Iterator[str]:
    """Називає головне число розділу."""
    title = named(uncapitalised(results.title_of(results.main)))
    scores = {model: results.scores[model, results.main] for model in results.models}
    scores = {model: score for model, score in scores.items() if not score.missing}
    if not scores:
        yield f"Метрику {title} на цих даних не обчислено, тож висновку немає."
        return
    if len(scores) > 1 and results.main not in results.named:
        return  # which way is better is not known
    best = (min if results.lower_is_better else max)(scores, key=lambda m: scores[m].value)
    value, low, high = (
        TYPESET.fixed(x, digits_of(results, results.main)) for x in scores[best][:3]
    )
    level = TYPESET.level(results.settings.level)
    figures = f"{value} ({level} довірчий інтервал від {low} до {high})"
    if len(scores) == 1:
        yield f"Значення метрики {title} для моделі {named(best)} дорівнює {figures}."
        return
    extreme = "найменше" if results.lower_is_better else "найбільше"
    tied = [model for model in scores if scores[model].value == scores[best].value]
    yield (
        f"На цій вибірці {extreme} значення метрики {title}, {figures}, "
        f"{of_models(tied, 'має модель', 'мають моделі')}."
    )


def proven(results: Results) -> Iterator[str]:
    beaten = defaultdict(list)
    for difference in results.differences:
        if difference.proven:
            better, worse = results.ranked(difference)
            beaten[better].append(worse)
    winners = defaultdict(list)  # those who beat the same models share a sentence
    for model in sorted(beaten, key=lambda model: -len(beaten[model])):
        winners[tuple(beaten[model])].append(model)
    for losers, models in winners.items():
        better = f"{of_models(models)} {'краща' if len(models) == 1 else 'кращі'}"
        rivals = of_models(losers, "базову модель" if losers == (results.baseline,) else "модель")
        yield f"Доведено, що {better} за {rivals}."


def unproven(results: Results) -> Iterator[str]:
    pairs = [x for x in results.differences if not x.proven and not x.estimate.missing]
    if pairs and results.main not in results.named:
        yield "Надійність інтервалів для цієї метрики невідома, тому висновку про перевагу немає."
    elif pairs:
        if len(pairs) <= MOST_SENTENCES:
            first, *others = (f"{named(x.model)} і {named(x.versus)}" for x in pairs)
            yield f"Не доведено різниці між моделями {', між '.join([first, *others])}."
        else:
            are_all = len(pairs) == len(results.differences)
            yield f"{'Жодної з' if are_all else 'Решти'} різниць не доведено."
        yield "Це не означає, що моделі однакові: даних може бути замало, щоб їх розрізнити."
    if any(x.estimate.missing for x in results.differences):
        yield "Моделей, для яких головної метрики немає, не порівнювали."
    if results.baseline is not None and len(results.models) > 2:
        yield "Моделі порівнювали лише з базовою, а не між собою."


def limits(results: Results) -> Iterator[str]:
    yield paragraph(scope(results))
    yield paragraph(training(results))
    yield from map(plain, results.caveats)


def scope(results: Results) -> Iterator[str]:
    yield (
        "Висновок стосується даних того самого походження, що й ця вибірка. Якості моделей на "
        "даних з інших джерел чи за інший період вона не показує."
    )
    choices = (
        "навчання, вибір параметрів і порога"
        if thresholds(results)
        else "навчання й вибір параметрів"
    )
    if results.test.folds:
        yield f"Оцінки чинні за умови, що обʼєкти фолда не впливали на {choices} для цього фолда."
    else:
        yield f"Оцінки чинні за умови, що тестова вибірка не впливала на {choices}."
    if len(results.models) == 1:
        yield "Модель не порівнювали з базовою, тож її переваги над простішим способом не видно."


def training(results: Results) -> Iterator[str]:
    once = [model for model in results.models if model not in results.rerun]
    if results.test.folds:
        yield (
            "Крос-валідація оцінює спосіб навчання, а не остаточну модель, навчену на всіх даних. "
            "Поправка на спільні обʼєкти фолдів наближена."
        )
    elif results.rerun:
        yield "Запуски показують випадковість навчання, але не вплив іншої навчальної вибірки."
    if once and results.rerun:
        whose = of_models(once, "моделі", "моделей")
        yield f"Для {whose} оцінено один запуск, тож випадковості навчання тут не враховано."
    elif once and not results.test.folds:
        yield (
            "Для кожної моделі оцінено один запуск навчання. Тому висновок стосується саме цих "
            "навчених моделей, а не способів навчання: якщо навчання випадкове, з іншим зерном "
            "результат може бути іншим."
        )
