"""Підпис у властивостях файлу Word. За ним видно, що звіт склали ми і ніхто його не міняв."""

import hashlib
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import docx

UNSIGNED = "0" * 64


def fingerprint(content: bytes, signature: str) -> str:
    """Хеш усіх частин документа, крім самого підпису."""
    digest = hashlib.sha256()
    with ZipFile(BytesIO(content)) as parts:
        for name in sorted(parts.namelist()):
            digest.update(name.encode() + parts.read(name).replace(signature.encode(), b""))
    return digest.hexdigest()


def is_untouched(file: Path) -> bool:
    """Чи це наш звіт, точно такий, яким його було збережено?"""
    try:
        content = file.read_bytes()
        signature: str = docx.Document(BytesIO(content)).core_properties.identifier
        return signature == fingerprint(content, signature)
    except Exception:  # whatever cannot be read may be someone's work
        return False
