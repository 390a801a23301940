"""Tells a reader who changes the main metric or a threshold after seeing results on this test."""

from typing import Any

from konverty.evaluation.metrics.formulas import METRICS
from reporter.form import Form
from reporter.task import Task
from reporter.thresholds import field_of

Look = dict[str, Any]  # the choices behind a report that the reader has seen
WARNING = (
    "Це вибір за тестом: результат уже відомий. Обереш те, що дає кращі числа, — і тест стане ще "
    "однією валідацією, а оцінка — завищеною."
)


def look(form: Form, task: Task, scoring: dict[str, Any]) -> Look:
    """A mended file is still the same test, so only the truth's title and size identify one."""
    cuts = scoring.get("threshold", {})
    fields = {field_of(model, form): cuts.get(model.name) for model in task.models}
    return {
        "test": [form.fields["label"].value, len(task.models[0].runs[0])],
        "main": scoring["metrics"][0],
        "thresholds": {name: cut for name, cut in fields.items() if name in form.fields},
    }


def warn(form: Form, now: Look, seen: list[Look]) -> str:
    """Puts a note on each changed choice. Going back to the first one does not unsee the others."""
    earlier = [one for one in seen if one["test"] == now["test"]]
    notes = {}
    # A metric that no longer fits the models was not given up by choice.
    mains = [one["main"] for one in earlier if one["main"] in dict(form.fields["main"].options)]
    if len({*mains, now["main"]}) > 1 and not form.fields["main"].lack:
        notes["main"] = f"Спершу головною метрикою була «{METRICS[mains[0]].title}»."
    for name, cut in now["thresholds"].items():
        cuts = [one["thresholds"][name] for one in earlier if name in one["thresholds"]]
        if len({*cuts, cut}) > 1 and not form.fields[name].lack:
            first = "порога не було" if cuts[0] is None else f"поріг був {cuts[0]:g}"
            notes[name] = f"Спершу {first.replace('.', ',')}."
    for name, note in notes.items():
        form.fields[name].note = f"{WARNING} {note}"
    return f"{WARNING} У роботу бери звіт із тим, що обрано до результатів." if notes else ""
