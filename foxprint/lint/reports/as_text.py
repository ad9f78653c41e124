"""For people: the place, what is wrong, the line itself, and how to mend it."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from click import style

from foxprint.lint.reports import Report
from foxprint.model.problem import CallError, ContentError, Location, Problem
from foxprint.source.files.decoding import read_text

_COLORS = {"error": "red", "warning": "yellow"}
_WIDTH = 100
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e]")


def render(report: Report) -> str:
    lines_of = cache(_lines_of)
    return "".join(f"{line}\n" for problem in report.problems for line in _problem_lines(problem, lines_of))


def printable(text: str) -> str:
    """On one line, and without anything that a terminal would obey."""
    return _CONTROL.sub(" ", text)


def _problem_lines(problem: Problem, lines_of: Callable[[Path], list[str]]) -> Iterator[str]:
    color = _COLORS[problem.severity]
    label = style(f"{problem.severity}[{problem.rule}]", fg=color, bold=True)
    yield f"{style(printable(str(problem.location)), bold=True)}: {label}: {printable(problem.message)}"
    yield from _snippet(problem.location, lines_of(problem.location.file), "^", color)
    for place, message in problem.related:
        yield f"  {style('note', bold=True)}: {printable(f'{place}: {message}')}"
        yield from _snippet(place, lines_of(place.file), "-", "cyan")
    offer = " (--fix does it)" if problem.mend else ""
    yield f"  {style('help', fg='cyan', bold=True)}: {printable(problem.help)}{offer}"
    yield ""


def _snippet(place: Location, lines: list[str], mark: str, color: str) -> Iterator[str]:
    if not 0 < place.line <= len(lines) or place[1:] == (1, 1, 0, 0):  # that is the file as a whole
        return
    line, start = printable(lines[place.line - 1]).rstrip(), place.column - 1
    end = place.end_column - 1 if place.end_line == place.line else len(line) if place.end_line else start
    if start > _WIDTH - 20:
        cut = start - 20
        line, start, end = "…" + line[cut + 1 :], start - cut, end - cut
    if len(line) > _WIDTH:
        line = line[: _WIDTH - 1] + "…"
    gutter = f"{place.line:>5}"
    marks = style(mark * max(_cells(line[start:end]), 1), fg=color, bold=True)
    yield f"{style(f'{gutter} |', dim=True)} {line}"
    yield f"{style(' ' * len(gutter) + ' |', dim=True)} {' ' * _cells(line[:start])}{marks}"


def _cells(text: str) -> int:
    """How many columns of a terminal it takes."""
    visible = (character for character in text if not unicodedata.combining(character))
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in visible)


def _lines_of(file: Path) -> list[str]:
    try:
        return read_text(file).text.split("\n") if file.is_file() else []  # a link may lead to a pipe
    except (CallError, ContentError):
        return []
