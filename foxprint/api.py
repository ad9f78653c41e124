"""The public Python API. These names keep working in every later release; all other modules may change."""

from os import PathLike, fspath
from pathlib import Path

from foxprint.checking.check import check
from foxprint.model.problem import CallError, ContentError, Problem
from foxprint.outputs.build import build
from foxprint.outputs.order import Order
from foxprint.source.files.discovery import find_deck

__all__ = ["CallError", "ContentError", "Problem", "build_deck", "lint_deck"]


def lint_deck(deck: str | PathLike[str]) -> list[Problem]:
    """The errors and warnings of a deck, given as its folder, a file in it, or a bundled deck's name."""
    try:
        return check(find_deck(fspath(deck))).problems
    except ContentError as error:
        return list(error.problems)


def build_deck(deck: str | PathLike[str], out: str | PathLike[str] = "build") -> list[Path]:
    """Does what `foxprint build DECK --out OUT` does, and returns the files written."""
    outputs = build([find_deck(fspath(deck))], Order(Path(out)), lambda warnings: None)
    return [output.folder / name for output in outputs for name in output.files]
