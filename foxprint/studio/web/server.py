"""Listens on this computer only."""

import errno
import socket
import time
from collections.abc import Iterable
from threading import Thread
from typing import NoReturn

import uvicorn
from starlette.routing import Route, Router

from foxprint.model.problem import CallError
from foxprint.studio.showing.pictures import PRESS
from foxprint.studio.web.guards import Guarded

HOST = "127.0.0.1"
PREVIEW_PORT, STUDIO_PORT = 8369, 8370
_LAST_WORK = 10  # seconds that a change or a print gets to finish


def listen(port: int | None, usual: int) -> socket.socket:
    """Without a port: the usual one, or any free one if that is taken."""
    try:
        listener = socket.create_server((HOST, usual if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0, usual)
        reason = "another program uses it" if error.errno == errno.EADDRINUSE else error.strerror
        raise CallError(
            f"can't listen on port {port}: {reason}. Choose another --port, or leave it out to get a free one"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits for an ACK
    return listener


def serve(listener: socket.socket, routes: Iterable[Route], secret: str = "") -> str:
    """Gives the page's address. The server has a thread of its own, and ends with the process."""
    app = Guarded(Router(list(routes), redirect_slashes=False), secret)
    config = uvicorn.Config(
        app, http="h11", ws="none", loop="asyncio", lifespan="off", log_config=None, log_level="critical",
        access_log=False, proxy_headers=False, server_header=False,
    )  # fmt: skip
    Thread(target=uvicorn.Server(config).run, args=([listener.dup()],), daemon=True).start()
    return f"http://{HOST}:{listener.getsockname()[1]}/{secret}{'/' * bool(secret)}"


def sleep() -> NoReturn:
    while True:
        time.sleep(1)


def finish() -> None:
    """No thread may be inside PDFium or a file when the process ends."""
    PRESS.acquire(timeout=_LAST_WORK)
