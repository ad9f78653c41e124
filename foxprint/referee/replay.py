"""Judges a file of records, each on its own."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from foxprint.model.contracts.engine import IllegalAction
from foxprint.model.contracts.record import IllegalRecord, Record, Ruling, as_object, judging, quoted

Judge = Callable[[Record], Ruling]
_LONGEST = 2**20  # characters of one record; as Python's values they take thirty times that
_FILLED_LINE = re.compile(r"\S.*")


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


def _records(text: str) -> Iterator[tuple[int, str]]:
    """The lines that aren't blank. A file that is one JSON value, laid out over many lines, is one record."""
    number, position = 1, 0
    for index, line in enumerate(_FILLED_LINE.finditer(text)):
        number, position = number + text.count("\n", position, line.start()), line.start()
        if not index and _is_one_value(text, position):
            yield number, text[: _LONGEST + 1]
            return
        start = text.rfind("\n", 0, position) + 1
        yield number, text[start : min(line.end(), start + _LONGEST + 1)]


def _is_one_value(text: str, start: int) -> bool:
    if len(text) > _LONGEST:
        return text.startswith(("{\n", "[\n"), start)
    try:
        _parsed(text)
    except IllegalAction:
        return False
    return True


def _record(source: str) -> Record:
    if isinstance(value := _parsed(source), list):
        raise IllegalAction("this is a list; write each record as an object like {…}, on a line of its own")
    return as_object(value, "a record")


def _parsed(source: str) -> Any:
    if len(source) > _LONGEST:
        raise IllegalAction(f"this record passes the limit of {_LONGEST >> 20} MB; write one on each line")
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
