"""What a phrase deck's rule sheets and glossary say."""

from collections.abc import Sequence
from typing import Any

from foxprint import bundled
from foxprint.games.judging import about
from foxprint.games.phrasenfuchs.categories import PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.content import phrases_of
from foxprint.games.phrasenfuchs.edition import edition_of
from foxprint.games.phrasenfuchs.printing.samples import sample_cards, sample_id, sample_values
from foxprint.games.phrasenfuchs.setup import Setup, card_moves, setup_of
from foxprint.games.short_name import short_name
from foxprint.language import FALLBACK, KNOWN
from foxprint.model.contracts.leaflet import Entry, Leaflets
from foxprint.model.deck import Card, Deck
from foxprint.model.text import Text, plain_text
from foxprint.model.translation import Translator

_SPACES_PICTURED = 6


def _values(deck: Deck, translate: Translator) -> dict[str, Any]:
    setup = setup_of(deck)
    categories = {key: _category(deck, key, translate) for key in setup.piles}
    return {
        "edition": edition_of(deck.content_language),
        "fox_words": [plain_text(each.data, each.location) for each in deck.settings.entries("fox_words")],
        "players": {"least": setup.players.start, "most": setup.players.stop - 1},
        "figures": setup.figures,
        "chips": sorted(setup.chips),
        "finish": setup.finish,
        **_listed(categories, setup),
        "track_goes_on": len(setup.track) > _SPACES_PICTURED,
        "card_count": sum(setup.piles.values()),
        "has_meanings": any(phrase.meaning for card in deck.cards for phrase in phrases_of(card)),
        "expansion": _expansion(deck, translate),
        "example": _example(setup),
    }


def _costly_values(deck: Deck, translate: Translator) -> dict[str, Any]:
    from foxprint.games.phrasenfuchs.play.duration import usual_minutes

    setup = setup_of(deck)
    categories = {
        key: {**_category(deck, key, translate), "sample": sample_values(deck, translate.language, key)}
        for key in setup.piles
    }
    return {"minutes": about(usual_minutes(setup)), **_listed(categories, setup)}


def _listed(categories: dict[str, dict[str, Any]], setup: Setup) -> dict[str, Any]:
    track = [categories[key] for key in setup.track[:_SPACES_PICTURED] if key in categories]
    return {"categories": list(categories.values()), "track": track}


def _category(deck: Deck, key: str, translate: Translator) -> dict[str, Any]:
    category = deck.settings["categories"][key]
    look = {name: plain_text(category.data[name], category.at(name)) for name in ("color", "art")}
    return {
        "key": key,
        "title": translate(category["title"]),
        "example": sample_id(key),
        "look": look,
    }


def _expansion(deck: Deck, translate: Translator) -> dict[str, Any] | None:
    if not (deck.base and deck.inherited and deck.cards):
        return None
    return {
        "base": translate(deck.base.settings["title"]),
        "cards": len(deck.cards),
        "mark": short_name(deck),
    }


def _example(setup: Setup) -> list[dict[str, Any]]:
    """One card, asked by the first player. The second solves every task, but the third, who is further
    back, calls the middle one with them and so gets its chip. A fourth solves nothing.
    """
    players = max(2, min(4, setup.players.stop - 1))
    chips = sorted((*setup.chips, *[0] * (PHRASES_PER_CARD - len(setup.chips))))
    first, middle, last = chips[0], chips[1], chips[-1]
    won = [[], [first, last], [middle], []][:players] if players > 2 else [[], [first, middle, last]]
    ahead = min(5, setup.finish - 1)
    starts = (min(4, ahead), ahead, min(2, ahead - 1), ahead)
    return [
        {"chips": held, "start": start, "move": move, "end": start + move}
        for held, start, move in zip(won, starts, card_moves(won, question_fox=0), strict=False)
    ]


def _entries(deck: Deck, cards: Sequence[Card]) -> list[Entry]:
    has_meanings = any(phrase.meaning for card in cards for phrase in phrases_of(card))
    return _all_entries(deck, cards) if has_meanings else []


def _all_entries(deck: Deck, cards: Sequence[Card]) -> list[Entry]:
    mark = short_name(deck, cards)
    return [
        Entry(phrase.text, phrase.meaning, name)
        for card in cards
        for name in [_printed_id(card, mark)]
        for phrase in phrases_of(card)
    ]


def _printed_id(card: Card, mark: Text) -> Text:
    return plain_text(f"{mark} {card.id}" if mark else card.id, card.location)


LEAFLETS = Leaflets(
    _values,
    sheets={language: bundled.TEMPLATES / f"rules/phrasenfuchs-{language}.md" for language in KNOWN},
    examples=sample_cards,
    is_wanted=lambda deck, language: language in (FALLBACK, edition_of(deck.content_language)),
    entries=_entries,
    costly_values=_costly_values,
    practised=_all_entries,
    color="rust",
    tint="cream",
    pattern="art/patterns/paws.svg",
    emblem="art/fox/mascot.svg",
)
