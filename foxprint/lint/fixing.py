"""Makes the safe fixes in a file's text. Only the faulty values change, and each change is read back."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from foxprint.model.document import Node
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.source.yaml.located_yaml import parse_nodes
from foxprint.source.yaml.splicing import Offsets, spliced

Mend = Callable[[str], str]


class _Edit(NamedTuple):
    place: Location
    start: int
    end: int
    typed: str
    value: str  # what YAML must read there afterwards


def mended_source(source: str, path: Path, problems: Iterable[Problem]) -> str:
    mends: dict[Location, list[Mend]] = defaultdict(list)
    for problem in problems:
        if problem.mend:
            mends[problem.location].append(problem.mend)
    scalars = list(_scalars(parse_nodes(source, path)[0]))
    offsets = Offsets(source)
    edits = {}
    for node in scalars:
        if its_mends := mends.get(place := node.location):
            start, end = offsets.start(place), offsets.end(place)
            typed = _mended_scalar(source[start:end], its_mends)
            if typed != source[start:end]:
                edits[start] = _Edit(place, start, end, typed, _mended(str(node.value), its_mends))
    return _applied(source, _sound([edits[start] for start in sorted(edits)], source, scalars))


def _sound(edits: list[_Edit], source: str, scalars: Sequence[Node]) -> list[_Edit]:
    """Those after which the file reads as before, but for the mended values."""
    if not edits or _reads_as_meant(edits, source, scalars):
        return edits
    half = len(edits) // 2
    return _sound(edits[:half], source, scalars) + _sound(edits[half:], source, scalars) if half else []


def _reads_as_meant(edits: list[_Edit], source: str, scalars: Sequence[Node]) -> bool:
    # By identity, which an alias shares with its anchor.
    places = {edit.place: edit.value for edit in edits}
    meant = {id(node.value): places[node.location] for node in scalars if node.location in places}
    try:
        after = _scalars(parse_nodes(_applied(source, edits), edits[0].place.file)[0])
    except ContentError:
        return False
    return [node.value for node in after] == [meant.get(id(node.value), node.value) for node in scalars]


def _applied(source: str, edits: Iterable[_Edit]) -> str:
    return spliced(source, ((edit.start, edit.end, edit.typed) for edit in edits))


def _mended_scalar(typed: str, mends: Sequence[Mend]) -> str:
    """Keeps the scalar's style: its anchor, its quotes, or a block's first line."""
    if properties := re.match(r"[&!]\S*\s+", typed):
        return properties[0] + _mended_scalar(typed[properties.end() :], mends)
    if typed.startswith(("|", ">")):
        header, newline, block = typed.partition("\n")
        return header + newline + _mended(block, mends)
    if typed.startswith(("'", '"')):
        quote = typed[0]
        escaped = "''" if quote == "'" else '\\"'
        return quote + _mended(typed[1:-1].replace(escaped, quote), mends).replace(quote, escaped) + quote
    return _mended(typed, mends)


def _mended(text: str, mends: Sequence[Mend]) -> str:
    for mend in mends:
        text = mend(text)
    return text


def _scalars(node: Node) -> Iterator[Node]:
    if isinstance(node.value, str):
        yield node
    else:
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _scalars(child)
