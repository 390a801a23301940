"""Абзаци методу про те, що зробила `CrossValidation`: ознаки, їхня обробка, кандидати й вибір."""

import re
from collections.abc import Iterator, Mapping
from numbers import Real
from typing import TYPE_CHECKING, Any

from konverty.evaluation.metrics.formulas import METRICS
from konverty.evaluation.predictions.sources import OF_NUMBERS
from konverty.evaluation.report.phrases import (
    TYPESET,
    counted,
    joined,
    named,
    paragraph,
    plain,
    uncapitalised,
)
from konverty.evaluation.report.results import Results
from konverty.evaluation.report.tables import thresholds
from konverty.notation import significant

if TYPE_CHECKING:
    from konverty.choosing import Choice, CrossValidation

VARIANTS = "варіант", "варіанти", "варіантів"
REASONS = {
    "balanced_accuracy": "всі класи важать у ній однаково, хоч би якими рідкісними були",
    "roc_auc": "вона не залежить ні від порога, ні від часток класів",
    "average_precision": "вона не залежить від порога й чутлива до помилок на рідкісному класі",
    "mae": "її вимірюють в одиницях відповіді, і поодинокі великі помилки мало на неї впливають",
}


def choices(results: Results) -> Iterator[str]:
    chosen = list(results.study.choices)
    for validation in dict.fromkeys(choice.validation for choice in chosen):
        own = [choice for choice in chosen if choice.validation is validation]
        yield paragraph(features(validation, own))
        yield paragraph([*procedure(validation, results), *answering(validation)])
        for choice in own:
            yield paragraph(one_feature(choice) if choice.of_features else contest(choice))


def features(validation: "CrossValidation", chosen: list["Choice"]) -> Iterator[str]:
    categories = [name for name in validation.features if name in validation.categories]
    if numbers := [name for name in validation.features if name not in categories]:
        yield f"Числові ознаки: {joined(map(named, numbers))}."
    if categories:
        yield f"Категорійні ознаки: {joined(map(named, categories))}."
    if numbers:
        yield "Пропуски в числах заповнено середнім, а самі числа масштабовано."
    if categories:
        yield "Категорії закодовано окремими стовпцями."
    if not validation.features:
        yield "Тексти перетворює на ознаки перший крок кожної моделі."
    elif any(map(has_own_steps, chosen)):
        yield (
            "Модель із власними кроками обробки дістає дані без масштабування й без тих змін, "
            "які виконує сама."
        )
    yield "Обробка входить до конвеєра моделі, тож навчалася лише на її навчальних даних."


def has_own_steps(choice: "Choice") -> bool:
    best = (trials[0] for trials in choice.trials.values() if not choice.of_features)
    return any(hasattr(one.model, "steps") or len(one.pipeline) == 1 for one in best)


def procedure(validation: "CrossValidation", results: Results) -> Iterator[str]:
    title, count = named(uncapitalised(METRICS[validation.metric].title)), len(validation.folds)
    how = f"крос-валідацією за {counted(count, 'фолдом', 'фолдами', 'фолдами')}"
    how = how if count > 1 else "на валідаційній вибірці"
    if results.test.folds:
        yield "Крос-валідація вкладена: для кожного фолда модель обирали заново, без його обʼєктів."
        yield "Тому назва моделі в результатах означає весь цей спосіб вибору."
    yield f"Вибір зроблено {how}; його критерій — {title}."
    if reason := REASONS.get(validation.metric):
        yield f"Цю метрику взято тому, що {reason}."
    if results.groups and validation.groups is not None and not results.test.folds:
        held = counted(len(set(validation.groups)), "групу", "групи", "груп")
        yield f"Відведені для вибору дані містять {held}."
    if results.test.folds:
        yield "Далі описано остаточний вибір, зроблений так само на всіх даних."
    else:
        yield "Обрану модель навчено заново на всіх даних, відведених для навчання й вибору."


def answering(validation: "CrossValidation") -> Iterator[str]:
    if validation.metric == "balanced_accuracy":
        yield (
            "Відповіддю моделі, що дає ймовірності й не має власних ваг класів, "
            "був клас, імовірність якого найбільша відносно його частки в навчальних даних."
        )
        if validation.y.value_counts().min() < 13:  # under ten in a fold
            yield "Клас, менший за десять обʼєктів, при цьому рахували за десять."


def contest(choice: "Choice") -> Iterator[str]:
    tried = sum(map(len, choice.trials.values()))
    yield f"Для вибору моделі розглянуто {counted(tried, *VARIANTS)}."
    for name, (best, *others) in choice.trials.items():
        model = best.model if choice.validation.features else best.pipeline
        yield f"Модель {named(name)} — це {code(model)} з оцінкою {score(best.score)}."
        if others:
            yield f"Для неї перебрано {counted(len(others) + 1, *VARIANTS)} параметрів."
    yield f"Обрано модель {named(choice.name)}."
    if choice.parameters:
        yield f"Дібрано такі параметри: {listed(choice.parameters)}."


def one_feature(choice: "Choice") -> Iterator[str]:
    if choice.validation.features:
        yield (
            "Базова модель має лише одну ознаку. Для категорійної ознаки це лінійна модель, а для "
            "числової перевірено чотири форми звʼязку: пряму (лінійна модель), плавну й хвилясту "
            "криві (сплайни) і сходинки (на основі дерев рішень)."
        )
        if METRICS[choice.validation.metric].source not in OF_NUMBERS:
            yield "Форму обрано за оцінкою Браєра на тих самих фолдах."
    else:
        yield (
            "Базова модель — це дерево рішень, яке ставить одне запитання на кожен клас: або про "
            "наявність слова, або про довжину тексту."
        )
    best = choice.trials[choice.name][0]
    shape = "".join(f" ({one})" for one in choice.parameters.values())
    yield f"Порівняно {counted(len(choice.trials), 'таку модель', 'такі моделі', 'таких моделей')}."
    yield f"Обрано модель {named(choice.name)}{shape} з оцінкою {score(best.score)}."


def thresholds_chosen(results: Results) -> Iterator[str]:
    """Каже, звідки взято пороги, якщо це саме ті, які дає `Choice.threshold`."""
    cuts, costs = thresholds(results), results.study.costs
    scored = [x for x in results.study.choices if METRICS[x.validation.metric].source == "scores"]
    if cuts and cuts == {choice.name: choice.threshold(costs) for choice in scored}:
        aim = "найменші збитки" if costs else "найбільшу суму повноти й специфічності"
        yield f"Кожен поріг обрано без тесту, за прогнозами поза фолдом: на них він дає {aim}."


def score(value: float) -> str:
    return TYPESET(significant(value))


def code(model: Any) -> str:
    """Модель так, як її створюють у коді; у конвеєрі — кожен крок."""
    if hasattr(model, "steps"):
        return " → ".join(code(step) for _, step in model.steps)
    written = re.sub(r"np\.\w+\(([^()]*)\)", r"\1", " ".join(plain(model).split()))
    return re.sub(r" at 0x\w+", "", written)


def listed(parameters: Mapping[str, Any]) -> str:
    def written(value: object) -> str:
        is_fraction = isinstance(value, Real) and not isinstance(value, int)
        return TYPESET(value, ".6g") if is_fraction else code(value)

    return "; ".join(f"{plain(name)} = {written(value)}" for name, value in parameters.items())
