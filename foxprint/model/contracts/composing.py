"""What `compose` needs from a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from foxprint.model.contracts.authoring import Draft
from foxprint.model.contracts.sheet import Cell, CellFault, Row
from foxprint.model.deck import Deck
from foxprint.model.document import KeyPath

TEXT, MEANING = "text", "meaning"  # the keys of a list's row
HEADING = "heading"  # and of the heading that it stands under


class Doubt(NamedTuple):
    """Something on a composed card that its author should read over."""

    card: str
    path: KeyPath  # in the card's entry
    text: str
    reason: str


class Composition(NamedTuple):
    drafts: list[Draft]
    settings: Mapping[KeyPath, Any]  # what deck.yaml needs, for the game to play well
    faults: list[CellFault]
    doubts: list[Doubt]
    remarks: list[str]


class Composer(NamedTuple):
    typed: Callable[[Cell], str]  # a cell as one line, with its formatting as marks
    is_known: Callable[[str, str], bool]  # for a language's code and a text: whether that is a known phrase
    explains: Callable[[str, str, str], bool]  # for a code, a phrase and a line: whether that is its meaning
    # The deck, the list's rows, and the categories to use; none for all.
    compose: Callable[[Deck, Sequence[Row], Sequence[str]], Composition]
