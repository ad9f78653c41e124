"""Judges recorded play, each record on its own."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from foxprint import bundled
from foxprint.games import GAMES
from foxprint.model.contracts.engine import IllegalAction
from foxprint.model.contracts.record import (
    IllegalRecord,
    Record,
    Ruling,
    as_object,
    judging,
    quoted,
    wrong_value,
)
from foxprint.model.problem import ContentError
from foxprint.referee.decks import playable
from foxprint.source.files.decoding import decode

Judge = Callable[[Record], Ruling]
_LONGEST = 2**20  # characters of one record; as Python's values they take thirty times that
_FILLED_LINE = re.compile(r"\S.*")


class Judged(NamedTuple):
    line: int
    legal: bool
    values: Mapping[str, Any]
    sentence: str


def replay(content: bytes, path: Path, folder: Path | None) -> Iterator[Judged]:
    """Judges by this deck, or else by the bundled deck of each record's game."""
    try:
        text = decode(content, path).text
    except ContentError:  # one garbled line must not stop the others
        text = content.decode("utf-8", "replace")
    given = _judge_of(folder) if folder else None
    bundled_judge = cache(lambda game: _judge_of(bundled.DECKS / game))
    known = [name for name, game in GAMES.items() if game.referee]

    def judge(record: Record) -> Ruling:
        stated = record.get("game", given and given[0])
        if stated not in known:
            raise wrong_value(stated, "`game`", " or ".join(f'"{name}"' for name in known))
        game, by_the_rules = given or bundled_judge(stated)
        if stated != game:
            raise IllegalAction(f"this is a record of {stated}, but --deck names a {game} deck")
        return by_the_rules(record)

    return _judged(text, judge)


def _judge_of(folder: Path) -> tuple[str, Judge]:
    deck, referee = playable(folder, lambda rule: rule.mandatory)
    return deck.game, referee.judge(deck)


def _judged(text: str, judge: Judge) -> Iterator[Judged]:
    for line, source in _records(text):
        try:
            with judging(None):
                values, sentence = judge(_record(source))
        except IllegalRecord as error:
            values = {"error": str(error), "at": error.at, **error.within}
            counts = {**error.within, error.unit: error.at}
            place = ", ".join(f"{unit} {index}" for unit, index in counts.items() if index is not None)
            yield Judged(line, False, values, f"illegal{place and ' at '}{place}: {error}")
        else:
            yield Judged(line, True, values, f"legal: {sentence}")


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
