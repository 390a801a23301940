"""What the helper can read two ways. A script settles it by an argument, the page by a question."""

from typing import Any, NamedTuple

from reporter.form import Form, Unanswered
from reporter.refusals import in_words


class Question(NamedTuple):
    argument: str
    label: str
    answers: dict[str, Any]  # the argument's value, by the words of an option
    likely: str | None = None


QUESTIONS = {
    "sheet": Question("sheet", "На якому аркуші прогнози?", {}),
    "encoding": Question(
        "encoding",
        "Якою абеткою написано слова у файлі?",
        {"кирилицею": "cp1251", "латиницею": "cp1252"},
        likely="кирилицею",
    ),
    "decimal": Question(
        "decimal",
        "Який знак у цьому файлі відділяє дробову частину?",
        {"кома: 1,250 — це один із чвертю": ",", "крапка: 1.250 — це один із чвертю": "."},
    ),
    "alike labels": Question(
        "exact_labels", "Схожі мітки — це один клас?", {"так, один": False, "ні, різні": True}
    ),
    "strange labels": Question(
        "exact_labels",
        "Чи це справді помилки моделі?",
        {"так, рахувати їх як помилки": True, "ні, це ті самі класи": False},
    ),
}


def settle(form: Form, *kinds: str) -> dict[str, Any]:
    """Asks those of the questions that have come up, and gives the arguments for their answers."""
    arguments = {}
    for kind in filter(form.doubts.__contains__, kinds):
        fault, question = form.doubts[kind], QUESTIONS[kind]
        answers = question.answers or {option: option for option in fault.options}
        options = {words: words for words in answers}
        hint = "" if fault.options else in_words(fault)  # or it would only list them again
        chosen = form.one_of(kind, question.label, options, question.likely, hint)
        if chosen is None:
            raise Unanswered
        arguments[question.argument] = answers[chosen]
    return arguments
