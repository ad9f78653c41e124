"""Problems written out for people and for programs. Each module has a `render` of the same shape."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from foxprint.model.contracts.rule import Rule
from foxprint.model.problem import Problem

FORMATS = ("text", "json", "github", "sarif", "junit")


class Report(NamedTuple):
    problems: Sequence[Problem]
    files: Sequence[Path] = ()  # all that were checked
    rules: Sequence[Rule] = ()
    strict: bool = False

    def fails(self, problem: Problem) -> bool:
        return self.strict or problem.severity == "error"


def render(report: Report, format_name: str) -> str:
    return str(import_module(f"{__name__}.as_{format_name}").render(report))
