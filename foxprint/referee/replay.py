"""Judges a file of records, each on its own."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from foxprint.model.contracts.engine import IllegalAction
from foxprint.model.contracts.record import IllegalRecord, Record, Ruling, as_object, judging, quoted

Judge = Callable[[Record], Ruling]


class Verdict(NamedTuple):
    line: int
    legal: bool
    values: Mapping[str, Any]
    sentence: str


def verdicts(text: str, judge: Judge) -> Iterator[Verdict]:
    for line, source in _records(text):
        try:
            with judging(None):
                values, sentence = judge(_record(source))
        except IllegalRecord as error:
            values = {"error": str(error), "at": error.at, **error.within}
            counts = {**error.within, error.unit: error.at}
            place = ", ".join(f"{unit} {index}" for unit, index in counts.items() if index is not None)
            yield Verdict(line, False, values, f"illegal{place and ' at '}{place}: {error}")
        else:
            yield Verdict(line, True, values, f"legal: {sentence}")


def _records(text: str) -> list[tuple[int, str]]:
    """The lines that aren't blank. A file that is one JSON value, laid out over many lines, is one record."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    try:
        _parsed(text)
    except IllegalAction:
        return lines
    return [(number, text) for number, _ in lines[:1]]


def _record(source: str) -> Record:
    if isinstance(value := _parsed(source), list):
        raise IllegalAction("this is a list; write each record as an object like {…}, on a line of its own")
    return as_object(value, "a record")


def _parsed(source: str) -> Any:
    try:
        # Files that were joined keep each part's byte order mark.
        return json.loads(source.lstrip("\ufeff"), object_pairs_hook=_without_doubles)
    except json.JSONDecodeError as error:
        reason = f"{error.msg.removesuffix(' at').lower()} at column {error.colno}"
    except RecursionError:
        reason = "it is nested too deeply"
    except ValueError:
        reason = "a number is too long"
    raise IllegalAction(f"this line is not JSON ({reason}); write each record on one line")


def _without_doubles(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    if len(values) < len(pairs):
        doubled = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise IllegalAction(f"{quoted(doubled)} is given twice, so it is unclear which counts")
    return values
