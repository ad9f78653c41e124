"""Drafts to the new texts of a deck's card files."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from foxprint.model.contracts.authoring import Draft
from foxprint.model.deck import Card, Deck
from foxprint.model.document import Document
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.source.files.decoding import Decoded, read_text
from foxprint.source.files.discovery import card_paths
from foxprint.source.yaml.yaml_edits import ListEditor
from foxprint.source.yaml.yaml_text import as_typed, indented, inline, list_item

_SCHEMA_LINE = re.compile(r"# yaml-language-server: \$schema=(?![a-z]+:|/)(.*)deck\.schema\.json")
Added = list[tuple[dict[str, Any], list[str]]]  # entries, each with the comments that move with it


def _content(card: Card | Draft) -> tuple[str, Any]:
    """Equal for two that say the same in the same category, however their YAML is written."""
    return card.category, as_typed(card.entry if isinstance(card, Draft) else card.source.data)


def is_change(draft: Draft) -> bool:
    old = draft.replaces
    return old is None or _content(old) != _content(draft)


def edited_files(
    deck: Deck, card_schema: str, drafts: Sequence[Draft], unsaved: Mapping[Path, str]
) -> dict[Path, Decoded]:
    """The files that change, each with its new text and the encoding that it had."""
    files = _Files(deck, unsaved)
    added: dict[str, Added] = {}
    for draft in drafts:
        old = draft.replaces
        if old and old.category == draft.category:
            files.editor(old.source.location.file).change(old.source, draft.entry)
        else:
            comments = files.editor(old.source.location.file).remove(old.source) if old else []
            added.setdefault(draft.category, []).append((draft.entry, comments))
    homes = {root.value("category", default=""): path for path, root in files.roots.items()}
    for category, entries in added.items():
        if category in homes:
            files.editor(homes[category]).append(entries)
        else:
            files.create(category, entries, card_schema)
    return files.results()


class _Files:
    def __init__(self, deck: Deck, unsaved: Mapping[Path, str]) -> None:
        self.deck, self.unsaved = deck, unsaved
        self.roots: dict[Path, Document] = {f.document.location.file: f.document for f in deck.card_files}
        self.texts: dict[Path, Decoded] = {}
        self.editors: dict[Path, ListEditor] = {}

    def editor(self, path: Path) -> ListEditor:
        if path not in self.editors:
            self.texts[path] = self.read(path)
            self.editors[path] = ListEditor(self.texts[path].text, self.roots[path], "cards")
        return self.editors[path]

    def read(self, path: Path) -> Decoded:
        return Decoded(self.unsaved[path]) if path in self.unsaved else read_text(path)

    def create(self, category: str, entries: Added, card_schema: str) -> None:
        settings = self.read(self.deck.file)
        schemas = _SCHEMA_LINE.search(settings.text)
        lines = (
            [f"# yaml-language-server: $schema=../{schemas[1]}{card_schema}.schema.json"] if schemas else []
        )
        lines += [f"category: {inline(category)}", "cards:"] if category else ["cards:"]
        lines += indented([line for entry, comments in entries for line in (*comments, *list_item(entry))], 2)
        self.texts[self.free_path(category)] = Decoded("\n".join([*lines, ""]), newline=settings.newline)

    def free_path(self, category: str) -> Path:
        stem = name = re.sub(r"[\W_]+", "-", category.lower())[:40].strip("-") or "cards"
        used = {path.stem.lower() for path in (*card_paths(self.deck.folder), *self.roots, *self.texts)}
        number = 1
        while name in used or os.path.lexists(self.deck.folder / "cards" / f"{name}.yaml"):
            number += 1
            name = f"{stem}-{number}"
        return self.deck.folder / "cards" / f"{name}.yaml"

    def results(self) -> dict[Path, Decoded]:
        edited = {path: self.texts[path]._replace(text=each.result()) for path, each in self.editors.items()}
        return self.texts | edited


def retyped(drafts: Sequence[Draft], edited: Deck) -> list[Draft]:
    """The drafts with their values as the deck's schema reads them, such as `3.0` as 3 or `Yes` as true."""
    cards = {card.id: card.source for card in edited.cards}
    return [draft._replace(entry=_as_read(draft.entry, cards.get(draft.id))) for draft in drafts]


def _as_read(value: Any, part: Document | None) -> Any:
    if part is None:
        return value
    if isinstance(value, dict):
        return {key: _as_read(item, part.get(key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_read(item, part.get(index)) for index, item in enumerate(value)]
    return part.data if part.node.value == as_typed(value) != as_typed(part.data) else value


def refuse_side_effects(before: Deck, after: Deck, drafts: Sequence[Draft]) -> None:
    """Makes sure that the edits gave the drafted cards and left all others alone, as aliases may not."""
    wanted = {card.id: _content(card) for card in before.cards}
    wanted |= {draft.id: _content(draft) for draft in drafts}
    found = {card.id: _content(card) for card in after.cards}
    if found == wanted:
        return
    places = {card.id: card.location for card in (*after.cards, *before.cards)}
    wrong = next(card_id for card_id in (*wanted, *found) if wanted.get(card_id) != found.get(card_id))
    message = f"the change can't be written without harm to card {wrong}, so nothing was changed"
    help = (
        "where cards share values through `&anchors`, write those out; or make this change in the file itself"
    )
    raise ContentError(Problem(places.get(wrong, Location(before.file)), "unsafe-edit", message, help))
