"""What the layouts see of a phrase card."""

from collections.abc import Iterator, Sequence
from typing import Any

from foxprint.games.phrasenfuchs.content import Phrase, phrases_of, theme_of
from foxprint.games.short_name import short_name
from foxprint.model.contracts.game import Printable
from foxprint.model.deck import Card, Deck
from foxprint.model.text import Text, plain_text
from foxprint.model.translation import Translator

_LOOK = ("color", "tint", "art")


def printables(deck: Deck, cards: Sequence[Card], translate: Translator) -> Iterator[Printable]:
    shared = {}
    for key in dict.fromkeys(card.category for card in cards):
        front, back = deck.settings["categories"][key]["layout"], deck.settings["back"]
        layouts = plain_text(front.data, front.location), plain_text(back.data, back.location)
        shared[key] = layouts, _category_values(deck, key, translate, cards)
    meanings = bool(deck.settings.value("meanings"))
    for card in cards:
        layouts, common = shared[card.category]
        yield Printable(card, *layouts, _fields(card, meanings), common)


def card_name(printable: Printable) -> str:
    """Not by a phrase, which is for the others to guess."""
    return f"{printable.common['category']['title']} ({printable.card.id})"


def category_titles(deck: Deck, translate: Translator) -> dict[str, Text]:
    return {key: translate(category["title"]) for key, category in deck.settings.items("categories")}


def _category_values(deck: Deck, key: str, translate: Translator, cards: Sequence[Card]) -> dict[str, Any]:
    category = deck.settings["categories"][key]
    texts = {name: translate(category[name]) for name in ("title", "reminder")}
    return {
        # An expansion's backs must match its base's, or they would show in the pile.
        "deck": {
            "title": translate(deck.lineage[-1].settings["title"]),
            "short_name": short_name(deck, cards),
        },
        "category": {"key": key, **texts},
        "labels": translate.labels(),
        "look": {name: plain_text(category.data[name], category.at(name)) for name in _LOOK},
    }


def _fields(card: Card, meanings: bool) -> dict[str, Any]:
    return {
        "id": plain_text(card.id, card.location),
        "theme": theme_of(card) or "",
        "phrases": [_PhraseValues(phrase, meanings) for phrase in phrases_of(card)],
    }


class _PhraseValues(dict[str, Any]):
    """A card's hash covers the keys that are set. A meaning may change it only where it prints."""

    __slots__ = ("_meaning",)

    def __init__(self, phrase: Phrase, meanings: bool) -> None:
        text, self._meaning = phrase.text, phrase.meaning or ""
        self["text"] = text
        if phrase.fox is not None:
            self.update(fox=phrase.fox, word=plain_text(" ".join(text.underlined), text.location))
        elif phrase.english:
            self["english"] = phrase.english
        if meanings and phrase.meaning:
            self.update(meaning=phrase.meaning, shows_meaning=True)

    def __missing__(self, key: str) -> Any:
        return {"meaning": self._meaning, "shows_meaning": False}[key]
