"""A deck and its cards."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

from foxprint.model.document import Document, KeyPath
from foxprint.model.problem import Location
from foxprint.model.text import Text, plain_text
from foxprint.model.units import Size, card_size, size_name


class Content(Protocol):
    """What a card holds in its game's own terms."""

    def prose(self, deck: "Deck") -> Iterable[tuple[str, Text]]:
        """Each text that players read, after the code of its language."""


class Card(NamedTuple):
    id: str  # empty on a damaged card that has none
    source: Document  # the card's entry in its file
    category: str = ""
    content: Content | None = None
    fields: Mapping[str, Any] = MappingProxyType({})
    copies: int = 1
    damaged: bool = False  # its fault is reported already; it holds what could be read and is not typeset
    size: Size | None = None  # its own, instead of the deck's

    @property
    def size_name(self) -> str:
        """Empty if it has the deck's size."""
        return size_name(self.size) if self.size else ""

    @property
    def location(self) -> Location:
        parts = self.source.node.value
        return parts["id"].location if isinstance(parts, dict) and "id" in parts else self.source.location


class CardFile(NamedTuple):
    document: Document
    damaged: frozenset[int]  # the indexes of the cards that the schema refused


@dataclass(frozen=True, eq=False)
class Deck:
    folder: Path
    file: Path  # its deck.yaml
    settings: Document  # deck.yaml over its base's over the game's defaults; always valid
    cards: tuple[Card, ...]  # its own
    card_files: tuple[CardFile, ...] = ()
    base: "Deck | None" = None
    inherited: tuple[Card, ...] = ()  # an expansion's base cards
    # What could not be read: "cards", or keys like "ranks" and "rules.scoring", which then hold
    # inherited values. Rules that need one of them stay quiet.
    damaged: frozenset[str] = frozenset()
    declared_fields: tuple[str, ...] = ()  # those that a custom deck's schema names
    # By their names: `types`, `required`, and perhaps `title`, `description` and `enum`.
    described_fields: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    examples: tuple[Card, ...] = ()  # the cards that `new` started it with; read only where they matter
    # A field's name and a value, to the value as a custom deck's schema would read it from a card file.
    read_field: Callable[[str, Any], Any] | None = None
    content_language: str = ""  # the cards' own, in a game that tells it from the instructions'
    unsaved: Mapping[Path, str] = field(default_factory=dict)  # the texts that stood in for files

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def game(self) -> str:
        return str(self.settings.data["game"])

    @property
    def language(self) -> str:
        return str(self.settings.data["language"])

    @property
    def size(self) -> Size:
        return card_size(self.settings.data["size"])

    @property
    def lineage(self) -> tuple["Deck", ...]:
        """This deck, its base, that one's base, and so on."""
        return (self, *self.base.lineage) if self.base else (self,)

    def layout_name(self, card: Card, key: str) -> Text:
        """The card's own `layout` or `back`, or else the deck's."""
        named = card.source.get(key) or self.settings[key]
        return plain_text(str(named.data), named.location)

    def states(self, *path: str | int) -> bool:
        """Whether this deck's own deck.yaml gives the value."""
        part = self.settings.get(*path)
        return part is not None and part.location.file == self.file

    def blame(self, *paths: KeyPath) -> Location:
        """The first of these values that this deck.yaml gives itself, or else its top."""
        return next((self.settings.at(*path) for path in paths if self.states(*path)), Location(self.file))
