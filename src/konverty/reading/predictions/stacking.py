"""Запуски, фолди й повтори бувають записані і разом, і окремо. Тут кожен запуск стає аркушем."""

from collections import defaultdict
from dataclasses import replace

from konverty.reading.predictions.roles import Roles
from konverty.reading.predictions.sheets import Sheet


def as_runs(sheets: list[Sheet], roles: Roles) -> list[Sheet]:
    sheets = [run for sheet in sheets for run in split_seeds(sheet, roles.seed)]
    if roles.id is None or roles.fold is None:
        return sheets
    return stack_repeats(stack_folds(sheets, roles.id), roles.id, roles.fold)


def split_seeds(sheet: Sheet, seed: str | None) -> list[Sheet]:
    """Розділяє запуски, записані один під одним."""
    if seed not in sheet.columns:
        return [sheet]
    rows = defaultdict(list)
    for row, value in enumerate(sheet.columns[seed]):
        rows[value].append(row)
    return [replace(sheet.take(own), seed=value) for value, own in rows.items()]


def stack_folds(sheets: list[Sheet], key: str) -> list[Sheet]:
    """Дописує кожен файл до першого запуску його моделі, у якому цих обʼєктів ще немає."""
    runs: list[Sheet] = []
    for sheet in sheets:
        for place, run in enumerate(runs):
            is_kin = (run.file.model, run.seed) == (sheet.file.model, sheet.seed)
            is_kin &= run.columns.keys() == sheet.columns.keys()
            if is_kin and set(run.columns[key]).isdisjoint(sheet.columns[key]):
                runs[place] = stacked([run, sheet])
                break
        else:
            runs.append(sheet)
    return runs


def stack_repeats(sheets: list[Sheet], key: str, fold: str) -> list[Sheet]:
    """Запуски моделі, що по-різному ділять обʼєкти на фолди, — це повтори крос-валідації."""
    kin = defaultdict(list)
    for sheet in sheets:
        kin[sheet.file.model or sheet.file.title, frozenset(sheet.columns)].append(sheet)
    runs = []
    for own in kin.values():
        divisions = {
            frozenset(zip(x.columns[key], x.columns.get(fold, ()), strict=False)) for x in own
        }
        runs += [replace(stacked(own), seed=None)] if len(divisions) > 1 else own
    return runs


def stacked(parts: list[Sheet]) -> Sheet:
    first = parts[0]
    columns = {name: [x for one in parts for x in one.columns[name]] for name in first.columns}
    file = first.file
    if any(part.file.title != file.title for part in parts):
        file = file._replace(title=file.title.removesuffix(" та інші") + " та інші")
    lines = [line for part in parts for line in part.lines]
    return replace(first, file=file, columns=columns, lines=lines)
