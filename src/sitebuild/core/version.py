"""The helper's version, which changes whenever the helper does.

pip keeps an installed package whose version equals that of the download, so a version set by hand
would sooner or later leave readers with an old helper. Hatch runs this file on its own.
"""

import hashlib
from pathlib import Path

RELEASE = "1.7.1"
ROOT = Path(__file__).parents[3]


def helper_version(root: Path = ROOT) -> str:
    digest = hashlib.sha256()
    for path in [root / "pyproject.toml", *sorted(root.glob("src/konverty/**/[!.]*.py"))]:
        name = path.relative_to(root).as_posix()
        digest.update(f"{name}\0{path.read_text(encoding='utf-8-sig')}\0".encode())
    # The letter keeps an all-digit digest from losing its leading zeros.
    return f"{RELEASE}+h{digest.hexdigest()[:8]}"
