"""What a build is asked for, and what it gives."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from foxprint.checking.check import Choices
from foxprint.model.spilling import Content
from foxprint.outputs.home.imposition import Printing
from foxprint.outputs.selection import Selection

PARTS = ("cards", "rules", "components", "glossary")
EXTRA_PARTS = ("worksheets",)  # printed only when they are named
Progress = Callable[[str, int], AbstractContextManager[Callable[[], None]]]
T = TypeVar("T")


def no_progress(label: str, total: int) -> AbstractContextManager[Callable[[], None]]:
    return nullcontext(lambda: None)


@dataclass(frozen=True)
class Order:
    out: Path = Path("build")
    choices: Choices = field(default_factory=Choices)
    printing: Printing = field(default_factory=Printing)
    selection: Selection = field(default_factory=Selection)
    parts: tuple[str, ...] = PARTS
    progress: Progress = no_progress
    thickness: float | None = None  # of the paper, instead of the deck's
    atlases_url: str = ""  # where a virtual table's atlases will be hosted
    deck_size: int = 0  # cards in each deck that a shop makes; 0 for as many as there are
    draft: bool = False  # print the cards in spite of errors, into a file of their own

    def tracked(self, items: Iterable[T], label: str, total: int) -> Iterator[T]:
        with self.progress(label, total) as advance:
            for item in items:
                yield item
                advance()


@dataclass
class Output:
    """One deck's files, ready to be written."""

    folder: Path
    files: dict[str, Content] = field(default_factory=dict)  # by their path in the folder
    details: dict[str, str] = field(default_factory=dict)  # what a file holds
    outdated: list[str] = field(default_factory=list)  # an earlier build's files, to be removed
    notes: list[str] = field(default_factory=list)  # how to print, and what else the user should know
    is_faulty: bool = False  # a draft of a deck that has errors
