"""Carries a change over to a file that has been edited since."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from foxprint.model.document import Node
from foxprint.model.problem import ContentError
from foxprint.source.files.decoding import decode
from foxprint.source.files.discovery import YAML_SUFFIXES
from foxprint.source.yaml.located_yaml import parse_nodes

_Path = tuple[str | int, ...]


class Overlap(Exception):
    """The change and the later edit touch the same thing."""


class _Hunk(NamedTuple):
    start: int
    end: int
    lines: tuple[str, ...]


def carried_over(path: Path, old: bytes | None, new: bytes | None, now: bytes | None) -> bytes | None:
    """What `now` becomes by the change from `old` to `new`, with all that it has beyond `old`."""
    if now in (old, new):
        return new
    if old is None or now is None or path.suffix.lower() not in YAML_SUFFIXES:
        raise Overlap
    try:
        saved, base = decode(now, path), decode(old, path).text
        if new is None:
            if saved.text != base:
                raise Overlap
            return None
        texts = base, decode(new, path).text, saved.text
        merged = _merged(*(text.removesuffix("\n").split("\n") for text in texts)) + "\n"
        _refuse_mixed_up(*(dict(_values(parse_nodes(text, path)[0], ())) for text in (*texts, merged)))
    except ContentError:
        raise Overlap from None
    return saved.encode(merged)


def _merged(old: list[str], new: list[str], now: list[str]) -> str:
    lines: list[str] = []
    done = 0
    for hunk in sorted({*_hunks(old, new), *_hunks(old, now)}):
        if hunk.start < done:
            raise Overlap
        lines += [*old[done : hunk.start], *hunk.lines]
        done = hunk.end
    return "\n".join([*lines, *old[done:]])


def _hunks(old: list[str], new: list[str]) -> Iterator[_Hunk]:
    from rapidfuzz.distance import Indel  # difflib takes half a minute over 5,000 cards

    numbers = {line: number for number, line in enumerate((*old, *new))}
    steps = Indel.opcodes([numbers[line] for line in old], [numbers[line] for line in new]).as_list()
    for run in (
        list(run) for is_equal, run in groupby(steps, lambda step: step[0] == "equal") if not is_equal
    ):
        start, end, first, last = run[0][1], run[-1][2], run[0][3], run[-1][4]
        if end - start == last - first:  # line by line, so that neighbours don't clash
            pairs = enumerate(zip(old[start:end], new[first:last], strict=True), start)
            yield from (_Hunk(at, at + 1, (line,)) for at, (was, line) in pairs if was != line)
        else:
            yield _Hunk(start, end, tuple(new[first:last]))


def _values(node: Node, path: _Path) -> Iterator[tuple[_Path, str]]:
    """Each text by its key path. An item with an id goes by that, since others may come and go above it."""
    if isinstance(node.value, dict):
        for key, item in node.value.items():
            yield from _values(item, (*path, key))
    elif isinstance(node.value, list):
        seen = set()
        for index, item in enumerate(node.value):
            named = item.value.get("id") if isinstance(item.value, dict) else None
            name = named.value if named and isinstance(named.value, str) else None
            yield from _values(item, (*path, index if name is None or name in seen else name))
            seen.add(name)
    elif node.value:
        yield path, node.value


def _refuse_mixed_up(*versions: dict[_Path, str]) -> None:
    """Lines that merge may still mean something else, as when a card's new line ends up in the one above."""
    for path in set().union(*versions):
        old, new, now, merged = (version.get(path) for version in versions)
        if len({old, new, now}) == 3 or merged != (now if old == new else new):
            raise Overlap
