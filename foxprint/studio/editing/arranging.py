"""Whole cards: adding, copying, moving and deleting them, and swapping their parts."""

from collections.abc import Sequence
from typing import Any

from foxprint.authoring.edits.kinds import Edit, MoveCard, RemoveCard, SetValue
from foxprint.authoring.edits.proposals import propose
from foxprint.model.problem import CallError
from foxprint.model.wording import abridged
from foxprint.studio.editing.cards import (
    CATEGORY,
    CardSubject,
    card_forms,
    card_name,
    entry_of,
    refuse_unknown_category,
)
from foxprint.studio.editing.desk import Desk, is_blank, new_key
from foxprint.studio.editing.drafts import Change, Draft, read_drafts, write_drafts
from foxprint.studio.editing.subjects import FIELD_GONE
from foxprint.studio.editing.values import key_of, path_of, value_of, with_values
from foxprint.studio.showing.proofing import card_keys, typed_texts


def add(desk: Desk, category: str) -> str:
    """Gives the key of a blank card, which is in no file until it is filled in."""

    def work() -> str:
        opened = desk.opened()
        refuse_unknown_category(opened, category)
        blank = card_forms(opened.game).blank(opened.deck, category)
        drafts = {key: each for key, each in read_drafts(desk.folder).items() if not is_blank(key, each)}
        drafts[key := new_key()] = Draft({**blank, "category": category})
        write_drafts(desk.folder, drafts)
        return key

    return desk.turn(work)


def duplicate(desk: Desk, keys: Sequence[str]) -> list[str]:
    def work() -> list[str]:
        opened, drafts = desk.opened(), read_drafts(desk.folder)
        copies, ids = [], list[str]()
        for key in keys:
            entry = {
                name: value for name, value in desk.card(key, drafts, opened).data.items() if name != "id"
            }
            copies.append(CardSubject(opened, new_key(), Draft(entry), tuple(ids)))
            ids.append(copies[-1].data["id"])
        return desk.file(drafts, copies, f"add {abridged(ids)}")

    return desk.turn(work)


def move(desk: Desk, keys: Sequence[str], category: str, before: str) -> int:
    """Without `before`, to the category's end. Gives how many stay, since it needs more of them first."""

    def work() -> int:
        opened, drafts, run = desk.opened(), read_drafts(desk.folder), new_key()
        cards = [desk.card(key, drafts, opened) for key in keys]
        label = f"move {_named(cards)}"
        if strangers := [card for card in cards if card.data["category"] != category]:
            for card in strangers:
                card.change(Change(CATEGORY, category, card.data["category"]))
            desk.file(drafts, strangers, label, run)
            opened = desk.opened()
            cards = [desk.card(key, drafts, opened) for key in keys]
        arrived = [card for card in cards if not card.is_new and card.filed["category"] == category]
        follower = card_name(before) if before else None
        propose(opened, [MoveCard(card.name, category, follower) for card in arrived]).save(label, run)
        return len(keys) - len(arrived)

    return desk.turn(work)


def remove(desk: Desk, keys: Sequence[str]) -> None:
    def work() -> None:
        opened, drafts = desk.opened(), read_drafts(desk.folder)
        filed = [card for key in keys if not (card := desk.card(key, drafts, opened)).is_new]
        propose(opened, [RemoveCard(card.name) for card in filed]).save(f"remove {_named(filed)}")
        write_drafts(desk.folder, {key: each for key, each in drafts.items() if key not in keys})

    desk.turn(work)


def discard(desk: Desk, key: str) -> None:
    def work() -> None:
        drafts = read_drafts(desk.folder)
        write_drafts(desk.folder, {other: each for other, each in drafts.items() if other != key})

    desk.turn(work)


def parts(desk: Desk, key: str) -> list[dict[str, Any]]:
    """What the filed cards of this card's category could give it in a swap."""
    opened = desk.opened()
    own, deck = desk.card(key, read_drafts(desk.folder), opened), opened.deck
    return [
        {"card": other, "id": card.id, "part": key_of(group.part), "text": next(typed_texts(value), "")}
        for other, card in zip(card_keys(deck.cards), deck.cards, strict=True)
        if card.category == own.filed["category"]
        for group in own.forms.groups(deck, entry_of(card))
        if group.part and (value := value_of(card.source.data, group.part))
    ]


def swap(desk: Desk, one: tuple[str, str], other: tuple[str, str]) -> None:
    """Each is a card's key and the key of one of its parts."""

    def work() -> None:
        opened, drafts = desk.opened(), read_drafts(desk.folder)
        cards = {key: desk.card(key, drafts, opened) for key, _ in (one, other)}
        if any(card.is_changed for card in cards.values()):
            raise CallError("finish both cards first, then swap")
        if any(
            part not in {key_of(group.part) for group in cards[key].groups if group.part}
            for key, part in (one, other)
        ):
            raise CallError(FIELD_GONE)
        entries = {key: card.entry for key, card in cards.items()}
        values = [value_of(entries[key], path_of(part)) for key, part in (other, one)]
        for (key, part), value in zip((one, other), values, strict=True):
            entries[key] = with_values(entries[key], {part: value})
        edits: list[Edit] = [SetValue(card_name(key), (), entry) for key, entry in entries.items()]
        propose(opened, edits).save(f"swap in {_named(list(cards.values()))}")

    desk.turn(work)


def _named(cards: Sequence[CardSubject]) -> str:
    return abridged([str(card.data.get("id", "")) for card in cards])
