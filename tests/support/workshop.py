"""The workshop's tasks with their right and wrong attempts, and a way to hand one in.

A task's `attempts.toml` holds `right`, solutions written otherwise than the reference, and a table
`wrong.<name>` for each mistake: the `edit`s that put it into the reference, and what it `says`.
A table `also-right.<name>` holds `edit`s that do the reference no harm.
"""

import os
import tomllib
from typing import NamedTuple

import pytest

from sitebuild.core.project import Project
from sitebuild.core.runner import Runner
from sitebuild.pages.tasks import load_task, task_names
from support import ROOT

TASKS = {name: load_task(Project(ROOT), name) for name in task_names(Project(ROOT))}
PATIENCE = 180_000  # ms; Python starts slowly on a busy machine


class Wrong(NamedTuple):
    code: str
    says: str


def attempts(task):
    return tomllib.loads((TASKS[task].folder / "attempts.toml").read_text(encoding="utf-8"))


def right_solutions(task):
    """The reference comes first."""
    solution, harmless = TASKS[task].solution, attempts(task).get("also-right", {}).values()
    return [
        solution,
        *attempts(task)["right"],
        *(edited(solution, one["edit"]) for one in harmless),
    ]


def wrong_solutions(task):
    """By the mistakes' names."""
    return {
        name: Wrong(edited(TASKS[task].solution, mistake["edit"]), mistake["says"])
        for name, mistake in attempts(task)["wrong"].items()
    }


def edited(code, edits):
    for old, new in edits:
        assert old in code, f"the solution no longer holds {old!r}"
        code = code.replace(old, new)
    return code


def require_runner():
    """Without it a test is skipped, except in CI, where it fails."""
    if not Runner(Project(ROOT)).files():
        refuse = pytest.fail if os.environ.get("CI") else pytest.skip
        refuse("the workshop's runner is missing: make runner")


def hand_in(page, code):
    """Checks the code on an open task page. Gives "right" or "wrong", and all that is said."""
    page.locator("[data-task] textarea").fill(code)
    page.get_by_role("button", name="Перевірити").click()
    return verdict(page)


def verdict(page):
    task = page.wait_for_selector("[data-task][data-verdict]", timeout=PATIENCE)
    said = "\n".join(page.locator(".task-status, .task-details").all_inner_texts())
    return task.get_attribute("data-verdict"), said


def as_shown(message):
    """The page turns backticks into code spans."""
    return message.replace("`", "")


def try_task(page, task):
    """On the task's open page, a wrong solution is explained and a right one accepted."""
    wrong = next(iter(wrong_solutions(task).values()))
    outcome, said = hand_in(page, wrong.code)
    assert outcome == "wrong" and as_shown(wrong.says) in said, said
    outcome, said = hand_in(page, TASKS[task].solution)
    assert outcome == "right", said


HEADER = "import numpy as np\ndef wilson_interval(correct, total, z):\n"
# What beginners hand in for `wilson`: the code, what they are told, and the line pointed at.
SLIPS = {
    "nothing": ("", "немає функції `wilson_interval`", None),
    "another name": ("def wilson(a, b, z): return 0, 1", "немає функції", None),
    "an argument dropped": ("def wilson_interval(a, b): ...", "(correct, total, z):", None),
    "no return": (f"{HEADER}    p = correct / total", "нічого не повертає. Напиши", None),
    "print for return": (f"{HEADER}    print(0, 1)", "друкує, але нічого не повертає", None),
    "a dict": (f"{HEADER}    return dict(low=0, high=1)", "`return low, high`", None),
    "an open bracket": (f"{HEADER}    p = (1\n    return p", "Перевір дужки", 3),
    "no indent": (f"{HEADER}return 0, 1", "Негаразд із відступом", 3),
    "return outside": (f"{HEADER}    p = 1\nreturn 0, 1", "опинився поза функцією", 4),
    "tabs": (f"{HEADER}        p = 1\n\treturn 0, 1", "табуляцію й пробіли", 4),
    "smart quotes": (f"{HEADER}    print(“p”)", "друкарські лапки", 3),
    "a dash": (f"{HEADER}    return 1 – z, 1", "стоїть тире", 3),
    "an ellipsis": (f"{HEADER}    …", "Три крапки злилися", 3),
    "a multiplication sign": (f"{HEADER}    return 2 × z, 1", "якого Python не розуміє", 3),
    "a no-break space": (f"{HEADER}    return\u00a00, 1", "невидимий символ", 3),
    "a Cyrillic letter": (f"{HEADER}    p = 1\n    return \u0440, 1", "кирилична літера", 4),
    "a typo": (f"{HEADER}    return corect, 1", "не знає цієї назви", 3),
    "no import": ("x = np.pi", "`import numpy as np`", 1),
    "a missing module": (f"{HEADER}    import sklern", "є лише numpy", 3),
    "a caret for a power": (f"{HEADER}    return z ^ 2, 1", "Степінь у Python", 3),
    "a product without its sign": (f"{HEADER}    return z(1 - z), 1", "знака множення", 3),
    "input": (f"{HEADER}    z = input('z?')", "`input` тут не потрібен", 3),
    "exit": ("import sys\nsys.exit()", "завершує всю програму", 2),
    "an interrupt of its own": (f"{HEADER}    raise KeyboardInterrupt", "каже Python", 3),
    "recursion": (f"{HEADER}    return wilson_interval(1, 2, z)", "викликає саму себе", 3),
    "a huge array": (f"{HEADER}    np.ones((10**9, 10**9))", "Забракло памʼяті", 3),
    "division by zero": (f"{HEADER}    return 1 / 0", "ділення на нуль", 3),
    "shuffle's result": (f"{HEADER}    np.random.shuffle([1])[0]", "на місці", 3),
    "a fractional slice": (f"{HEADER}    [1, 2][: total * 0.2]", "потрібне ціле число", 3),
    "fractional rows": (f"{HEADER}    np.ones(2)[np.array([])]", "`dtype=int`", 3),
    "plus for joining": (f"{HEADER}    np.ones(2) + np.ones(3)", "`np.concatenate`", 3),
    "past the end": (f"{HEADER}    np.ones(2)[2]", "лічба починається з нуля", 3),
    "anything else": (f"{HEADER}    {{}}['p']", "Ось що про неї каже Python", 3),
    "a flood": (f"{HEADER}    while True: print('x' * 50)", "забагато тексту", 3),
    "a memorised answer": (f"{HEADER}    return 0.8148918, 0.9484522", "Вийшло від", None),
}
