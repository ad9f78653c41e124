"""Tells which item of a changed list was which, so that comments can follow their items."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from foxprint.model.document import strings_in
from foxprint.source.yaml.yaml_text import as_typed


def origins(old: Sequence[Any], new: Sequence[Any]) -> list[int | None]:
    """For each new item its old index: of an equal one, one with the same first text, or one left over."""
    old, new = as_typed(list(old)), as_typed(list(new))
    found: list[int | None] = [None] * len(new)
    free = dict.fromkeys(range(len(old)))
    for likeness in (repr, lambda item: next(strings_in(item), ""), lambda item: ""):
        marks = {index: likeness(old[index]) for index in free}
        for in_place in (True, False):
            for index in (index for index, origin in enumerate(found) if origin is None):
                mark, candidates = likeness(new[index]), [index] if in_place else free
                origin = next((each for each in candidates if each in free and marks[each] == mark), None)
                if origin is not None:
                    found[index] = origin
                    del free[origin]
    return found


def staying(indexes: Sequence[int]) -> set[int]:
    """The most of these that are in rising order already, so that the fewest have to move."""
    tails: list[int] = []
    earlier: dict[int, int | None] = {}
    for index in indexes:
        length = bisect_left(tails, index)
        earlier[index] = tails[length - 1] if length else None
        tails[length : length + 1] = [index]
    found, last = set(), tails[-1] if tails else None
    while last is not None:
        found.add(last)
        last = earlier[last]
    return found
