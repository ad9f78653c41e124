"""Answers the page's requests, on this computer only. No address ever becomes a file's path."""

import errno
import os
import re
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from foxprint import bundled
from foxprint.model.problem import CallError
from foxprint.studio.live import LiveDeck
from foxprint.studio.proof_files import page_font

HOST, USUAL_PORT = "127.0.0.1", 8369
_PATIENCE = 10  # seconds
# Another name would be a web site's that was pointed at this address. A tunnel may change the port.
_OWN_NAME = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_SIDE = re.compile(r"/sides/([0-9a-f]+)-(150|300)\.png")
_FILES = {
    "/": ("preview/index.html", "text/html; charset=utf-8"),
    "/page.css": ("preview/page.css", "text/css; charset=utf-8"),
    **{
        f"/{name}.js": (f"preview/{name}.js", "text/javascript; charset=utf-8")
        for name in ("page", "cards", "pictures")
    },
    "/fox.svg": ("art/fox/head.svg", "image/svg+xml"),
}
_FONTS = {"/regular.ttf": "regular", "/bold.ttf": "bold"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    daemon_threads = True
    block_on_close = False
    allow_reuse_address = os.name != "nt"  # on Windows that would share a port that is taken
    request_queue_size = 32
    deck: LiveDeck

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}/"


def listen(port: int | None) -> Server:
    """Without a port: the usual one, or any free one if another preview has that."""
    try:
        return Server((HOST, USUAL_PORT if port is None else port), _Handler)
    except OSError as error:
        if port is None:
            return listen(0)
        reason = "another program uses it" if error.errno == errno.EADDRINUSE else error.strerror
        raise CallError(
            f"can't listen on port {port}: {reason}. Choose another --port, or leave it out to get a free one"
        ) from None


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # the tab was closed
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the deck's problems."""

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if not _OWN_NAME.fullmatch(", ".join(self.headers.get_all("Host", ()))):
            self._refuse(HTTPStatus.FORBIDDEN, f"The preview answers only at {self.server.url}")
        elif path in _FILES:
            name, kind = _FILES[path]
            self._send((bundled.TEMPLATES / name).read_bytes(), kind)
        elif path in _FONTS:
            self._send(page_font(_FONTS[path]), "font/ttf")
        elif path == "/state":
            self._state(query.removeprefix("after="))
        elif side := _SIDE.fullmatch(path):
            self._side(side[1], int(side[2]))
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "There is no such page.")

    def _state(self, after: str) -> None:
        state = self.server.deck.state(after, _PATIENCE)
        if state.version == after:
            self._send(b"", "application/json", HTTPStatus.NO_CONTENT)
        else:
            self._send(state.json, "application/json")

    def _side(self, key: str, dpi: int) -> None:
        try:
            picture = self.server.deck.picture(key, dpi)
        except KeyError:
            self._refuse(HTTPStatus.NOT_FOUND, "No card looks like that any more.")
        except Exception as error:  # the other cards can still be shown
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, f"This side can't be drawn: {error}")
        else:
            self._send(picture, "image/png", caching="private, max-age=3600")

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._send(reason.encode(), "text/plain; charset=utf-8", status)

    def _send(self, body: bytes, kind: str, status: int = HTTPStatus.OK, caching: str = "no-store") -> None:
        self.send_response(status)
        own = {"Content-Type": kind, "Content-Length": str(len(body)), "Cache-Control": caching}
        for name, value in (own | _HEADERS).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
