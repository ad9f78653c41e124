"""Reads a deck's folder, and reports all its faults in one run."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from foxprint.model import limits
from foxprint.model.contracts.game import Game
from foxprint.model.deck import Card, Deck
from foxprint.model.document import Document, Fault, KeyPath, Node
from foxprint.model.problem import CallError, ContentError, Location, Problem
from foxprint.source.card_reader import CardReader, ReadFile, size_faults
from foxprint.source.files.assets import Assets
from foxprint.source.files.decoding import read_text
from foxprint.source.files.discovery import card_paths, deck_file, find_deck
from foxprint.source.history.journal import recover
from foxprint.source.merging import merge, without
from foxprint.source.schema.schemas import bundled_schema, refuse_newer_format
from foxprint.source.yaml.located_yaml import parse_nodes, read_nodes

if TYPE_CHECKING:
    from foxprint.source.schema.field_schemas import FieldSchema

_NOT_INHERITED = ("short_name", "extends")


def read_deck(
    folder: Path,
    games: Mapping[str, Game],
    unsaved: Mapping[Path, str] | None = None,
    readers: dict[Path, CardReader] | None = None,
) -> tuple[Deck, list[Problem]]:
    """The deck as far as it can be read. Raises a ContentError if not even its game is known.

    `unsaved` holds texts that stand in for files, so that an edit can be judged before it is written.
    `readers` keeps, by folder, what was read of the cards for the next call.
    """
    reader = _Reader(games, unsaved or {}, {} if readers is None else readers)
    try:
        return reader.deck(folder, ()), reader.problems
    except ContentError as error:
        raise ContentError(*reader.problems, *error.problems) from None


class _Reader:
    def __init__(
        self, games: Mapping[str, Game], unsaved: Mapping[Path, str], readers: dict[Path, CardReader]
    ) -> None:
        self.games, self.unsaved, self.readers = games, unsaved, readers
        self.problems: list[Problem] = []

    def deck(self, folder: Path, extended_by: tuple[Path, ...]) -> Deck:
        recover(folder)
        file = deck_file(folder) or folder / "deck.yaml"
        own, remarks = parse_nodes(self.text(file, folder), file)
        self.problems += remarks
        refuse_newer_format(own)
        base = self.base(own, folder, extended_by)
        own, damaged = self.sound_settings(own, base)
        game = self.games[base.game if base else bundled_schema("deck").typed(own).data["game"]]
        settings = self.settings(own, game, base)
        fields = self.field_schema(settings, folder, base, damaged) if game.has_free_fields else None
        if game.card_schema:
            read = list(self.card_files(folder, game, settings, fields, damaged))
            card_files = tuple(filter(None, (each.file for each in read)))
            cards = tuple(sorted((card for each in read for card in each.cards), key=game.card_order))
        else:
            card_files, cards = (), game.build_cards(settings, ())
        _refuse_too_many(cards)
        inherited = (*base.inherited, *base.cards) if base and game.card_schema else ()
        damaged |= base.damaged if base else set()
        declared = fields.names if fields else ()
        deck = Deck(folder, file, settings, cards, card_files, base, inherited, frozenset(damaged), declared)
        deck = replace(deck, unsaved=self.unsaved)
        if game.language_key:
            deck = replace(deck, content_language=settings.value(game.language_key))
        return replace(deck, read_field=fields.read, described_fields=fields.described()) if fields else deck

    def text(self, path: Path, folder: Path) -> str:
        if path in self.unsaved:
            return self.unsaved[path]
        if path.exists() and not path.resolve().is_relative_to(folder.resolve()):
            message = "this file is a link to a place outside the deck's folder"
            raise ContentError(Problem(Location(path), "outside-deck", message, "put the file itself here"))
        return read_text(path).text

    def base(self, own: Node, folder: Path, extended_by: tuple[Path, ...]) -> Deck | None:
        named = own.value.get("extends") if isinstance(own.value, dict) else None
        if named is None or not isinstance(named.value, str) or not named.value:
            return None
        try:
            base = find_deck(named.value.replace("\\", "/"), folder)
        except (CallError, ValueError) as error:
            help = "give a bundled deck's name, or a path from this deck's folder"
            raise ContentError(Problem(named.location, "extends", str(error), help)) from None
        lineage = (*extended_by, folder.resolve())
        if base.resolve() in lineage or len(lineage) > limits.NESTING:
            message = "this deck extends itself" + (", by way of its base" if extended_by else "")
            raise ContentError(Problem(named.location, "extends", message, "name another deck, or remove it"))
        return self.deck(base, lineage)

    def sound_settings(self, own: Node, base: Deck | None) -> tuple[Node, set[str]]:
        """deck.yaml without its faulty values, and the names of those."""
        schema = bundled_schema("deck")
        if base and isinstance(own.value, dict) and "game" not in own.value:
            own = own._replace(value={**own.value, "game": Node(base.game, own.location)})
        document = schema.typed(own)
        faults = schema.faults(document)
        faults += size_faults(document, faults)
        if base and document.value("game") != base.game and document.value("game") in list(self.games):
            message = f"the base is a {base.game} deck, so this one is too"
            faults.append(Fault(("game",), Problem(document.at("game"), "extends", message, "remove `game`")))
        if any(fault.path in ((), ("game",), ("extends",)) for fault in faults) or not document.get("game"):
            raise ContentError(*(fault.problem for fault in faults))
        self.problems += [fault.problem for fault in faults]
        dropped = {_setting(fault.path) for fault in faults}
        for path in dropped:
            own = without(own, *path)
        return own, {".".join(path) for path in dropped}

    def settings(self, own: Node, game: Game, base: Deck | None) -> Document:
        if base:
            inherited, merged_lists = base.settings.node, game.merged_lists
        else:
            inherited, merged_lists = Node({}, own.location), {}
            for path in game.defaults:
                inherited = merge(inherited, read_nodes(path)[0], {})
        inherited = _with_edition(inherited, own, game, is_expansion=base is not None)
        for key in (*_NOT_INHERITED, *game.not_inherited):
            inherited = without(inherited, key)
        return bundled_schema("deck").typed(merge(inherited, own, merged_lists, whole=("title",)))

    def field_schema(
        self, settings: Document, folder: Path, base: Deck | None, damaged: set[str]
    ) -> "FieldSchema | None":
        if (named := settings.get("schema")) is None:
            return None
        from foxprint.source.schema.field_schemas import FieldSchema
        from foxprint.source.schema.own_schemas import SchemaReader

        folders = (folder, *(each.folder for each in (base.lineage if base else ())))
        reader = SchemaReader(Assets(tuple(each.resolve() for each in folders)))
        try:
            return FieldSchema(named, reader)
        except ContentError as error:
            reader.problems += error.problems
            damaged.add("schema")
            return None
        finally:
            self.problems += [each for each in dict.fromkeys(reader.problems) if each not in self.problems]

    def card_files(
        self, folder: Path, game: Game, settings: Document, fields: "FieldSchema | None", damaged: set[str]
    ) -> Iterator[ReadFile]:
        if folder not in self.readers or not self.readers[folder].suits(game, fields):
            self.readers[folder] = CardReader(game, fields)
        unsaved = [path for path in self.unsaved if path.parent == folder / "cards"]
        for path in sorted({*card_paths(folder), *unsaved}, key=lambda path: path.name):
            try:
                read = self.readers[folder].read(self.text(path, folder), path, settings)
            except ContentError as error:
                self.problems += error.problems
                damaged.add("cards")
                continue
            self.problems += read.problems
            if read.is_damaged:
                damaged.add("cards")
            yield read


def _with_edition(inherited: Node, own: Node, game: Game, *, is_expansion: bool) -> Node:
    """The game's wording for the language of the cards' content, where the deck names another."""
    assert isinstance(inherited.value, dict) and isinstance(own.value, dict)
    if game.language_key not in own.value:
        return inherited
    old, new = (game.edition(str(each[game.language_key].value)) for each in (inherited.value, own.value))
    for path in new if new != old else ():
        edition = read_nodes(path)[0]
        inherited = merge(inherited, without(edition, "language") if is_expansion else edition, {})
    return inherited


def _setting(path: KeyPath) -> tuple[str, ...]:
    """The part of deck.yaml that a fault at this path spoils."""
    depth = 2 if path[0] in ("rules", "lint") else 1
    return tuple(str(key) for key in path[:depth])


def _refuse_too_many(cards: tuple[Card, ...]) -> None:
    total = 0
    for card in cards:
        total += card.copies or 1
        if total > limits.CARDS:
            location = card.source.at("count") if card.copies > 1 else card.location
            help = "lower the counts, or split the deck"
            raise ContentError(Problem(location, "limit", limits.TOO_MANY_CARDS, help))
