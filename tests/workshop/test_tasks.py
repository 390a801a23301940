"""Every task, on the desktop: what is right passes, and each mistake gets its own words."""

import ast
import sys
from pathlib import Path

import numpy as np
import pytest

from grader.grading import grade_function, grade_source, load_check
from grader.verdict import Mistake
from support import ROOT
from support.workshop import TASKS, right_solutions, wrong_solutions

every_task = pytest.mark.parametrize("task", TASKS)


@pytest.fixture(scope="module")
def graded():
    """The verdict on every wrong solution, and the lines at which mistakes were named."""
    named_at, original = set(), Mistake.__init__

    def noting(self, *arguments, **details):
        caller = sys._getframe(1)
        named_at.add((Path(caller.f_code.co_filename).resolve(), caller.f_lineno))
        original(self, *arguments, **details)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Mistake, "__init__", noting)
        verdicts = {
            task: {
                name: grade_source(task, one.code) for name, one in wrong_solutions(task).items()
            }
            for task in TASKS
        }
    return verdicts, named_at


@every_task
def test_right_solutions_pass_and_the_starter_does_not(task):
    assert TASKS[task].function == load_check(task).FUNCTION
    assert len(right_solutions(task)) >= 2
    for code in right_solutions(task):
        assert (verdict := grade_source(task, code)).right, verdict
    assert not (verdict := grade_source(task, TASKS[task].starter)).right
    assert not verdict.error


@every_task
def test_each_mistake_gets_its_own_message_and_the_input_that_shows_it(graded, task):
    verdicts, mistakes = graded[0][task], wrong_solutions(task)
    assert len(mistakes) >= 3
    for name, verdict in verdicts.items():
        said = {one.says for one in mistakes.values() if one.says in verdict.message}
        assert said == {mistakes[name].says}, (name, verdict)
        assert verdict.call.startswith(f"{TASKS[task].function}(")
        assert verdict.lesson or verdict.line


def test_no_message_of_a_task_goes_untried(graded):
    paths = [path for task in TASKS.values() for path in task.folder.glob("*.py")]
    paths += [ROOT / "src/grader/splits.py", ROOT / "src/grader/chance.py"]
    written = {
        (path.resolve(), node.lineno)
        for path in paths
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Mistake"
    }
    assert written
    assert written - graded[1] == set()


def test_every_lesson_is_a_heading_of_the_site(graded, site):
    lessons = {one.lesson for verdicts in graded[0].values() for one in verdicts.values()} - {""}
    assert lessons
    for lesson in lessons:
        path, anchor = lesson.split("#")
        assert site.page(path).find(id=anchor), lesson


@every_task
def test_a_table_of_the_answers_asked_so_far_fails(task):
    """The strongest memoriser: it has seen every input of a whole check, and the answer to it."""
    check, answers = load_check(task), {}
    solution = function_of(task, TASKS[task].solution)

    def key(arguments):
        return repr([np.asarray(one).tolist() for one in arguments if not callable(one)])

    def learning(*arguments):
        return answers.setdefault(key(arguments), solution(*arguments))

    def reciting(*arguments):
        return answers.get(key(arguments), next(iter(answers.values())))

    assert grade_function(check, learning, np.random.default_rng(0)).right
    assert not grade_function(check, reciting, np.random.default_rng(1)).right


@pytest.mark.slow
@every_task
def test_verdicts_do_not_depend_on_the_inputs_drawn(task):
    """A comment changes the seed of the inputs."""
    for comment in (f"\n# {number}" for number in range(20)):
        for code in right_solutions(task):
            assert (verdict := grade_source(task, code + comment)).right, verdict
        for code, says in wrong_solutions(task).values():
            assert says in grade_source(task, code + comment).message


def function_of(task, code):
    names = {}
    exec(code, names)
    return names[TASKS[task].function]
