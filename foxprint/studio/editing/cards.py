"""One card as a form's subject."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any

from foxprint.authoring.edits.kinds import AddCard, CardName, Edit, MoveCard, SetValue
from foxprint.authoring.edits.opening import Opened
from foxprint.checking.checked import Checked
from foxprint.model.contracts.form import CardForms, Entry, Field, Group
from foxprint.model.contracts.game import Game
from foxprint.model.deck import Card, Deck
from foxprint.model.document import Document
from foxprint.model.problem import CallError, Problem
from foxprint.model.translation import Translator
from foxprint.studio.editing.drafts import NEW, Draft
from foxprint.studio.editing.subjects import GAP, Gone, Subject
from foxprint.studio.editing.values import fields_in, key_of, path_of, same, value_of
from foxprint.studio.showing.proofing import card_keys

IGNORE = Field(("ignore",), "ignore", "words")
CATEGORY = key_of(("category",))
ID = key_of(("id",))


class CardSubject(Subject):
    def __init__(self, opened: Opened, key: str, draft: Draft | None, reserved: Collection[str] = ()) -> None:
        self.forms, self._reserved = card_forms(opened.game), reserved
        self.card = _card_at(opened.deck, key)
        if self.card is None and not key.startswith(NEW) and _has_unread_file(opened):
            raise CallError("a file of this deck can't be read just now, and this card may be in it")
        if self.card is None and draft is None:
            raise Gone("this card is no longer in the deck")
        self.is_new = self.card is None
        self.filed = entry_of(self.card) if self.card else draft.base if draft else {}
        super().__init__(opened, key, (draft or Draft({}))._replace(base=self.filed))
        self.settle()

    @property
    def name(self) -> CardName:
        return card_name(self.key)

    @property
    def data(self) -> dict[str, Any]:
        data = {"category": ""} | super().data
        if self.is_new and (not data.get("id") or data["id"] in self._taken) and ID not in self.draft.changes:
            data.pop("id", None)
            return {"id": self.forms.free_id(self.deck, data, self._reserved), **data}
        return data

    @cached_property
    def _taken(self) -> set[str]:
        return {card.id for card in self.deck.cards}

    @property
    def groups(self) -> Sequence[Group]:
        return self._groups(self.data)

    def _groups(self, data: Entry) -> list[Group]:
        known = list(categories(self.deck, self.opened.game))
        is_fixed = self.forms.has_fixed_categories
        category = Field(("category",), "category", "choice" if is_fixed else "text", choices=known, blank="")
        more = [Field(("id",), "id", required=True), category._replace(required=is_fixed), IGNORE]
        return [*self.forms.groups(self.deck, data), Group("more", more, folded="")]

    def followed(self, before: Entry) -> dict[str, Any]:
        now = self.data
        refuse_unknown_category(self.opened, now["category"])
        after = self.forms.followed(self.deck, before, now)
        fields = fields_in([*self._groups(before), *self._groups(after)])
        values = {key: value_of(after, field.path) for key, field in fields.items()}
        return {key: value for key, value in values.items() if not same(value, value_of(now, path_of(key)))}

    @property
    def is_id_taken(self) -> bool:
        card_id = self.data.get("id")
        return card_id in self._taken and not (self.card and card_id == self.card.id)

    @property
    def entry(self) -> Entry:
        """As it is to be written."""
        entry = self.forms.tidied(self._filled(self.data))
        if self.is_id_taken:
            entry["id"] = f"{entry['id']}{GAP}"
        return {key: value for key, value in entry.items() if key != "category"}

    def edits(self) -> list[Edit]:
        category = str(self.data["category"])
        if self.card is None:
            return [AddCard(self.entry, category)]
        moves = [MoveCard(self.name, category)] if category != self.card.category else []
        return [*moves, SetValue(self.name, (), self.entry)]

    def checked_card(self, checked: Checked) -> Card | None:
        if not self.is_changed:
            return _card_at(checked.deck, self.key)
        entry = self.entry
        alike = [card for card in checked.deck.cards if card.id == entry.get("id")]
        return next((card for card in alike if same(card.source.data, entry)), alike[0] if alike else None)

    def document(self, checked: Checked) -> Document | None:
        card = self.checked_card(checked)
        return card.source if card else None

    def problems(self, checked: Checked) -> list[Problem]:
        return problems_of(self.checked_card(checked), checked.problems)

    def is_hindered(self, after: Checked, before: Sequence[Problem]) -> bool:
        """A card that has errors in its file may be mended one by one."""
        had = [each.rule for each in problems_of(self.card, before) if each.severity == "error"]
        has = [each.rule for each in self.problems(after) if each.severity == "error"]
        return self.is_id_taken or any(has.count(rule) > had.count(rule) for rule in has)


def _card_at(deck: Deck, key: str) -> Card | None:
    return dict(zip(card_keys(deck.cards), deck.cards, strict=True)).get(key)


def _has_unread_file(opened: Opened) -> bool:
    read = {card.location.file for card in opened.deck.cards}
    errors = (each for each in opened.problems if each.severity == "error")
    return "cards" in opened.deck.damaged and any(each.location.file not in read for each in errors)


def card_forms(game: Game) -> CardForms:
    if forms := game.forms().cards:
        return forms
    raise CallError(f"the cards of a {game.name} deck come from its settings: change them there")


def card_name(key: str) -> CardName:
    return int(key) if key.startswith("\t") and key[1:].isdecimal() else key


def entry_of(card: Card) -> Entry:
    return {**(card.source.data if isinstance(card.source.data, dict) else {}), "category": card.category}


def categories(deck: Deck, game: Game) -> dict[str, str]:
    """Their titles by their keys."""
    titles = game.category_titles(deck, Translator(deck, deck.language))
    used = (card.category for card in (*deck.cards, *deck.inherited) if card.category)
    return dict(titles) or {key: key for key in used}


def refuse_unknown_category(opened: Opened, category: str) -> None:
    if card_forms(opened.game).has_fixed_categories and category not in categories(opened.deck, opened.game):
        raise CallError(f"there is no category `{category}`")


def problems_of(card: Card | None, problems: Sequence[Problem]) -> list[Problem]:
    """Those that it is the other party to as well, like a phrase that a later card has."""
    if card is None:
        return []
    entry = card.source.location
    return [
        each
        for each in problems
        if entry.holds(each.location)
        or (each.card and each.card == card.id)
        or any(entry.holds(related.location) for related in each.related)
    ]
