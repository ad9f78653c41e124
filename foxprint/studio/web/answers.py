"""From a request to a plain function, and from its result or its error to an answer."""

import json
import re
from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import Any, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from foxprint.model import limits
from foxprint.model.problem import CallError, ContentError, own_fault
from foxprint.studio.editing.subjects import Gone
from foxprint.studio.showing.messages import in_each_language
from foxprint.studio.showing.state import problem_data

MOST_JSON = 2**20  # bytes
_MOST_PROBLEMS = 20
Value = TypeVar("Value")


class TooLarge(CallError):
    pass


class Asked:
    """A request's values, from its address and its JSON alike."""

    def __init__(self, values: Any, content: bytes = b"") -> None:
        if not isinstance(values, dict):
            raise CallError("the request is no JSON object")
        self.values, self.content = values, content

    def get(self, name: str, default: Value) -> Value:
        """Of the default's type."""
        value = self.values.get(name)
        if value is not None and type(value) is not type(default):
            raise CallError(f"the request's `{name}` is no {type(default).__name__}")
        return default if value is None else value

    def text(self, name: str) -> str:
        return self.get(name, "")

    def texts(self, name: str) -> list[str]:
        return [Asked({name: each}).text(name) for each in self.get(name, list[Any]())]

    def number(self, name: str, least: float, most: float) -> float:
        """The default is the one nearest to 0."""
        value = self.values.get(name, max(least, 0))
        if type(value) not in (int, float) or not least <= value <= most:
            raise CallError(f"give a number from {least} to {most}")
        return float(value)

    def language(self) -> str | None:
        if (code := self.text("language").strip()) and not re.fullmatch("[a-z]{2,3}(-[A-Za-z]+)?", code):
            raise CallError("give a language code like de or en")
        return code or None

    def one_of(self, name: str, choices: Sequence[str]) -> str:
        """The first is the default."""
        if (value := self.get(name, choices[0])) not in choices:
            raise CallError(f"the request's `{name}` is none of {', '.join(choices)}")
        return value


def route(path: str, answer: Callable[[Asked], Any], method: str = "GET") -> Route:
    """A PUT sends a file, and a POST sends JSON."""

    async def endpoint(request: Request) -> Response:
        try:
            values = {**request.query_params, **request.path_params}
            content = await _body(request, limits.FILE_BYTES if method == "PUT" else MOST_JSON)
            if method == "POST":
                values = _parsed(content).values | values
            result = await run_in_threadpool(answer, Asked(values, content))
            return result if isinstance(result, Response) else _json(result)
        except Exception as error:
            return _failure(error)

    return Route(path, endpoint, methods=[method])


async def _body(request: Request, most: int) -> bytes:
    body, stated = bytearray(), int(request.headers.get("content-length", 0))
    if stated <= most:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                break
    if max(stated, len(body)) > most:
        raise TooLarge(f"this is larger than the limit of {most >> 20} MB")
    return bytes(body)


def _parsed(content: bytes) -> Asked:
    def refuse(name: str) -> None:
        raise ValueError(name)

    try:
        values = json.loads(content or b"{}", parse_constant=refuse)
        json.dumps(values, ensure_ascii=False).encode()  # half a surrogate pair can't be written
    except (ValueError, RecursionError):
        raise CallError("the request is no JSON object") from None
    return Asked(values)


def _json(content: Any, status: int = HTTPStatus.OK) -> Response:
    return Response(json.dumps(content), status, media_type="application/json")


def _failure(error: Exception) -> Response:
    status, message, problems = HTTPStatus.BAD_REQUEST, str(error), []
    if isinstance(error, ContentError):
        status, message = HTTPStatus.UNPROCESSABLE_ENTITY, "this has to be mended first"
        problems = list(map(problem_data, error.problems[:_MOST_PROBLEMS]))
    elif isinstance(error, Gone | TooLarge):
        status = HTTPStatus.NOT_FOUND if isinstance(error, Gone) else HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    elif not isinstance(error, CallError | OSError):
        status = HTTPStatus.INTERNAL_SERVER_ERROR
        message = own_fault(error)
    return _json({"error": in_each_language(message), "problems": problems}, status)
