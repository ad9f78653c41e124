"""Reading the values of a recorded game, whatever a file holds in their place."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from foxprint.model.contracts.engine import IllegalAction
from foxprint.model.wording import shortened

Record = Mapping[str, Any]


class Ruling(NamedTuple):
    """The result of a legal record."""

    values: Mapping[str, Any]
    sentence: str


class IllegalRecord(Exception):
    def __init__(self, message: str, at: int | None = None, unit: str = "move") -> None:
        super().__init__(message)
        self.at, self.unit = at, unit
        self.within: dict[str, int | None] = {}  # the part of the record that `at` counts in


@contextmanager
def judging(at: int | None, unit: str = "move") -> Iterator[None]:
    """Lays an illegal action at this move or turn; None stands for all that comes before play."""
    try:
        yield
    except IllegalAction as error:
        raise IllegalRecord(str(error), at, unit) from None


def quoted(value: Any) -> str:
    """The value as JSON writes it, short and with nothing that a terminal would act on."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = shortened(json.dumps(value, ensure_ascii=False))
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def wrong_value(value: Any, name: str, wanted: str) -> IllegalAction:
    if value is None:
        return IllegalAction(f"{name} is missing: give {wanted}")
    return IllegalAction(f"{name} must be {wanted}, not {quoted(value)}")


def as_whole_number(value: Any, name: str) -> int:
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise wrong_value(value, name, "a whole number")


def as_list(value: Any, name: str) -> list[Any]:
    if isinstance(value, list):
        return value
    raise wrong_value(value, name, "a list like […]")


def as_object(value: Any, name: str) -> Record:
    if isinstance(value, dict):
        return value
    raise wrong_value(value, name, "an object like {…}")


def standing(scores: tuple[int, ...], winners: tuple[int, ...]) -> str:
    """Who won, for a ruling's sentence."""
    if not winners:
        return "the game is still open"
    if len(winners) == 1:
        return f"player {winners[0]} wins with {scores[winners[0]]}"
    return f"players {', '.join(map(str, winners[:-1]))} and {winners[-1]} share the win"
