"""The settings of a forest deck, which also give its cards."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import Any

from foxprint.games.forest.cards import SCORING_CARD, ranks, suits
from foxprint.games.forest.printing.looks import COLORS, EMBLEMS, suit_looks
from foxprint.model.contracts.form import Field, Forms, Group, Keyed, printed_path
from foxprint.model.deck import Deck
from foxprint.model.document import Document
from foxprint.source.schema.schemas import bundled_schema

_SCORING_COLUMNS = (("tricks", "text"), ("points", "number"), ("name", "text"))
_TOKEN_COLUMNS = (("value", "number"), ("count", "number"))


def _settings(deck: Deck) -> Iterator[Group]:
    play = [
        Field(("rules", "hand"), "hand", "number"),
        Field(("rules", "target"), "target", "number"),
        Field(("rules", "scoring"), "scoring", "table", choices=_SCORING_COLUMNS),
        Field(("rules", "tokens"), "tokens", "table", choices=_TOKEN_COLUMNS),
    ]
    yield Group("play", play, card=SCORING_CARD)
    # A spare suit and a spare rank come last: filling one in adds it.
    listed = deck.settings.value("suits", default=[])
    free = [letter for letter in ascii_uppercase if all(suit["id"] != letter for suit in listed)]
    yield from (_suit(deck, suit) for suit in listed)
    yield from (_suit(deck, {"id": letter})._replace(name="new-suit") for letter in free[:1])
    listed = sorted(deck.settings.value("ranks", default=[]), key=lambda rank: rank["rank"])
    yield from (_rank(deck, rank) for rank in listed)
    if listed:
        yield _rank(deck, {"rank": listed[-1]["rank"] + 1})._replace(name="new-rank")


def _suit(deck: Deck, suit: dict[str, Any]) -> Group:
    path, look = ("suits", Keyed("id", suit["id"])), suit_looks(deck.settings).get(suit["id"], {})
    fields = [
        Field(printed_path(deck, (*path, "name"), _entry(deck, path)), "name"),
        Field((*path, "color"), "color", "color", choices=COLORS, usual=look.get("color")),
        Field((*path, "art"), "emblem", "picture", choices=EMBLEMS, usual=look.get("emblem")),
        Field((*path, "omit"), "omit", "flag"),
    ]
    plain = [rank for rank in ranks(deck.settings) if not rank.value("text")] or ranks(deck.settings)
    card = f"{suit['id']}{plain[-1].data['rank']}" if plain else ""
    return Group("suit", fields, suit["id"], card, folded=_name(deck, suit))


def _rank(deck: Deck, rank: dict[str, Any]) -> Group:
    path = ("ranks", Keyed("rank", rank["rank"]))
    abilities = bundled_schema("deck").shape.child("ranks").child(None).child("ability").stated("enum")
    fields = [
        Field(printed_path(deck, (*path, "name"), _entry(deck, path)), "name", blank=""),
        Field((*path, "ability"), "ability", "choice", choices=abilities, usual="none"),
        Field(printed_path(deck, (*path, "text"), _entry(deck, path)), "ability-text", "long", blank=""),
        Field((*path, "art"), "picture", "picture"),
        Field((*path, "omit"), "omit", "flag"),
    ]
    first = next((suit.data["id"] for suit in suits(deck.settings)), "")
    return Group("rank", fields, str(rank["rank"]), f"{first}{rank['rank']}", folded=_name(deck, rank))


def _entry(deck: Deck, path: tuple[str, Keyed]) -> Document | None:
    name, (key, value) = path
    return next((each for each in deck.settings.entries(name) if each.value(key) == value), None)


def _name(deck: Deck, entry: dict[str, Any]) -> str:
    name = entry.get("name")
    return str((name.get(deck.language) if isinstance(name, dict) else name) or "")


def _colors(deck: Deck) -> dict[str, str]:
    return {suit: str(look["color"]) for suit, look in suit_looks(deck.settings).items()}


FORMS = Forms(lambda deck: list(_settings(deck)), colors=_colors)
