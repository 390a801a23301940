"""One run of a reader's `evaluate`, read with one of its exams taken for the test."""

from collections.abc import Iterable
from functools import cached_property
from math import isclose

import numpy as np

from grader.tasks.repair.clinic import SELECTION, Clinic, Exam, Model, Rows
from grader.verdict import Mistake, told_apart

GROUPS = "leaks/groups/#experiment"
WINNERS_CURSE = "theory/winners-curse/#luck"
CANDIDATES = {1, 5, 15}


class Reading:
    """A leak is what reaches the reported number: through the model, or through the choice of `k`.
    Whatever else the code prints, before the test or after it, is its own business."""

    def __init__(self, clinic: Clinic, final: Exam) -> None:
        self.clinic, self.final = clinic, final
        self.others = [exam for exam in clinic.exams if exam != final and not exam.is_rehearsal]
        self.rivals = [exam for exam in self.others if exam.model != final.model]

    @cached_property
    def trials(self) -> list[Exam]:
        """The fair exams that could have chosen `k`: those before the test, if they are enough."""
        fair = [exam for exam in self.others if self._is_fair_trial(exam)]
        before = set(self.clinic.exams[: self.clinic.exams.index(self.final)])
        earlier = [exam for exam in fair if exam in before]
        return fair if CANDIDATES - tried(earlier) else earlier

    def refuse_leaks(self) -> None:
        # Once fair trials account for the choice, no other exam has had a say in it.
        suspects = [] if self._is_chosen_fairly() else self.rivals
        for exam in (self.final, *suspects):
            self._refuse_selecting_on_everything(exam.model)
        for exam in suspects:
            self._refuse_overlapping_parts(exam)
        self._refuse_reporting_on_training_rows()
        for exam in (self.final, *suspects):
            self._refuse_seen_patients(exam)
        for exam in suspects:
            self._refuse_choosing_with_the_test(exam)

    def require_conditions(self) -> None:
        """What the task asks for besides. Leaks must have been ruled out."""
        if not all(exam.model.selected_on for exam in (self.final, *self.trials)):
            raise Mistake(
                "Модель учиться не на тих ознаках, які дає `select`. Відбір треба лишити, "
                "тільки зробити його чесно.",
                SELECTION,
            )
        if untried := CANDIDATES - tried(self.trials):
            raise Mistake(
                f"Модель із k = {min(untried)} не перевірено на валідації. Вибір серед трьох `k` "
                "треба лишити: передай у `predict` самі лише валідаційні рядки."
            )
        if not self._is_chosen_fairly():
            means = mean_accuracies(self.trials, pooled=False)
            shown = zip(told_apart(*means.values()), means, strict=True)
            listed = ", ".join(f"{score} для k = {k}" for score, k in shown)
            raise Mistake(
                f"На тест пішла модель із k = {self.final.model.k}, хоча валідацію виграла інша. "
                f"Порівнюй моделі за точністю, а на фолдах — за її середнім: {listed}."
            )
        new = [exam.rows - exam.model.trained_on for exam in self.rivals]
        if any(self.clinic.shared(rows, self.final.rows) for rows in new):
            raise Mistake(
                "Тестових пацієнтів дістала не лише обрана модель, а за умовою тест іде в "
                "`predict` один раз. Навіть коли `k` обирає валідація, з кількох тестових оцінок "
                "кортить узяти найкращу.",
                WINNERS_CURSE,
            )

    def _is_fair_trial(self, exam: Exam) -> bool:
        unseen = exam.rows | self.final.rows
        return not (
            self.clinic.shared(exam.rows, self.final.rows)
            or self.clinic.shared(exam.model.trained_on, unseen)
            or self._has_select_seen(exam.model, unseen)
        )

    def _is_chosen_fairly(self) -> bool:
        if CANDIDATES - tried(self.trials):
            return False
        both = (mean_accuracies(self.trials, pooled) for pooled in (False, True))
        return any(isclose(one.get(self.final.model.k, -1), max(one.values())) for one in both)

    def _has_select_seen(self, model: Model, rows: Rows) -> bool:
        """If several calls gave the model's columns, it may owe them to the most innocent one."""
        return all(self.clinic.shared(seen, rows) for seen in model.selected_on or [Rows()])

    def _refuse_selecting_on_everything(self, model: Model) -> None:
        everything = {len(seen) for seen in model.selected_on} == {len(self.clinic.y)}
        if everything and len(model.trained_on) < len(self.clinic.y):
            raise Mistake(
                "Ознаки відібрано на всіх рядках, разом із тестовими. `select` бачив їхні мітки й "
                "лишив те, що випадково з ними збігається.",
                SELECTION,
            )

    def _refuse_overlapping_parts(self, exam: Exam) -> None:
        both = exam.rows & self.final.rows
        if both and both not in (exam.rows, self.final.rows):
            raise Mistake(
                f"Пацієнт {min(self.clinic.people(both))} потрапив у дві вибірки: і у валідацію, "
                "і в тест. Діли список різних пацієнтів, `np.unique(patients)`, і лише один раз: "
                "у самому стовпці `patients` кожен повторюється.",
                GROUPS,
            )

    def _refuse_reporting_on_training_rows(self) -> None:
        if self.final.is_rehearsal or self.final.rows <= self.final.model.trained_on:
            raise Mistake(
                "У звіт іде точність на рядках, на яких модель училася. Обрану модель можна "
                "навчити заново на всіх даних, крім тесту, а перевіряти треба лише на ньому.",
                "practice/training-accuracy/#perfect",
            )

    def _refuse_seen_patients(self, exam: Exam) -> None:
        if both := self.clinic.shared(exam.model.trained_on, exam.rows):
            raise Mistake(
                f"Пацієнт {min(both)} є і серед рядків, на яких модель училася, і серед тих, на "
                "яких її перевіряють. Вона впізнає людину, а не хворобу.",
                GROUPS,
            )
        if self._has_select_seen(exam.model, exam.rows):
            raise Mistake(
                "`select` бачив пацієнтів, на яких модель потім перевіряють. Валідацію це завищує "
                "так само, як і тест: відбирай ознаки лише на рядках, на яких модель учиться.",
                SELECTION,
            )

    def _refuse_choosing_with_the_test(self, exam: Exam) -> None:
        test = self.final.rows
        elsewhere = [other for other in self.others if not self.clinic.shared(other.rows, test)]
        if exam.rows == test and not elsewhere and self.clinic.untouched():
            raise Mistake(  # nothing tells which of the two parts the reader calls the test
                "Тест відкрито кілька разів або не відкрито зовсім: на тих самих пацієнтах і "
                "порівнюють моделі, і звітують, а друга відкладена частина лежить без діла. Обери "
                "`k` на валідації, а точність переможниці порахуй на тесті.",
                WINNERS_CURSE,
            )
        if exam.rows == test and len(elsewhere) == 1:
            raise Mistake(
                "У звіт іде точність на валідації. За нею обирали `k`, тож вона завищена. Поверни "
                "точність на тесті.",
                WINNERS_CURSE,
            )
        if self.clinic.shared(exam.rows, test):
            raise Mistake(
                "Тест відкрито кілька разів: на тих самих пацієнтах і порівнюють моделі, і "
                "звітують. Найкраща з кількох оцінок завищена. Обери `k` на окремій валідації, а "
                "тест відкрий один раз, наприкінці.",
                WINNERS_CURSE,
            )
        trained = self.clinic.shared(exam.model.trained_on, test)
        if trained or self._has_select_seen(exam.model, test):
            raise Mistake(
                "Тестові пацієнти брали участь у навчанні, поки обирали ознаки чи `k`. Відклади "
                "тест на самому початку й не чіпай до останнього кроку."
            )


def tried(exams: Iterable[Exam]) -> set[int]:
    return {exam.model.k for exam in exams}


def mean_accuracies(trials: list[Exam], pooled: bool) -> dict[int, float]:
    """By `k`. Over folds, the plain mean is as right as the pooled one."""
    means = {}
    for k in sorted(tried(trials)):
        own = [trial for trial in trials if trial.model.k == k]
        sizes = [len(trial.rows) if pooled else 1 for trial in own]
        means[k] = float(np.average([trial.accuracy for trial in own], weights=sizes))
    return means
