"""Places in a file's text as offsets, and replacing what lies between them."""

from collections.abc import Iterable
from itertools import accumulate

from foxprint.model.problem import Location

Splice = tuple[int, int, str]  # a start, an end and the new text


class Offsets:
    def __init__(self, text: str) -> None:
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def start(self, location: Location) -> int:
        return self._line_starts[location.line - 1] + location.column - 1

    def end(self, location: Location) -> int:
        return self._line_starts[min(location.end_line, len(self._line_starts)) - 1] + location.end_column - 1


def spliced(text: str, splices: Iterable[Splice]) -> str:
    """Splices at one place keep their order."""
    parts, done = [], 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        parts += [text[done:start], new]
        done = max(done, end)
    return "".join([*parts, text[done:]])
