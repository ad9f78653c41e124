"""Lays what changed in a workbook over a deck that has changed too."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from foxprint.authoring.baselines.baseline import Baseline, card_text
from foxprint.authoring.edits.drafts import is_change
from foxprint.model.contracts.authoring import Draft, Flaw
from foxprint.model.contracts.game import Game
from foxprint.model.deck import Card, CardFile, Deck
from foxprint.model.document import KeyPath
from foxprint.model.problem import ContentError, Problem
from foxprint.model.wording import abridged, counted, shortened
from foxprint.source.schema.schemas import bundled_schema
from foxprint.source.yaml.alignment import origins
from foxprint.source.yaml.located_yaml import parse_nodes
from foxprint.source.yaml.yaml_text import as_typed, inline

_RULE = "unsafe-edit"
_OR_FORCE = "--force takes the whole sheet as it is, over all later edits"


class Merger:
    def __init__(self, deck: Deck, game: Game, baseline: Baseline) -> None:
        self.deck, self.baseline = deck, baseline
        self.now = {card.id: card for card in deck.cards}
        self.then = {card.id: card for card in self._earlier_cards(game)}
        self.flaws: list[Flaw] = []
        self.kept: list[str] = []  # the cards whose later edits stay
        self.gone: list[str] = []  # those that stay removed
        self.spared: list[str] = []  # those that are not pruned

    def _earlier_cards(self, game: Game) -> Iterator[Card]:
        schema = bundled_schema(str(game.card_schema))
        for card_id, text in self.baseline.cards.items():
            card = self.now.get(card_id)
            if card and card_text(card) == text:
                yield card
                continue
            with suppress(ContentError):
                document = schema.typed(parse_nodes(text, self.deck.file)[0])
                if not schema.faults(document):
                    yield from game.build_cards(self.deck.settings, [CardFile(document, frozenset())])

    @property
    def as_the_sheet_knows_it(self) -> Deck:
        return replace(self.deck, cards=tuple((self.then | self.now | self.then).values()))

    def merged(self, drafts: Sequence[Draft]) -> Iterator[Draft]:
        """The drafts were planned for the deck as the sheet knows it."""
        for draft in drafts:
            then, now = self.then.get(draft.id), self.now.get(draft.id)
            if then is now or not (then or self.baseline.is_whole):
                yield draft
            elif now:
                yield self._merged_card(draft, then, now)
            elif is_change(draft):
                message = f"card {draft.id} was changed in the sheet, but removed from the deck"
                help = f"take its rows out, or give it another id to have it back. {_OR_FORCE}"
                self.flaws.append(Flaw(draft, (), _RULE, message, help))
            else:
                self.gone.append(draft.id)

    def _merged_card(self, draft: Draft, then: Card | None, now: Card) -> Draft:
        cards = _CardMerge(draft, now)
        category = cards.value(then.category if then else None, draft.category, now.category, ("category",))
        entry = cards.value(then.source.data if then else None, draft.entry, now.source.data, ())
        size = cards.value(then.size_name if then else "", draft.size_name, now.size_name, ("size",))
        self.flaws += cards.flaws
        if (category, size, as_typed(entry)) != (draft.category, draft.size_name, as_typed(draft.entry)):
            self.kept.append(now.id)
        return draft._replace(category=category or "", entry=entry, replaces=now, size=size)

    def pruned(self, lacking: Sequence[Card]) -> tuple[list[Card], list[Problem]]:
        """Of the cards that the sheet lacks, those that were taken out of it."""
        removed, conflicts = [], []
        for card in (self.now[each.id] for each in lacking if each.id in self.now):
            then = self.then.get(card.id)
            if then is None and self.baseline.is_whole:
                self.spared.append(card.id)
            elif then and is_change(Draft(card.category, card.source.data, then, size=card.size_name)):
                message = f"card {card.id} was taken out of the sheet, but changed in the deck"
                help = f"remove it with `foxprint remove`, or import without --prune. {_OR_FORCE}"
                conflicts.append(Problem(card.location, _RULE, message, help))
            else:
                removed.append(card)
        return removed, conflicts

    def remarks(self) -> Iterator[str]:
        notes = {
            "Later edits in the deck stay, on {}": self.kept,
            "Removed from the deck later, and not brought back: {}": self.gone,
            "Added to the deck later, and not pruned: {}": self.spared,
        }
        for note, ids in notes.items():
            if ids:
                yield note.format(f"{counted(len(ids), 'card')} ({abridged(ids)}).")
        if any(notes.values()):
            yield f"{_OR_FORCE}."


class _CardMerge:
    def __init__(self, draft: Draft, card: Card) -> None:
        self.draft, self.card = draft, card
        self.flaws: list[Flaw] = []

    def value(self, old: Any, sheet: Any, deck: Any, path: KeyPath) -> Any:
        """None stands for a value that is not there."""
        if as_typed(sheet) in (as_typed(old), as_typed(deck)):
            return deck
        if as_typed(deck) == as_typed(old):
            return sheet
        versions: Sequence[Any] = (old, sheet, deck)
        is_item = bool(path) and isinstance(path[-1], int)
        if is_item and any(isinstance(each, dict) for each in versions):
            old, sheet, deck = versions = tuple({"text": v} if isinstance(v, str) else v for v in versions)
        # A field is one cell, whatever it holds.
        if (is_item or len(path) < 2) and all(isinstance(each, dict | None) for each in versions):
            old, sheet, deck = (each or {} for each in versions)
            keys = dict.fromkeys((*deck, *sheet))
            values = {
                key: self.value(old.get(key), sheet.get(key), deck.get(key), (*path, key)) for key in keys
            }
            return {key: each for key, each in values.items() if each is not None or deck.get(key, 0) is None}
        if len(path) == 1 and isinstance(sheet, list) and isinstance(deck, list):
            old = old or [None] * len(sheet)
            if len(old) == len(sheet) == len(deck):
                return self._items(old, sheet, deck, path)
        self._note_conflict(sheet, deck, path)
        return deck

    def _items(self, old: list[Any], sheet: list[Any], deck: list[Any], path: KeyPath) -> list[Any]:
        """Either side may have put them in another order."""
        rows, lines = origins(old, sheet), origins(old, deck)
        order = lines if rows == list(range(len(old))) else rows
        return [
            self.value(old[at or 0], sheet[row := rows.index(at)], deck[lines.index(at)], (*path, row))
            for at in order
        ]

    def _note_conflict(self, sheet: Any, deck: Any, path: KeyPath) -> None:
        name = next((key for key in reversed(path[1:] or path) if isinstance(key, str)), "text")
        ours, theirs = (f"`{_shown(each)}`" if as_typed(each) else "nothing" for each in (sheet, deck))
        what = f"the `{name}` of card {self.card.id}"
        message = f"{what} was changed in both: the sheet has {ours}, the deck {theirs}"
        help = f"give both the value that you want, and import again. {_OR_FORCE}"
        self.flaws.append(
            Flaw(self.draft, path, _RULE, message, help, "error", (self.card.source.at(*path),))
        )


def _shown(value: Any) -> str:
    return shortened(value if isinstance(value, str) else inline(value))
