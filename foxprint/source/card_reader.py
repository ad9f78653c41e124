"""Reads card files. One that it has read before is read again only where it has changed."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from foxprint.model.contracts.game import Game
from foxprint.model.deck import Card, CardFile
from foxprint.model.document import Document, Fault, Node
from foxprint.model.problem import Location, Problem
from foxprint.model.units import card_size
from foxprint.source.schema.schemas import bundled_schema
from foxprint.source.yaml.located_yaml import is_empty, parse_nodes

if TYPE_CHECKING:
    from foxprint.source.schema.field_schemas import FieldSchema

_VERSIONS = 2  # of each file: an editor goes back and forth between the saved text and its own


class ReadFile(NamedTuple):
    text: str
    remarks: list[Problem]  # the parser's
    document: Document | None = None  # None for an empty file
    faults: tuple[Fault, ...] = ()
    cards: tuple[Card, ...] = ()

    @property
    def file(self) -> CardFile | None:
        return _card_file(self.document, self.faults) if self.document else None

    @property
    def problems(self) -> list[Problem]:
        return [*self.remarks, *(fault.problem for fault in self.faults)]

    @property
    def is_damaged(self) -> bool:
        """As a whole, and not just in some cards."""
        return any(len(fault.path) < 2 for fault in self.faults)


class CardReader:
    """For one deck's files. An unchanged card in its old place stays the very same object."""

    def __init__(self, game: Game, fields: "FieldSchema | None") -> None:
        self._game, self._fields = game, fields
        self._read: dict[Path, list[ReadFile]] = {}

    def suits(self, game: Game, fields: "FieldSchema | None") -> bool:
        return game is self._game and (fields and fields.nodes) == (self._fields and self._fields.nodes)

    def read(self, text: str, path: Path, settings: Document) -> ReadFile:
        """Raises a ContentError if the text is no YAML."""
        known = self._read.get(path, [])
        found = next((each for each in known if each.text == text), None)
        if not found and known:
            lines = text.count("\n")
            found = self._again(text, min(known, key=lambda each: each.text.count("\n") != lines), settings)
        found = found or self._judged(text, *parse_nodes(text, path), settings)
        self._read[path] = [found, *(each for each in known if each is not found)][:_VERSIONS]
        return found

    def _judged(self, text: str, root: Node, remarks: list[Problem], settings: Document) -> ReadFile:
        if is_empty(root):
            place, help = Location(root.location.file), "write cards into it, or delete it"
            empty = Problem(place, "empty-file", "the file is empty", help, "warning")
            return ReadFile(text, [*remarks, empty])
        schema = bundled_schema(str(self._game.card_schema))
        document = schema.typed(root)
        found = schema.faults(document) + (self._fields.apply(document) if self._fields else [])
        found += size_faults(document, found) if "size" in schema.definition["properties"] else []
        faults = tuple(_about_card(fault, document) for fault in found)
        cards = self._game.build_cards(settings, [_card_file(document, faults)])
        return ReadFile(text, remarks, document, faults, cards)

    def _again(self, text: str, old: ReadFile, settings: Document) -> ReadFile | None:
        from foxprint.source.yaml.rereading import reread

        if not old.document or old.remarks or old.is_damaged:
            return None
        if not (change := reread(text, old.text, old.document.node, "cards")):
            return None
        part, start, stop = self._judged(text, change.root, [], settings), change.start, change.stop
        if not part.document or part.is_damaged:
            return None
        entries = old.document.data["cards"]
        entries = [*entries[:start], *part.document.data["cards"], *entries[stop:]]
        growth = len(entries) - len(old.cards)
        faults = (
            *(fault for fault in old.faults if int(fault.path[1]) < start),
            *(_moved(fault, start) for fault in part.faults),
            *(_moved(fault, growth) for fault in old.faults if int(fault.path[1]) >= stop),
        )
        document = Document({**old.document.data, "cards": entries}, change.whole)
        return ReadFile(text, [], document, faults, (*old.cards[:start], *part.cards, *old.cards[stop:]))


def size_faults(document: Document, known: list[Fault]) -> list[Fault]:
    """Of the `size` in a card file or in deck.yaml, unless the schema has refused it already."""
    if any(fault.path == ("size",) for fault in known):
        return []
    size = document.value("size", default="poker")
    try:
        card_size(size)
    except ValueError as error:
        problem = Problem(document.at("size"), "invalid-value", f"`{size}` is no size", str(error))
        return [Fault(("size",), problem)]
    return []


def _card_file(document: Document, faults: tuple[Fault, ...]) -> CardFile:
    indexes = (fault.path[1] for fault in faults if len(fault.path) > 1)
    return CardFile(document, frozenset(index for index in indexes if isinstance(index, int)))


def _moved(fault: Fault, by: int) -> Fault:
    key, index, *inner = fault.path
    return fault._replace(path=(key, int(index) + by, *inner))


def _about_card(fault: Fault, document: Document) -> Fault:
    card_id = document.value(*fault.path[:2], "id") if len(fault.path) > 1 else None
    return fault._replace(problem=replace(fault.problem, card=card_id)) if isinstance(card_id, str) else fault
