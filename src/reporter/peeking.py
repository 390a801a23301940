"""Tells a reader who changes the main metric or a threshold after seeing results on this test."""

from typing import Any

from konverty.evaluation.metrics.formulas import METRICS
from reporter.form import Form

Look = dict[str, Any]  # the choices behind a report that the reader has seen
WARNING = (
    "Це вибір за тестом: результат уже відомий. Обереш те, що дає кращі числа, — і тест стане ще "
    "однією валідацією, а оцінка — завищеною."
)


def look(form: Form, rows: int, scoring: dict[str, Any]) -> Look:
    """A mended file is still the same test, so only the truth's title and size identify one."""
    models = [name.partition(":")[2] for name in form.fields if name.startswith("threshold:")]
    return {
        "test": [form.fields["label"].value, rows],
        "main": scoring["metrics"][0],
        "thresholds": {model: scoring.get("threshold", {}).get(model) for model in models},
    }


def warn(form: Form, now: Look, seen: list[Look]) -> str:
    """Puts a note on each changed choice. Going back to the first one does not unsee the others."""
    earlier = [one for one in seen if one["test"] == now["test"]]
    notes = {}
    if len({one["main"] for one in [*earlier, now]}) > 1:
        notes["main"] = f"Спершу головною метрикою була «{METRICS[earlier[0]['main']].title}»."
    for model, cut in now["thresholds"].items():
        cuts = [one["thresholds"][model] for one in earlier if model in one["thresholds"]]
        if len({*cuts, cut}) > 1 and not form.fields[f"threshold:{model}"].lack:
            first = "порога не було" if cuts[0] is None else f"поріг був {cuts[0]:g}"
            notes[f"threshold:{model}"] = f"Спершу {first.replace('.', ',')}."
    for name, note in notes.items():
        form.fields[name].note = f"{WARNING} {note}"
    return f"{WARNING} У роботу бери звіт із тим, що обрано до результатів." if notes else ""
