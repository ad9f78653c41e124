"""The values that templates read, and how they become text."""

from collections.abc import Mapping
from typing import Any

from foxprint.model.field_values import ByLanguage, as_truth
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.text import Span, Text
from foxprint.typeset.budget import spend

Scope = Mapping[str, Any]
HOLE = "\0"  # where a value goes; no reader lets a NUL through
PRINTED = "\0printed"  # in a card's scope: the names that its layouts print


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
        self.known = [str(key) for key in among if key != PRINTED] if isinstance(among, Mapping) else []


def says_no(value: Any, name: str, printed: frozenset[str] | None) -> bool:
    """`no` or `FALSE` switches off, but not in a field that prints: there it is an answer."""
    return printed is not None and name not in printed and as_truth(value) is False


def template_fault(location: Location, message: str, help: str) -> ContentError:
    return ContentError(Problem(location, "template", message, help))


def spans_of(value: Any, asked_at: Location) -> tuple[Span, ...]:
    spend(1 + len(value) // 10 if isinstance(value, str) else 1, asked_at)
    if isinstance(value, Text):
        return value.spans
    if isinstance(value, Absent):
        raise Unknown(value.name, asked_at, absent=True)
    if isinstance(value, ByLanguage):
        return spans_of(value.chosen(), asked_at)
    if isinstance(value, Mapping):
        entries = [(Span(f"{key}: "), *spans_of(item, asked_at)) for key, item in value.items()]
    elif isinstance(value, list | tuple | range):
        entries = [spans_of(item, asked_at) for item in value]
    elif isinstance(value, float):
        return (Span(f"{value:.12g}" if len(repr(value)) > 14 else repr(value)),)
    else:
        return (Span("" if value is None else str(value).lower() if isinstance(value, bool) else str(value)),)
    return tuple(span for entry in entries for span in (Span(", "), *entry))[1:]
