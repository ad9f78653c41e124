"""Keeps strangers out: other web sites, and other users of this computer."""

import hmac
import re
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from foxprint.studio.showing.messages import languages, words_in

# Another name would be a web site's that was pointed at this address. A tunnel may change the port.
_OWN_NAME = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guarded:
    """With a secret, every path must start with it. Without one, nothing can be sent."""

    def __init__(self, app: ASGIApp, secret: str) -> None:
        self._app, self._secret = app, secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if refusal := self._refusal(scope):
            await PlainTextResponse(refusal[1], refusal[0])(scope, receive, send_guarded)
        elif self._secret and scope["path"] == f"/{self._secret}":
            moved = PlainTextResponse("", HTTPStatus.TEMPORARY_REDIRECT, {"Location": f"/{self._secret}/"})
            await moved(scope, receive, send_guarded)
        else:
            path = scope["path"].removeprefix(f"/{self._secret}") if self._secret else scope["path"]
            await self._app({**scope, "path": path}, receive, send_guarded)

    def _refusal(self, scope: Scope) -> tuple[HTTPStatus, str] | None:
        headers = Headers(scope=scope)
        host = ", ".join(headers.getlist("host"))
        if not _OWN_NAME.fullmatch(host):
            return HTTPStatus.FORBIDDEN, "foxprint answers only at 127.0.0.1 and localhost."
        if any(origin.lower() != f"http://{host.lower()}" for origin in headers.getlist("origin")):
            return HTTPStatus.FORBIDDEN, "foxprint answers only its own page."
        if not self._secret:
            is_reading = scope["method"] in ("GET", "HEAD")
            return None if is_reading else (HTTPStatus.NOT_IMPLEMENTED, "The preview changes nothing.")
        given = scope["path"].removeprefix("/").partition("/")[0].encode(errors="replace")
        if hmac.compare_digest(given, self._secret.encode()):
            return None
        return HTTPStatus.FORBIDDEN, "\n\n".join(words_in(language)["no-secret"] for language in languages())
