"""Adds and removes entries between `[ ]` or `{ }`, with their commas."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from foxprint.model.document import Node
from foxprint.source.yaml.splicing import Splice
from foxprint.source.yaml.yaml_places import Places

_REST_OF_LINE = re.compile(r"[ \t]*,?[ \t]*(#.*)?$", re.MULTILINE)


class Added(NamedTuple):
    text: str
    comments: Sequence[str] = ()


def trailing_comment(places: Places, start: int, end: int) -> re.Match[str] | None:
    """The rest of the line, if the entry has its lines to itself; the comment is its first group."""
    return _REST_OF_LINE.match(places.text, end) if places.starts_line(start) else None


def rearranged(
    places: Places,
    node: Node,
    spans: Sequence[tuple[int, int]],
    gone: Mapping[int, Sequence[str] | None],
    added: Mapping[int, Sequence[Added]],
) -> Iterator[Splice]:
    """`gone` has the comments that each leaves behind, None if it takes them along. `added` follow an entry.

    Those under -1 come first.
    """
    text, opening = places.text, places.opening(node)
    is_tall = bool(spans) and places.starts_line(spans[0][0])
    line = text[places.line_start(opening) : opening]
    margin = "\n" + " " * (places.column(spans[0][0]) if is_tall else len(line) - len(line.lstrip(" -")) + 2)
    kept = [index for index in range(len(spans)) if index not in gone]
    commas = [at if text.startswith(",", at := places.next_token(end)) else None for _, end in spans]
    ends_in_comma = bool(commas) and commas[-1] is not None

    def listed(entries: Sequence[Added], space: str) -> str:
        return ",".join(
            (margin if is_tall or comments else " " if number else space) + margin.join([*comments, entry])
            for number, (entry, comments) in enumerate(entries)
        )

    if first := added.get(-1):
        rest = _REST_OF_LINE.match(text, opening + 1)
        at = rest.end() if rest else opening + 1
        yield at, at, listed(first, "") + (("," if rest else ", ") if kept else "")
    for index, ((start, end), comma) in enumerate(zip(spans, commas, strict=True)):
        if index in gone:
            yield from _removed(places, start, end, comma, gone[index], margin)
            continue
        needs_comma = index != kept[-1] or ends_in_comma
        rest = _REST_OF_LINE.match(text, end) if comma is None or comma < places.line_end(end) else None
        if (more := added.get(index)) and rest and is_tall:
            yield end, end, "," * (comma is None)
            yield rest.end(), rest.end(), listed(more, " ") + "," * needs_comma
            continue
        if more:
            yield end, end, "," + listed(more, " ")
        if comma is not None and not needs_comma:
            is_idle = kept[-1] + 1 < len(spans) and text[comma + 1 : spans[index + 1][0]] == " "
            yield comma, comma + 1 + is_idle, ""


def _removed(
    places: Places, start: int, end: int, comma: int | None, left: Sequence[str] | None, margin: str
) -> Iterator[Splice]:
    text = places.text
    rest = trailing_comment(places, start, end)
    if rest and not (left is not None and (left or rest[1])):
        start, end = places.line_start(start) - 1, rest.end()
    elif comma == end:
        end += 1 + text.startswith(" ", end + 1)
    yield start, end, "".join(f" {comment}{margin}" for comment in left or ())
    if comma is not None and comma >= end:
        yield comma, comma + 1, ""
