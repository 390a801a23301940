"""What the page's worker calls. Each function answers in JSON."""

import json
from typing import Any

from reporter import sample
from reporter.export import export
from reporter.files import Files
from reporter.interview import interview
from reporter.uploads import Upload

files = Files([])  # they live only in this worker's memory


def make_sample() -> str:
    return json.dumps(sample.sample())


def take_files(names: list[str], contents: list[Any]) -> str:
    global files
    files = Files([Upload(x, bytes(content)) for x, content in zip(names, contents, strict=True)])
    return json.dumps(None)


def review(request: str) -> str:
    """`request` holds the arguments of `interview`."""
    return json.dumps(export(interview(files, **json.loads(request))), allow_nan=False)
