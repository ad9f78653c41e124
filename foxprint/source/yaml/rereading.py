"""Parses only the part of a long list in which a text differs from an earlier one."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from operator import eq
from typing import NamedTuple

from foxprint.model.document import Node
from foxprint.model.problem import ContentError, Location
from foxprint.source.yaml.located_yaml import parse_nodes

_ANCHOR = re.compile(r"&(?<![\w&]&)\S")
_DASH = re.compile(" *- +")


class Reread(NamedTuple):
    """`root` is the file with only these items in its list. They replace those from `start` to `stop`."""

    root: Node
    start: int
    stop: int
    whole: Node


def reread(text: str, earlier: str, root: Node, key: str) -> Reread | None:
    """`root` is the earlier text's, which had no fault. None where only the whole text can tell."""
    if not (items := _last_list(root, key)) or _ANCHOR.search(text) or _ANCHOR.search(earlier):
        return None
    lines, old = text.split("\n"), earlier.split("\n")
    first = _first_difference(lines, old)
    head = items[0].location.line - 1
    if first < head:
        return None
    # An item ends where the next one starts, so the one before the change is read again too.
    start = max(bisect_right(items, first, key=_line) - 1, 0)
    witness = len(items)  # the first item that is unchanged and in its old place
    if len(lines) == len(old):
        witness = bisect_right(items, len(old) - _first_difference(lines[::-1], old[::-1]), key=_line)
    if witness >= len(items) - 1:
        witness = len(items)
    bounds = [items[0], items[start], *items[witness : witness + 2]]
    if not all(_DASH.fullmatch(old[_line(each) - 1], 0, each.location.column - 1) for each in bounds):
        return None
    begin, end = _line(items[start]) - 1, _line(bounds[-1]) - 1 if items[witness:] else len(lines)
    try:
        part, problems = parse_nodes(
            "\n".join([*lines[:head], *[""] * (begin - head), *lines[begin:end]]), root.location.file
        )
    except ContentError:
        return None
    if problems or not (found := _last_list(part, key)):
        return None
    opening, closing = (root if start else part), part
    if items[witness:]:
        # That it is read as before shows that the change has left no quote or bracket open.
        if len(found) < 2 or found[-1].location[:3] != items[witness].location[:3]:
            return None
        found, closing = found[:-1], root
    place = _child(opening, key).location[:3] + _child(closing, key).location[3:]
    whole = Node([*items[:start], *found, *items[witness:]], Location(*place))
    return Reread(
        _with_child(part, key, Node(found, whole.location)), start, witness, _with_child(closing, key, whole)
    )


def _last_list(root: Node, key: str) -> list[Node]:
    """The items under the key, if nothing follows them."""
    keys = root.keys or {}
    items = _child(root, key).value if key in keys and keys[key] == max(keys.values()) else None
    return items if isinstance(items, list) else []


def _child(root: Node, key: str) -> Node:
    assert isinstance(root.value, dict)
    children: dict[str, Node] = root.value
    return children[key]


def _with_child(root: Node, key: str, child: Node) -> Node:
    assert isinstance(root.value, dict)
    return root._replace(value={**root.value, key: child})


def _line(node: Node) -> int:
    return node.location.line


def _first_difference(lines: Sequence[str], others: Sequence[str]) -> int:
    return [*map(eq, lines, others), False].index(False)
