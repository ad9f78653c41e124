"""The formatting inside a cell as a field's marks."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from foxprint.model.contracts.sheet import Cell
from foxprint.model.text import Span, merged, rich_spans


class Marked(NamedTuple):
    text: str
    loss: str = ""  # how it will look other than in the cell


def marked(cell: Cell) -> Marked:
    """The cell's text, with marks for the parts that are bold, italic or underlined in it."""
    runs = _runs(cell.spans)
    if len(runs) < 2:
        return Marked(cell.text)
    if _reads_back(runs):
        return Marked(_with_marks(runs))
    words = [_runs(word) for _, word in groupby(_letters(runs), key=lambda letter: letter.text.isspace())]
    runs = _runs(run for word in words for run in (word if _reads_back(word) else [_in_one_style(word)]))
    if _reads_back(runs):
        return Marked(
            _with_marks(runs), "only a part of a word is formatted, so the whole word prints that way"
        )
    return Marked(cell.text, "the cell's formatting can't be written as marks, so it prints plain")


def _runs(spans: Iterable[Span]) -> list[Span]:
    return list(merged(spans))


def _letters(spans: Iterable[Span]) -> list[Span]:
    return [span._replace(text=letter) for span in spans for letter in span.text]


def _in_one_style(runs: Sequence[Span]) -> Span:
    texts, *styles = zip(*runs, strict=True)
    return Span("".join(texts), *map(any, styles))


def _with_marks(runs: Iterable[Span]) -> str:
    return "".join(re.sub(r"\S(?:.*\S)?", _marker(run), run.text) for run in runs).strip()


def _marker(run: Span) -> str:
    marks = "*" * (2 * run.bold + run.italic) + "_" * run.underline
    return marks + r"\g<0>" + marks[::-1]


def _reads_back(runs: Sequence[Span]) -> bool:
    """Where it doesn't, as inside a word, the marks themselves would print."""
    meant = (span for run in runs for span in rich_spans(run.text, run))
    return _inked(rich_spans(_with_marks(runs))) == _inked(meant)


def _inked(spans: Iterable[Span]) -> list[Span]:
    return [letter for letter in _letters(spans) if not letter.text.isspace()]
