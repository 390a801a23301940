"""The live preview, as `make serve` runs it."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from urllib.error import URLError
from urllib.request import urlopen

LOG = "preview.log"


@contextmanager
def previewing(root):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "--dev-addr", address]
    url = f"http://{address}/"
    environment = os.environ | {"SITE_URL": url}  # or MkDocs would serve under that one's sub-path
    with (
        (root / LOG).open("w") as log,
        subprocess.Popen(command, cwd=root, env=environment, stderr=log) as server,
    ):
        try:
            wait_for_text(url, "Три конверти")
            yield url
        finally:
            server.terminate()


def wait_for_text(url, text, patience=180):
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        with suppress(URLError), urlopen(url, timeout=patience) as response:
            if text in (page := response.read().decode()):
                return page
        time.sleep(0.05)
    raise TimeoutError(f"{url} never showed {text!r}")
