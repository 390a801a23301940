"""The questions about what no file tells. Their answers go into the text of the section."""

from typing import Any

from reporter.form import Form

COSTS = {"miss": "Ціна пропуску", "alarm": "Ціна хибної тривоги"}


def ask_study(metrics: list[str], form: Form) -> dict[str, Any]:
    """Gives the arguments of `Study`."""
    costs = ask_costs(form) if "cost" in metrics else None
    section = form.section("study", "Свій текст і номер розділу")
    data = "Звідки дані й мітки, коли їх зібрано, що і чому вилучено."
    method = "Як поділено дані, з-поміж чого обрано моделі, чому ця метрика, звідки поріг."
    study = {
        "data": form.text("data", "Про дані", hint=data, is_long=True),
        "method": form.text("method", "Про метод", hint=method, is_long=True),
        "costs": costs,
    }
    if study["data"] or study["method"]:  # it may have been written about another file
        section.fold += ": текст уже додано"
    if metrics[0] in ("mean", "mean_loss"):
        study["score"] = form.text("score", "Назва оцінки", hint="Як-от Dice.")
    return {name: told for name, told in study.items() if told}


def ask_costs(form: Form) -> tuple[float | None, ...]:
    form.section("costs")
    lack = "Для збитків потрібні ціни обох помилок."
    costs = {name: form.number(name, label, lack) for name, label in COSTS.items()}
    for name, cost in costs.items():
        if cost is not None and cost <= 0:
            form.fields[name].lack = "Ціна має бути більшою за нуль."
    return tuple(costs.values())


def ask_chapter(form: Form) -> int | None:
    chapter = form.number("chapter", "Номер розділу", hint="З номером 3 буде «Таблиця 3.1».")
    if chapter is not None and chapter not in range(1, 100):
        form.fields["chapter"].lack = "Введи ціле число від 1 до 99."
    return None if chapter is None else int(chapter)
