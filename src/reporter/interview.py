"""From the files and the answers so far to the next form, and at last to the report."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from konverty import Report, Study, evaluate
from konverty.evaluation.metrics.formulas import METRICS
from konverty.evaluation.predictions.held_out import Hints, read_held_out
from konverty.inputs.refusal import Fault, faults_of
from reporter import peeking, refusals
from reporter.columns import ask_columns
from reporter.doubts import QUESTIONS, settle
from reporter.files import Files
from reporter.form import Form, Unanswered
from reporter.scoring import ask_scoring
from reporter.script import Calls
from reporter.study import ask_chapter, ask_study
from reporter.uploads import Outline


@dataclass
class Interview:
    """As far as it got."""

    form: Form
    outlines: list[Outline] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)  # that reading made
    look: peeking.Look | None = None
    peeked: str = ""
    calls: Calls | None = None
    report: Report | None = None


def interview(
    files: Files, answers: Mapping[str, Any], seen: list[peeking.Look], wants_report: bool
) -> Interview:
    """Starts again whenever the helper's refusal can be put as a question."""
    doubts: dict[str, Fault] = {}
    while True:
        held = Interview(Form(answers, doubts))
        try:
            ask(held, files, seen)
            if wants_report and held.calls:
                held.report = report(files, held.calls)
        except Unanswered:
            pass
        except ValueError as error:
            faults = faults_of(error)
            if new := {x.kind: x for x in faults[::-1] if x.kind in QUESTIONS.keys() - doubts}:
                doubts |= new
                continue
            for fault in faults:
                refusals.show(fault, held.form)
        return held


def ask(held: Interview, files: Files, seen: list[peeking.Look]) -> None:
    form = held.form
    form.section("opening")
    options = settle(form, "sheet", "encoding")
    held.outlines = files.outlines(options)

    reading = ask_columns(held.outlines, form) | options
    form.section("doubts")
    reading |= settle(form, "decimal")
    table = files.table(reading)
    changes = next(iter(table["predictions"].values())).attrs["changes"]
    held.changes = list(dict.fromkeys(filter(None, changes.split("\n"))))

    labels = settle(form, "alike labels", "strange labels")
    task = files.task(reading, labels.get("exact_labels"))
    scoring = ask_scoring(task, form) | labels
    held.look = peeking.look(form, task, scoring)
    held.peeked = peeking.warn(form, held.look, seen)
    calls = Calls(reading, scoring, ask_study(scoring["metrics"], form), ask_chapter(form))
    form.require_answers()
    files.once([reading, scoring], lambda: check(table, scoring))
    held.calls = calls


def check(table: dict[str, Any], scoring: dict[str, Any]) -> None:
    """Reads the columns as `evaluate` will, so that its refusals come before the long work."""
    sources = {METRICS[name].source for name in scoring["metrics"]}
    hints = Hints(sources, **{x: scoring[x] for x in Hints._fields if x in scoring})
    read_held_out(**table, hints=hints)


def report(files: Files, calls: Calls) -> Report:
    with warnings.catch_warnings(action="ignore"):  # each is among the report's caveats
        return evaluate(**files.table(calls.reading), **calls.scoring, study=Study(**calls.study))
