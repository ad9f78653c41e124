"""Edits to the new texts of a deck's card files."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from foxprint.authoring.edits.key_paths import as_read, edited, refuse_unexpected
from foxprint.authoring.edits.kinds import AddCard, CardName, Conflict, Edit, MoveCard, RemoveCard, ValueEdit
from foxprint.authoring.edits.opening import Opened
from foxprint.model.problem import CallError, shown_path
from foxprint.model.units import card_size, size_name
from foxprint.model.wording import nearest
from foxprint.source.files.decoding import Decoded
from foxprint.source.yaml.splicing import spliced
from foxprint.source.yaml.yaml_edits import Editor, Kept, Piece
from foxprint.source.yaml.yaml_text import indented, inline

_SCHEMA_LINE = re.compile(r"# yaml-language-server: \$schema=(?![a-z]+:|/)(.*)deck\.schema\.json")


@dataclass(eq=False)
class _Card:
    value: Any
    file: Path
    origin: tuple[Path, int] | None = None  # its file and index before the edits

    @property
    def id(self) -> Any:
        card_id = self.value.get("id") if isinstance(self.value, dict) else None
        return card_id if isinstance(card_id, str) else ""


class CardFiles:
    """The cards of each file, as the edits so far leave them."""

    def __init__(self, opened: Opened) -> None:
        self.opened, self.deck = opened, opened.deck
        documents = (file.document for file in self.deck.card_files)
        self.roots = {root.location.file: root for root in documents if _holds_cards(root.data)}
        self.categories = {path: str(root.value("category", default="")) for path, root in self.roots.items()}
        self.sizes = {path: _size_name(root.value("size")) for path, root in self.roots.items()}
        self.cards: dict[Path, dict[_Card, None]] = {}  # sets that keep their order
        self.by_id: dict[str, list[_Card]] = {}
        for path, root in self.roots.items():
            entries = enumerate(root.value("cards", default=()))
            self.cards[path] = dict.fromkeys(_Card(entry, path, (path, index)) for index, entry in entries)
        self.at_first = [card for cards in self.cards.values() for card in cards]
        for card in self.at_first:
            self.by_id.setdefault(card.id, []).append(card)
        self.touched: dict[Path, None] = {}

    def apply(self, edit: ValueEdit | AddCard | MoveCard | RemoveCard) -> None:
        if not self.opened.game.card_schema:
            raise CallError(
                f"the cards of a {self.deck.game} deck come from its deck.yaml: change them there"
            )
        if isinstance(edit, AddCard):
            card = _Card(as_read(edit.entry), Path())
            self._name(card, edit)
            self._place(card, edit.category, edit)
            return
        card = self._find(edit.card, edit)
        self.touched[card.file] = None
        if isinstance(edit, MoveCard):
            if edit.before is None or self._find(edit.before, edit) is not card:
                del self.cards[card.file][card]
                self._place(card, edit.category, edit)
        elif isinstance(edit, RemoveCard):
            refuse_unexpected(edit, edit.expected, card.value, f"card {card.id}")
            del self.cards[card.file][card]
            self.by_id[card.id].remove(card)
        else:
            old_id, card.value = card.id, edited(card.value, edit)
            if card.id != old_id:
                self.by_id[old_id].remove(card)
                self._name(card, edit)

    def _find(self, name: CardName | None, edit: Edit) -> _Card:
        found = self.at_first[name : name + 1] if isinstance(name, int) else self.by_id.get(name or "", [])
        found = [card for card in found if card in self.cards[card.file]]
        if len(found) > 1:
            raise Conflict(f"{len(found)} cards have the id `{name}`: give each its own", edit)
        if not found:
            match = nearest(str(name), [card_id for card_id, cards in self.by_id.items() if cards])
            hint = f": did you mean `{match}`?" if match else ""
            raise Conflict(f"{shown_path(self.deck.folder)} has no card `{name}`{hint}", edit)
        return found[0]

    def _name(self, card: _Card, edit: Edit) -> None:
        if (others := self.by_id.setdefault(card.id, [])) and card.id:
            raise Conflict(f"the deck has a card `{card.id}` already", edit, others[0].value)
        others.append(card)

    def _place(self, card: _Card, category: str | None, edit: AddCard | MoveCard) -> None:
        follower = None if edit.before is None else self._find(edit.before, edit)
        if follower and category in (None, self.categories[follower.file]):
            card.file, cards = follower.file, list(self.cards[follower.file])
            cards.insert(cards.index(follower), card)
            self.cards[card.file] = dict.fromkeys(cards)
        elif follower:
            raise Conflict(f"card {follower.id} is not in the category `{category}`", edit)
        else:
            category = self.categories[card.file] if category is None else category
            size = self._fitting_size(card, category) if edit.size is None else edit.size
            if (category, size) != (self.categories.get(card.file), self.sizes.get(card.file)):
                card.file = self._home(category, size)
            self.cards[card.file][card] = None
        self.touched[card.file] = None

    def _fitting_size(self, card: _Card, category: str) -> str:
        """Only a category whose cards all have another size gives the card that one."""
        own = self.sizes.get(card.file, "")
        sizes = [self.sizes[path] for path in self.roots if category and self.categories[path] == category]
        return own if own in sizes or not sizes else "" if "" in sizes else sizes[-1]

    def _home(self, category: str, size: str) -> Path:
        """The last file of that category and size, which may be a new one."""
        homes = [
            path for path, each in self.categories.items() if (each, self.sizes[path]) == (category, size)
        ]
        if homes:
            return homes[-1]
        stem = re.sub(r"[\W_]+", "-", category.lower())[:40].strip("-") or "cards"
        stem = name = f"{stem}-{size.replace('.', '-')}" if size else stem
        used, number = {path.stem.lower() for path in (*self.opened.contents, *self.cards)}, 1
        while name in used or os.path.lexists(self.deck.folder / "cards" / f"{name}.yaml"):
            number += 1
            name = f"{stem}-{number}"
        home = self.deck.folder / "cards" / f"{name}.yaml"
        self.categories[home], self.sizes[home], self.cards[home] = category, size, {}
        return home

    def results(self) -> Iterator[tuple[Path, Decoded, Any]]:
        """Each file that was touched, with its new text and the data that this is meant to give."""
        texts = cache(self.opened.text)
        editor = cache(lambda path: Editor(texts(path).text))

        def piece(card: _Card) -> Piece:
            if card.origin is None:
                return Piece.of(card.value)
            path, index = card.origin
            return editor(path).piece(self.roots[path]["cards"], index, card.value)

        left = [
            card.origin
            for path in self.touched
            for card in self.cards[path]
            if card.origin and card.origin[0] != path
        ]
        for path in self.touched:
            cards, root = self.cards[path], self.roots.get(path)
            values = [card.value for card in cards]
            if root:
                items = [
                    Kept(card.origin[1], card.value)
                    if card.origin and card.origin[0] == path
                    else piece(card)
                    for card in cards
                ]
                taken = {index for file, index in left if file == path}
                text = spliced(texts(path).text, editor(path).set_list(root, "cards", items, taken))
                yield path, texts(path)._replace(text=text), {**root.data, "cards": values}
            elif cards:
                head = file_head(self.categories[path], self.sizes[path])
                yield path, self._new_file(head, list(map(piece, cards))), {**head, "cards": values}

    def _new_file(self, head: dict[str, str], pieces: list[Piece]) -> Decoded:
        settings, schema = self.opened.text(self.deck.file), self.opened.game.card_schema
        named = _SCHEMA_LINE.search(settings.text)
        lines = [f"# yaml-language-server: $schema=../{named[1]}{schema}.schema.json"] if named else []
        lines += [*(f"{key}: {inline(value)}" for key, value in head.items()), "cards:"]
        lines += indented([line for piece in pieces for line in piece.lines], 2)
        return Decoded("\n".join([*lines, ""]), newline=settings.newline)


def file_head(category: str, size: str) -> dict[str, str]:
    """What a card file says of all its cards."""
    return {key: value for key, value in (("category", category), ("size", size)) if value}


def _size_name(typed: Any) -> str:
    try:
        return size_name(card_size(str(typed))) if typed else ""
    except ValueError:  # lint reports it
        return str(typed)


def _holds_cards(data: Any) -> bool:
    return isinstance(data, dict) and isinstance(data.get("cards"), list | None)
