from collections.abc import Callable, Iterable, Iterator
from itertools import count

import numpy as np

from grader.answers import read_number
from grader.attempt import Attempt
from grader.chance import require_seeded
from grader.tasks.repair.clinic import PATIENTS, Clinic, Exam, Rows
from grader.tasks.repair.reading import Reading
from grader.verdict import Mistake

FUNCTION = "evaluate"
LESSON = "theory/four-steps/#procedure"
SEEDS = PATIENTS + 10  # enough to tell a shuffle from a shift
ROUNDING = 0.0051  # two decimals still tell any two results of so small a test apart


def check(attempt: Attempt, rng: np.random.Generator) -> None:
    def run(clinic: Clinic, seed: int) -> list[Reading]:
        clinic.selections, clinic.exams = [], []
        data = {"X": clinic.X, "y": clinic.y, "patients": clinic.patients}
        result = attempt(**data, select=clinic.select, fit=clinic.fit, seed=seed)
        return readings_of(clinic, read_number(result, "точність"))

    def leakless(clinic: Clinic, seed: int) -> Iterator[Reading]:
        return passing(run(clinic, seed), Reading.refuse_leaks)

    def test_of(clinic: Clinic, seed: int) -> Rows:
        return next(passing(leakless(clinic, seed), Reading.require_conditions)).final.rows

    clinics = [Clinic(np.random.default_rng(seed) if seed < 8 else rng) for seed in range(12)]
    # Runs that can be read in one way only are the first to name a mistake. All are searched for
    # leaks before anything else: in any one of them, the test may agree with the validation.
    cases = sorted(zip(clinics, count()), key=lambda case: len(run(*case)))
    for case in cases:
        next(leakless(*case))
    for case in cases[:4]:
        test_of(*case)
    clinic = clinics[0]
    require_seeded(lambda seed: test_of(clinic, seed))
    require_random_fifth([clinic.people(test_of(clinic, seed)) for seed in range(SEEDS)])


def readings_of(clinic: Clinic, reported: float) -> list[Reading]:
    """The test is the exam whose accuracy is reported. Of several, the likeliest comes first."""

    def unlikeness(exam: Exam) -> tuple[bool, int]:
        return exam.is_rehearsal, sum(other.rows == exam.rows for other in clinic.exams)

    matches = [exam for exam in reversed(clinic.exams) if abs(exam.accuracy - reported) < ROUNDING]
    if not matches:
        raise Mistake(
            f"У звіт іде не те число: {reported:.4g} не є точністю жодного виклику `predict`. "
            "Передай йому одним викликом увесь тест і нічого більше, а поверни частку правильних "
            "відповідей, від 0 до 1.",
            "theory/four-steps/#report",
        )
    return [Reading(clinic, exam) for exam in sorted(matches, key=unlikeness)]


def passing(readings: Iterable[Reading], require: Callable[[Reading], None]) -> Iterator[Reading]:
    """The reader has the benefit of the doubt: a mistake is named only if every reading has one."""
    mistakes, has_passed = [], False
    for reading in readings:
        try:
            require(reading)
        except Mistake as mistake:
            mistakes.append(mistake)
        else:
            has_passed = True
            yield reading
    if not has_passed:
        raise mistakes[0]


def require_random_fifth(tests: list[set[int]]) -> None:
    """By the mean size: where each patient draws lots alone, one test may be of any size."""
    size = np.mean([len(test) for test in tests])
    facts = f"у середньому пацієнтів у ньому {size:.0f} із {PATIENTS}"
    if size < PATIENTS / 10:
        raise Mistake(
            f"Тест замалий: {facts}. Відклади приблизно пʼяту частину.",
            "practice/small-test/#spread",
        )
    if size > PATIENTS * 0.4:
        raise Mistake(
            f"Тест завеликий: {facts}, і моделі мало на чому вчитися. Відклади приблизно пʼяту "
            "частину."
        )
    # A shift has as many tests as there are patients; a shuffle has thousands.
    if (different := len(set(map(frozenset, tests)))) <= PATIENTS:
        raise Mistake(
            f"Ми спробували {SEEDS} різних `seed`, а різних тестів вийшло лише {different}. "
            "Пацієнтів треба перемішати, а не зсунути: це робить `permutation`."
        )
