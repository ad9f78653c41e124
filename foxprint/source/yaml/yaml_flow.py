"""Adds and removes entries between `[ ]` or `{ }`, with their commas and comments."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from foxprint.model.document import Node
from foxprint.source.yaml.located_yaml import parse_nodes
from foxprint.source.yaml.splicing import Splice
from foxprint.source.yaml.yaml_places import Places
from foxprint.source.yaml.yaml_text import inline

_REST_OF_LINE = re.compile(r"[ \t]*,?[ \t]*(#.*)?$", re.MULTILINE)


class Added(NamedTuple):
    lines: Sequence[str]
    above: Sequence[str] = ()  # comments
    beside: str = ""  # the comment on its last line, which must follow its comma


def bracketed(lines: Sequence[str], value: Any) -> Added:
    """A block list's item as an entry between brackets, with a line's end wherever a comment needs one."""
    text = "\n".join(lines)
    if "#" not in text:
        return Added([inline(value, flow=True)])
    items: Any = parse_nodes(text, Path())[0].value
    places, out, line = Places(text), [""], 0
    comments = deque(
        (text.count("\n", 0, each.start()) + 1, each[0]) for each in places.comments(items[0], 0, len(text))
    )
    above = []
    while comments and comments[0][0] < items[0].location.line:
        above.append(comments.popleft()[1])
    for token, at in _tokens(items[0], value):
        while comments and comments[0][0] < at:
            comment = comments.popleft()[1]
            out[-1] = out[-1] + comment if out[-1].isspace() else f"{out[-1].rstrip()} {comment}"
            out.append("  ")
        out[-1], line = out[-1] + token, at or line
    beside = comments.popleft()[1] if comments and comments[0][0] <= line else ""
    return Added(out, [*above, *(comment for _, comment in comments)], beside)


def _tokens(node: Node, value: Any) -> Iterator[tuple[str, int]]:
    """Each with the line that it stood on; 0 for punctuation."""
    if isinstance(node.value, str) or not node.value:
        yield inline(value, flow=True), node.location.line
        return
    yield "[" if isinstance(node.value, list) else "{", 0
    children: Any = node.value
    for number, key in enumerate(node.keys or range(len(children))):
        yield ", " if number else "", 0
        if node.keys and isinstance(key, str):
            yield f"{inline(key, flow=True)}: ", node.keys[key].line
        yield from _tokens(children[key], value[key])
    yield "]" if isinstance(node.value, list) else "}", 0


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

    def listed(entries: Sequence[Added], space: str, last_comma: bool, ends_line: bool) -> str:
        parts = []
        for number, (lines, above, beside) in enumerate(entries, 1):
            comma = "," * (last_comma or number < len(entries))
            parts += [margin if is_tall or above else space, margin.join([*above, *lines]), comma]
            parts += [f" {beside}"] if beside else []
            space = margin if beside else " "
        return "".join(parts) + margin * (space == margin and not ends_line)

    if first := added.get(-1):
        rest = _REST_OF_LINE.match(text, opening + 1)
        at = rest.end() if rest else opening + 1
        yield (
            at,
            at,
            listed(first, margin if rest else "", bool(kept), bool(rest and is_tall))
            + " " * bool(kept and not rest),
        )
    for index, ((start, end), comma) in enumerate(zip(spans, commas, strict=True)):
        if index in gone:
            yield from _removed(places, start, end, comma, gone[index], margin)
            continue
        needs_comma = index != kept[-1] or ends_in_comma
        rest = _REST_OF_LINE.match(text, end) if comma is None or comma < places.line_end(end) else None
        if (more := added.get(index)) and rest and is_tall:
            yield end, end, "," * (comma is None)
            yield rest.end(), rest.end(), listed(more, " ", needs_comma, True)
            continue
        if more:
            yield end, end, "," + listed(more, " ", False, False)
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
