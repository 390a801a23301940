"""Читання аргументу `source`: які це файли і як вони звуться."""

import glob
import os
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from konverty.inputs.columns import listing, quote


class File(NamedTuple):
    source: Any
    title: str  # for messages
    model: str | None  # if the reader has named it


def list_files(source: Any) -> list[File]:
    """Розгортає словник, списки й зірочки в перелік файлів."""
    named = source.items() if isinstance(source, Mapping) else [(None, source)]
    found = [(one, model) for model, given in named for one in expand(given)]
    if not found:
        raise ValueError("source: назви хоча б один файл.")
    paths = [Path(one).expanduser().resolve() for one, _ in found if is_path(one)]
    if twice := [str(path) for path, count in Counter(paths).items() if count > 1]:
        raise ValueError(f"source: файл {listing(twice)} названо кілька разів. Залиш одну згадку.")
    titles = [title_of(one, place) for place, (one, _) in enumerate(found, 1)]
    if len(set(titles)) < len(titles):  # the same name in several folders
        titles = [str(x) if is_path(x) else f"№ {n}" for n, (x, _) in enumerate(found, 1)]
    return [
        File(one, title, None if model is None else str(model))
        for (one, model), title in zip(found, titles, strict=True)
    ]


def expand(given: Any) -> list[Any]:
    if isinstance(given, list | tuple) or (
        hasattr(given, "__next__") and not hasattr(given, "read")
    ):
        return [one for item in given for one in expand(item)]
    if not is_path(given) or "*" not in (path := str(Path(given).expanduser())):
        return [given]
    # Only the star is special: a folder may well be called «диплом [2026]».
    found = glob.glob("*".join(map(glob.escape, path.split("*"))))  # noqa: PTH207
    if not (found := sorted(one for one in found if not Path(one).name.startswith("~$"))):
        raise ValueError(f"source: немає файлів {quote(path)}. Поточна тека — {Path.cwd()}.")
    return found


def is_path(source: Any) -> bool:
    return isinstance(source, str | os.PathLike)


def title_of(source: Any, place: int) -> str:
    path = getattr(source, "name", None) if hasattr(source, "read") else source
    return Path(path).name if isinstance(path, str | os.PathLike) else f"№ {place}"
