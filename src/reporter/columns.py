"""The questions about columns. Their answers are the arguments of `read_predictions`."""

from collections import defaultdict
from pathlib import PurePosixPath
from typing import Any

from konverty.inputs.columns import quote
from konverty.reading.header import name_key
from reporter import guesses
from reporter.form import Form, Unanswered
from reporter.predictors import Predictor, families, predictors, without_seed
from reporter.roles import ask_roles
from reporter.suspicions import ask_about_stacking
from reporter.uploads import Column, Outline

NO_TRUTH = "їх немає: у файлі вже оцінки, як-от Dice"


def ask_columns(outlines: list[Outline], form: Form) -> dict[str, Any]:
    by_key: dict[Any, Column] = {}
    for column in (column for outline in outlines for column in outline.columns):
        by_key.setdefault(name_key(column.title), column)
    known = {column.title: column for column in by_key.values()}
    form.section("columns")
    options = {title: title for title in known} | {"": NO_TRUTH}
    label = form.one_of("label", "Справжні відповіді", options, guesses.truth([*known.values()]))
    form.note_lost("label")
    if label is None:
        raise Unanswered
    truth = known.pop(label, None)

    chosen = ask_models(outlines, truth, form)
    predicted = [title for one in chosen for title in one.titles]
    free = [column for title, column in known.items() if title not in predicted]
    source = ask_files(outlines, chosen, form)
    roles = ask_roles(free, truth, len(outlines) > 1, form)
    models = ask_names(chosen, len(outlines) > 1, form)
    form.section("parts")
    if truth and len(outlines) == 1 and "seed" not in roles and "fold" not in roles:
        ask_about_stacking([x for x in free if x.title not in roles.values()], truth, form)
    form.require_answers()
    # Left as categories, prices with their currency or with one stray word would become classes.
    read = [*filter(None, [truth]), *(known[title] for title in predicted if title in known)]
    numbers = [column.title for column in read if column.are_measured]
    arguments = {"source": source, "label": label or None, "models": models, **roles}
    return arguments | ({"numbers": numbers} if numbers and truth else {})


def ask_models(outlines: list[Outline], truth: Column | None, form: Form) -> list[Predictor]:
    offered: dict[Any, Predictor] = {}
    guessed, taken = set(), truth and name_key(truth.title)
    for outline in outlines:
        own = [x for x in outline.columns if name_key(x.title) != taken]
        found = predictors(own, truth)
        for one in found:
            offered.setdefault(name_key(one.key), one)
        plain = guesses.models(own, truth, has_table=any(one.is_table for one in found))
        bundles = [x.key for x in found if len(x.titles) > 1 and guesses.may_predict(x.key)]
        guessed |= set(map(name_key, [*plain, *bundles]))
    likely = [one.key for key, one in offered.items() if key in guessed]
    options = {one.key: one.words for one in offered.values()}
    label = "Прогнози моделей" if truth else "Оцінки моделей"
    keys = form.some_of("models", label, options, likely)
    form.note_lost("models")
    if not keys:
        same = " Якщо мітки й прогнози у файлах звуться однаково, перейменуй один зі стовпців."
        form.fields["models"].lack = "Познач хоча б один стовпець." + same * (len(outlines) > 1)
    return [one for one in offered.values() if one.key in keys]


def ask_files(outlines: list[Outline], chosen: list[Predictor], form: Form) -> Any:
    """Gives `source`: the one file's name, or the files of each model."""
    if len(outlines) == 1:
        return outlines[0].name
    predicted = {name_key(title) for one in chosen for title in one.titles}
    predicting = {
        x.name for x in outlines if any(name_key(c.title) in predicted for c in x.columns)
    }
    kin = families(outline.name for outline in outlines)
    form.section("files")
    source: dict[str, list[str]] = defaultdict(list)
    hint = "Файли з однаковою назвою моделі — це її запуски."
    for pattern, files in kin.items():
        stem = PurePosixPath(files[0]).stem
        name = without_seed(stem) if len(files) > 1 else stem
        if files[0] in predicting and (len(kin) > 1 or len(chosen) == 1):
            name = form.model_name("file", pattern, f"Назва моделі з {quote(pattern)}", name, hint)
        source[name] += files
    return {name: files if len(files) > 1 else files[0] for name, files in source.items()}


def ask_names(chosen: list[Predictor], are_named_by_files: bool, form: Form) -> Any:
    """Gives `models`: a list of columns, or the columns of each model."""
    form.section("names", "Назви моделей і запуски")
    models: dict[str, list[str]] = defaultdict(list)
    hint = "Стовпці з однаковою назвою моделі — це її запуски."
    for one in chosen:
        name = one.name
        if not are_named_by_files:
            label = f"Назва моделі для {quote(one.key)}"
            name = form.model_name("name", one.key, label, name, hint)
        models[name] += one.patterns
    if all(patterns == [name] for name, patterns in models.items()):
        return list(models)
    return {name: own if len(own) > 1 else own[0] for name, own in models.items()}
