"""The values that templates read, and how they become text."""

from collections.abc import Mapping
from typing import Any

from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.text import Span, Text
from foxprint.typeset.budget import spend

Scope = Mapping[str, Any]
HOLE = "\0"  # where a value goes; no reader lets a NUL through


class Absent:
    """A field that only other cards have: false in a condition, and a fault where it is printed."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __bool__(self) -> bool:
        return False


class Unknown(Exception):
    """A name that a template asks for in vain."""

    def __init__(self, name: str, location: Location, among: Any = (), *, absent: bool = False) -> None:
        self.name, self.location, self.absent = name, location, absent
        self.known = [str(key) for key in among] if isinstance(among, Mapping) else []


def template_fault(location: Location, message: str, help: str) -> ContentError:
    return ContentError(Problem(location, "template", message, help))


def spans_of(value: Any, asked_at: Location) -> tuple[Span, ...]:
    spend(1 + len(value) // 10 if isinstance(value, str) else 1, asked_at)
    if isinstance(value, Text):
        return value.spans
    if isinstance(value, Absent):
        raise Unknown(value.name, asked_at, absent=True)
    if isinstance(value, Mapping):
        entries = [(Span(f"{key}: "), *spans_of(item, asked_at)) for key, item in value.items()]
    elif isinstance(value, list | tuple | range):
        entries = [spans_of(item, asked_at) for item in value]
    elif isinstance(value, float):
        return (Span(f"{value:.12g}" if len(repr(value)) > 14 else repr(value)),)
    else:
        return (Span("" if value is None else str(value).lower() if isinstance(value, bool) else str(value)),)
    return tuple(span for entry in entries for span in (Span(", "), *entry))[1:]
