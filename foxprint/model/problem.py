"""What is wrong, where, and how to mend it."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

Severity = Literal["error", "warning"]


class Location(NamedTuple):
    """A stretch of a file. Lines and columns count from 1; the end is exclusive, and 0 where unknown."""

    file: Path
    line: int = 1
    column: int = 1
    end_line: int = 0
    end_column: int = 0

    def __str__(self) -> str:
        return f"{shown_path(self.file)}:{self.line}:{self.column}"

    def holds(self, inner: "Location") -> bool:
        """Whether `inner` starts in this stretch."""
        return self.file == inner.file and self[1:3] <= inner[1:3] < self[3:]


class Related(NamedTuple):
    location: Location
    message: str


@dataclass(frozen=True, slots=True)
class Problem:
    location: Location
    rule: str
    message: str
    help: str
    severity: Severity = "error"
    related: tuple[Related, ...] = ()
    card: str = ""  # the id of the card that it concerns, if any
    # A safe fix of the text there. No lambda, since it may come from another process.
    mend: Callable[[str], str] | None = field(default=None, compare=False)


class ContentError(Exception):
    """The content has faults that stop the work: exit 1."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(f"{problem.location}: {problem.message}" for problem in problems))
        self.problems = problems

    def __reduce__(self) -> tuple[type, tuple[Problem, ...]]:
        return ContentError, self.problems


class CallError(Exception):
    """A wrong call, or a file that can't be opened or written: exit 2."""


class _Graded(Protocol):
    @property
    def severity(self) -> Severity: ...


def has_errors(problems: Iterable[_Graded]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def own_fault(error: BaseException) -> str:
    """What is said of an error that no deck and no call should be able to cause."""
    return f"a fault in foxprint itself ({type(error).__name__}: {error})"


def shown_path(path: Path) -> str:
    """The path as messages give it: relative to the working directory, with `/`."""
    try:
        return Path(os.path.relpath(path)).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()
