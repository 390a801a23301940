"""Запис звіту на диск, який не губить ні чужого тексту, ні попереднього файлу."""

import os
import secrets
import shutil
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path


def free_name(file: Path, is_ours: Callable[[Path], bool]) -> Path:
    """Перша з назв «звіт», «звіт (2)», …, під якою нічого немає або лежить наш незмінений файл."""
    siblings = (file.with_stem(f"{file.stem} ({number})") for number in count(2))
    return next(one for one in chain([file], siblings) if not one.exists() or is_ours(one))


def write_whole(file: Path, content: bytes) -> None:
    """Записує файл поруч і лише тоді ставить на місце, тож невдача лишає все як було."""
    target = file.resolve()  # a link stays a link
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        if target.exists():
            target.open("ab").close()  # a rename would get round a file's protection
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise type(error)(
            f"Не вдалося зберегти «{file}» ({error.strerror or error}); на диску нічого не "
            "змінилося. Закрий цей файл у Word, перевір, чи є вільне місце, або обери іншу назву."
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()
