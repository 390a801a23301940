#!/usr/bin/env python3
"""Відкриває курс «Три конверти» у браузері. Мережа не потрібна.

Свій порт можна вказати після назви файлу: python3 start.py 9000
"""

from __future__ import annotations  # this file runs on whatever Python a student has

import argparse
import os
import sys
import webbrowser
import zlib
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

FOLDER = Path(__file__).resolve().parent
HOST = "127.0.0.1"
# A browser keeps a reader's work by address, so the port must be the same from day to day.
PORTS = range(8000, 8010)
SIGNATURE = f"konverty/{zlib.crc32(os.fsencode(FOLDER))}"
# Not from `mimetypes`: on Windows it reads the registry, where .js may be text/plain.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}


def address_of(port: int) -> str:
    return f"http://{HOST}:{port}/"


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: Any) -> str:
        return TYPES.get(Path(path).suffix, "application/octet-stream")

    def version_string(self) -> str:
        return SIGNATURE

    def do_GET(self) -> None:
        # Files bear the same date in every edition of the archive, so it proves nothing.
        del self.headers["If-Modified-Since"]
        path = Path(self.translate_path(self.path))
        if urlsplit(self.path).path.endswith("/"):
            path /= "index.html"
        with suppress(ConnectionError):  # the browser has left the page
            if not os.path.exists(path):  # noqa: PTH110  # Path.exists raises on a long name
                self.send_text(404, FOLDER / "404.html")
            elif path.suffix in (".html", ".ipynb"):
                self.send_text(200, path)
            else:
                super().do_GET()

    def send_text(self, status: int, path: Path) -> None:
        """Install lines and the notebooks' links must name the port that is really in use."""
        own = address_of(self.connection.getsockname()[1])
        content = path.read_bytes().replace(address_of(PORTS[0]).encode(), own.encode())
        self.send_response(status)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingTCPServer):
    allow_reuse_address = os.name != "nt"  # there it would let two programs share a port
    daemon_threads = True
    request_queue_size = 64  # a page asks for its scripts all at once


def serves_this_folder(port: int) -> bool:
    with suppress(OSError, HTTPException), closing(HTTPConnection(HOST, port, 2)) as connection:
        connection.request("HEAD", "/")
        return connection.getresponse().getheader("Server") == SIGNATURE
    return False


def serve(server: Server) -> None:
    address = address_of(server.server_address[1])
    print(f"Курс працює за адресою {address}")
    print("Не закривай це вікно, поки читаєш. Щоб зупинити, натисни Ctrl+C.", flush=True)
    Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def give_up(reason: str) -> None:
    print(reason, file=sys.stderr)
    if sys.stdin.isatty():  # after a double click the window would close before it is read
        input("Натисни Enter, щоб вийти.")
    sys.exit(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ports", nargs="*", type=int, default=PORTS, metavar="порт")
    ports = parser.parse_args().ports
    if not (FOLDER / "index.html").exists():
        give_up("Поруч немає сторінок курсу. Розпакуй увесь архів і запусти start.py з тієї теки.")
    for port in ports:
        try:
            server = Server((HOST, port), partial(Handler, directory=str(FOLDER)))
        except (OSError, OverflowError):
            if serves_this_folder(port):
                print(f"Курс уже працює за адресою {address_of(port)}")
                webbrowser.open(address_of(port))
                return
            print(f"Порт {port} недоступний.")
            continue
        if port != ports[0]:
            print(
                "Браузер зберігає твій код і відповіді окремо для кожної адреси. Якщо раніше курс "
                f"працював на порту {ports[0]}, їх знову буде видно, коли той звільниться."
            )
        serve(server)
        return
    give_up("Вільного порту не знайшлося. Вкажи інший, наприклад: python3 start.py 9000")


if __name__ == "__main__":
    main()
