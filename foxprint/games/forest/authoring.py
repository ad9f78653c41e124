"""What the authoring commands need to know of forest decks, whose cards can be listed but not added."""

from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import Any

from foxprint.games.forest.cards import ability, ranks
from foxprint.model.contracts.authoring import Authoring, Findable
from foxprint.model.contracts.sheet import Value
from foxprint.model.deck import Card, Deck
from foxprint.model.document import Document
from foxprint.model.text import rich_text
from foxprint.model.translation import Translator

_COLUMNS = ("id", "category", "suit", "rank", "ability", "name", "text")


def _rows(deck: Deck) -> tuple[Sequence[str], list[dict[str, Value]]]:
    return _COLUMNS, [_record(deck, card) for card in deck.cards]


def _record(deck: Deck, card: Card) -> dict[str, Any]:
    record: dict[str, Any] = {"id": card.id, "category": card.category}
    if card.fields:
        translate, suit, rank = Translator(deck, deck.language), card.fields["suit"], card.fields["rank"]
        record["suit"] = translate(suit.get("name"), suit.data["id"]).raw
        record |= {"rank": rank.data["rank"], "ability": ability(rank) or ""}
        record |= {key: translate(rank.get(key)).raw for key in ("name", "text")}
    return {key: value for key, value in record.items() if value != ""}


def _findables(card: Card) -> Iterator[Findable]:
    if card.fields:
        rank = card.fields["rank"]
        parts = {"suit": card.fields["suit"].get("name"), "name": rank.get("name"), "text": rank.get("text")}
        for key, part in parts.items():
            yield from (
                Findable(card, rich_text(str(each.data), each.location), key) for each in _versions(part)
            )


def _versions(part: Document | None) -> list[Document]:
    """A text in each of its languages."""
    if part is None or not part.data:
        return []
    return [version for _, version in part.items()] if isinstance(part.data, dict) else [part]


def _facts(deck: Deck) -> dict[str, Any]:
    played = [card.fields["rank"] for card in deck.cards if card.fields]
    return {
        "categories": dict(Counter(card.category for card in deck.cards)),
        "ranks": len(ranks(deck.settings)),
        "abilities": dict(Counter(filter(None, map(ability, played)))),
    }


def _starter_values(base: Deck) -> dict[str, str]:
    suits = [str(suit["id"]) for suit in base.settings.value("suits", default=())]
    free = next((letter for letter in ascii_uppercase if letter not in suits), "New")
    return {"suits": ", ".join(suits), "suit": free}


AUTHORING = Authoring(
    starter_values=_starter_values,
    rows=_rows,
    record=_record,
    findables=_findables,
    facts=_facts,
    sheets=(
        "a forest deck has no card files: its cards are every suit in every rank. Edit `suits` and `ranks` "
        "in its deck.yaml, or start a variant with `foxprint new DIR --game forest`"
    ),
)
