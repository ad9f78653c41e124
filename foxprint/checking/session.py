"""Checks one deck again and again, and does anew only what a change has touched."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from foxprint.checking.check import Choices, checked_deck
from foxprint.checking.checked import Checked
from foxprint.checking.kept_faces import KeptFaces
from foxprint.checking.load import Loaded, load
from foxprint.lint.runner import in_file_order, run_extra_rules
from foxprint.model.deck import Card, Deck
from foxprint.model.shared_work import divide
from foxprint.source.card_reader import CardReader
from foxprint.source.files.assets import Assets
from foxprint.source.files.discovery import YAML_SUFFIXES
from foxprint.source.files.stamps import Lookout

_PART = 16  # cards; the rules that look at each card alone run again on a part in which one has changed
_VIEWS = 2  # such as the deck as it is saved, and with unsaved settings or other choices


class Session:
    """Each result equals that of `check`. Not for two threads at once.

    A card that is unchanged and in its old place stays the same `Card` and `TypesetCard`. One that has
    only moved keeps its `Face`s.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._readers: dict[Path, CardReader] = {}
        self._folders: tuple[Path, ...] = ()
        self._lookout = Lookout()
        self._faces: dict[tuple[Any, ...], KeptFaces] = {}
        self._parts: list[dict[tuple[Any, ...], Deck]] = []  # of the last checks

    def load(self, folder: Path, unsaved: Mapping[Path, str] | None = None) -> Loaded:
        """In the place of `load`."""
        return load(folder, unsaved, self._readers)

    def check(
        self,
        choices: Choices = Choices(),  # noqa: B008 (immutable)
        unsaved: Mapping[Path, str] | None = None,
        *,
        phrasebook: bool = False,
    ) -> Checked:
        """With `phrasebook`, the problems include those of `lint --phrasebook`."""
        loaded = self._watched(unsaved)
        others = frozenset(each for each in (unsaved or {}).items() if not self._holds_cards(each[0], loaded))
        self._divide(loaded.deck, others)
        checked, faces = checked_deck(loaded, choices, self._faces.pop((choices, others), None))
        if all(str(path) in self._lookout.seen for path in faces.typesetter.stock.assets.found):
            self._faces = dict([*self._faces.items(), ((choices, others), faces)][-_VIEWS:])
        if phrasebook:
            found = run_extra_rules(checked.deck, checked.game, checked.problems, phrasebook=True)
            checked = checked._replace(problems=in_file_order([*checked.problems, *found]))
        return checked

    def _watched(self, unsaved: Mapping[Path, str] | None) -> Loaded:
        """The files are looked at before they are read, so that a save in between shows next time."""
        while True:
            piles = {f"{folder}{os.sep}cards" for folder in self._folders}

            def matters(path: str, piles: set[str] = piles) -> bool:
                return not (path.rpartition(os.sep)[0] in piles and path.lower().endswith(YAML_SUFFIXES))

            if self._lookout.has_news(self._folders, matters):
                self._faces, self._parts = {}, []
            loaded = self.load(self.folder, unsaved)
            before, self._folders = self._folders, Assets.of(loaded.deck).folders
            if before == self._folders:
                return loaded

    @staticmethod
    def _holds_cards(path: Path, loaded: Loaded) -> bool:
        return any(path.parent == each.folder / "cards" for each in loaded.deck.lineage)

    def _divide(self, deck: Deck, others: frozenset[tuple[Path, str]]) -> None:
        known = {key: part for parts in self._parts for key, part in parts.items()}
        used = {}
        for owner in deck.lineage:
            parts = []
            for cards in _runs(owner.cards):
                key = others, *map(id, cards)  # a part holds its cards, so the ids stay theirs
                used[key] = known.get(key) or replace(
                    owner, cards=cards, card_files=(), base=None, inherited=()
                )
                parts.append(used[key])
            divide(owner, parts)
        self._parts = [*self._parts, used][-_VIEWS:]


def _runs(cards: tuple[Card, ...]) -> Iterator[tuple[Card, ...]]:
    """None spans two categories, so that a new card leaves the others' as they are."""
    for _, alike in groupby(cards, lambda card: card.category):
        run = tuple(alike)
        yield from (run[start : start + _PART] for start in range(0, len(run), _PART))
