"""What a game puts on its rule sheets and into its glossary."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from foxprint.model.deck import Card, Deck
from foxprint.model.text import Text
from foxprint.model.translation import Translator


class Entry(NamedTuple):
    term: Text
    meaning: Text | None
    card: Text  # as the card's front shows its id


def _no_entries(deck: Deck, cards: Sequence[Card]) -> list[Entry]:
    return []


class Leaflets(NamedTuple):
    # What the templates see. In a mapping named `look`, `color` names a colour and `art` a picture.
    values: Callable[[Deck, Translator], dict[str, Any]]
    sheets: Mapping[str, Path] = MappingProxyType({})  # the game's own templates, by language
    # For a deck and a sheet's language: cards that the sheet may picture, and whether it is printed unasked.
    examples: Callable[[Deck, str], Sequence[Card]] = lambda deck, language: ()
    is_wanted: Callable[[Deck, str], bool] = lambda deck, language: True
    entries: Callable[[Deck, Sequence[Card]], list[Entry]] = _no_entries  # none, no glossary
    # Laid over `values` only when a sheet is read, since they take long and hold no text of the deck's.
    costly_values: Callable[[Deck, Translator], dict[str, Any]] = lambda deck, translate: {}
    practised: Callable[[Deck, Sequence[Card]], list[Entry]] = _no_entries  # none, no worksheets
    color: str = "night"
    tint: str = ""  # by default a pale version of the colour
    pattern: str = ""  # tiles the masthead
    emblem: str = ""  # on the glossary
