"""The questions about metrics. Their answers are the arguments of `evaluate`."""

from typing import Any

from konverty.evaluation.metrics.formulas import METRICS
from konverty.evaluation.predictions.classes import Classes
from konverty.evaluation.predictions.sources import OF_NUMBERS, OF_SCORES
from konverty.evaluation.report.phrases import uncapitalised
from konverty.inputs.columns import quote
from reporter.form import Form, Unanswered
from reporter.suspicions import ask_about_typos
from reporter.task import Task
from reporter.thresholds import ask_thresholds
from reporter.titles import BASELINE

MOST_POSITIVES = 200  # classes in a list that one can still choose from
LIKELY_MAIN = "roc_auc", "balanced_accuracy", "recall", "mae"
# None of them brings in a threshold that the main metric does without.
BESIDE_NUMBERS = "mae", "rmse", "r2"
BESIDE_SCORES = "roc_auc", "average_precision"
BESIDE_ANSWERS = "accuracy", "recall", "precision", "roc_auc"
IN_ENGLISH = {"accuracy", "precision", "recall", "specificity"}  # often mixed up in translation
OWN_TITLES = {"mean": "Середнє: що більше, то краще", "mean_loss": "Середнє: що менше, то краще"}
BEFORE_RESULTS = "За нею порівнюємо моделі. Обери її зараз, поки не бачиш результатів."


def ask_scoring(task: Task, form: Form) -> dict[str, Any]:
    form.section("scoring")
    arguments: dict[str, Any] = {}
    has_positive = False  # or may yet have, once the reader answers
    if are_numbers(task, form):
        fitting = [task.of_numbers()]
    else:
        assert task.classes
        ask_about_typos(task.classes, form)
        arguments = ask_positive(task, task.classes, form)
        has_positive = form.fields["positive"].value != ""
        fitting = [task.of_classes(model, has_positive) for model in task.models]
    main = ask_main(task, fitting, form)

    more = form.section("more")
    # Ready scores go with no other metric.
    offered = [x for x in METRICS if x != main and any(x in own for own in fitting)]
    others = []
    if task.truth is not None:
        source = METRICS[main].source
        likely = [*BESIDE_NUMBERS, *(BESIDE_SCORES if source in OF_SCORES else BESIDE_ANSWERS)]
        others = form.some_of("others", "Інші метрики", titles(offered), likely)
    baseline = ask_baseline([model.name for model in task.models], form)
    told = [uncapitalised(METRICS[name].title) for name in others]
    told += [f"базова модель — {quote(baseline)}"] if baseline else []
    more.fold = f"Ще у звіті: {', '.join(told)}" if told else "Інші метрики, базова модель"

    arguments = {"metrics": [main, *others], **arguments}
    if {METRICS[x].source for x in arguments["metrics"]} - OF_SCORES - OF_NUMBERS:
        cuts = ask_thresholds(task, arguments.get("positive"), form) if has_positive else {}
        arguments |= {"threshold": cuts} if cuts else {}
    return arguments | ({"baseline": baseline} if baseline else {})


def are_numbers(task: Task, form: Form) -> bool:
    if task.truth is None:
        return True
    if task.classes is None:
        if wordy := [quote(model.name) for model in task.models if not model.are_numbers]:
            fault = f"Справжні відповіді — це числа, а прогнози {', '.join(wordy)} — ні."
            form.fields["models"].fault = fault
            raise Unanswered
        return True
    if not task.may_be_numbers:
        return False
    options = {"classes": "номери класів", "numbers": "величини: ціна, вік, кількість"}
    if kind := form.one_of("task", "Що означають справжні відповіді?", options, task.likely_kind):
        return kind == "numbers"
    raise Unanswered


def ask_positive(task: Task, known: Classes, form: Form) -> dict[str, Any]:
    """One class is never offered as the likely one, not even 1 beside 0."""
    names = known.names
    classes = {f"={name}": name for name in names if len(names) <= MOST_POSITIVES}
    options = {key: str(name) for key, name in classes.items()}
    # Beside 0, the helper takes 1 for the positive class unless it is told otherwise.
    if known.positive is None and all(model.gives != "scores" for model in task.models):
        options[""] = "немає: усі класи рівноправні"
    if not options:
        form.fields["label"].fault = f"Тут забагато різних значень для класів: {len(names)}."
        raise Unanswered
    likely = "" if "" in options and len(names) > 2 else None
    hint = "Клас, який модель має знаходити. Бали у файлі мають стосуватися саме його."
    key = form.one_of("positive", "Позитивний клас", options, likely, hint)
    return {"positive": classes[key]} if key else {}


def ask_main(task: Task, fitting: list[list[str]], form: Form) -> str:
    """Models are compared by it, so it must fit them all."""
    common = [name for name in METRICS if all(name in own for own in fitting)]
    likely = [*LIKELY_MAIN]
    if any(model.are_zeros_and_ones for model in task.models):  # they rank nothing
        likely.remove("roc_auc")
    if "positive" in form.fields and form.fields["positive"].value == "":
        likely.insert(0, "f1_macro")
    # Of ready scores none is likely: only the reader knows whether more is better.
    first = next((name for name in likely if name in common), None)
    main = form.one_of("main", "Головна метрика", titles(common), first, BEFORE_RESULTS)
    return main or common[0]


def titles(metrics: list[str]) -> dict[str, str]:
    return {
        name: OWN_TITLES.get(name, METRICS[name].title + f" ({name})" * (name in IN_ENGLISH))
        for name in metrics
    }


def ask_baseline(models: list[str], form: Form) -> str | None:
    if len(models) < 2:
        return None
    names = {form.origin_of(name): name for name in models}
    likely = next((origin for origin, name in names.items() if BASELINE.in_(name)), "")
    options = {"": "немає: порівняти кожну пару"} | names
    hint = "Простий спосіб, з яким порівнюємо решту моделей."
    return names.get(form.one_of("baseline", "Базова модель", options, likely, hint) or "")
