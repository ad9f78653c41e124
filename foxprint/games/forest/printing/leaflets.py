"""What a forest deck's rule sheets say. The engine decides their examples."""

from typing import Any

from foxprint import bundled
from foxprint.games.forest.cards import ability, ranks
from foxprint.games.forest.play.duration import minutes, usual_rounds
from foxprint.games.forest.play.engine import MONARCH_SPARES, follower_wins
from foxprint.games.forest.printing.looks import Look, suit_looks
from foxprint.games.forest.printing.printables import category_titles, scoring
from foxprint.games.forest.setup import TREASURE_POINTS, PlayingCard, Setup, setup_of
from foxprint.games.judging import about
from foxprint.language import KNOWN
from foxprint.model.contracts.leaflet import Leaflets
from foxprint.model.deck import Deck
from foxprint.model.document import Document
from foxprint.model.text import Text
from foxprint.model.translation import Translator

_ABILITIES = ("swan", "fox", "woodcutter", "treasure", "witch", "monarch")
_OTHER_TARGETS = {21: {"short": 16, "long": 35}}  # as the published game suggests them
_WINNERS_SHARE = 0.6  # of the tricks, in the example


def _values(deck: Deck, translate: Translator) -> dict[str, Any]:
    setup, settings = setup_of(deck), deck.settings
    names = category_titles(deck, translate)
    numbers = [rank.number for rank in setup.ranks]
    special = [rank for rank in ranks(settings) if ability(rank) or translate(rank.get("text"))]
    plain = [number for number in numbers if number not in {rank.data["rank"] for rank in special}]
    rows = scoring(deck, translate)["rows"]
    return {
        "suits": [_suit(names[suit], look) for suit, look in suit_looks(settings).items()],
        "suit_count": len(setup.suits),
        "ranks": numbers,
        "ranks_run_on": len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1,
        "card_count": len(setup.cards),
        "hand": setup.hand,
        "pile": setup.pile,
        "target": setup.target,
        "other_targets": _OTHER_TARGETS.get(setup.target),
        "tokens": [{"value": value, "count": count} for value, count in setup.tokens],
        "token_count": sum(token.copies for token in setup.tokens),
        "rows": rows,
        "rows_have_names": any(row["name"] for row in rows),
        "greed_is_punished": setup.points(setup.hand) < max(row.points for row in setup.scoring),
        "specials": [_special(rank, index, setup, translate) for index, rank in enumerate(special) if names],
        "ranks_with": {name: list(setup.ranks_with(name)) for name in _ABILITIES},
        "treasure_points": TREASURE_POINTS,
        "spared": [MONARCH_SPARES] if MONARCH_SPARES in numbers else [],
        "trick": _trick(setup, plain, names),
        "witch_trick": _witch_trick(setup, plain, names),
        "example": _round(setup),
    }


def _suit(name: Text, look: Look) -> dict[str, Any]:
    return {"name": name, "look": {"color": look["color"], "art": look["emblem"]}}


def _special(rank: Document, index: int, setup: Setup, translate: Translator) -> dict[str, Any]:
    """A text that a variant wrote itself may say more than its ability does, so the sheet quotes it."""
    text, number = translate(rank.get("text")), rank.data["rank"]
    is_own = text.location.file.resolve().parent != bundled.DECKS / "forest"
    return {
        "rank": number,
        "name": translate(rank.get("name")),
        "ability": ability(rank) or "",
        "text": text if is_own or not ability(rank) else "",
        "card": f"{setup.suits[index % len(setup.suits)]}{number}",
    }


def _trick(setup: Setup, plain: list[int], names: dict[str, Text]) -> dict[str, Any] | None:
    """A low trump against a high card."""
    if len(setup.suits) < 2 or len(plain) < 2:
        return None
    led, trump = setup.suits[0], setup.suits[-1]
    return _pictured(setup, names, (trump, plain[len(plain) // 2]), (led, plain[-1]), (trump, plain[0]))


def _witch_trick(setup: Setup, plain: list[int], names: dict[str, Text]) -> dict[str, Any] | None:
    """A Witch follows suit, against the highest plain card of it."""
    witches = setup.ranks_with("witch")
    if len(setup.suits) < 2 or not plain or not witches or plain[-1] < witches[0]:
        return None
    led, trump = setup.suits[-2], setup.suits[-1]
    return _pictured(setup, names, (trump, plain[0]), (led, plain[-1]), (led, witches[0]))


def _pictured(setup: Setup, names: dict[str, Text], *places: tuple[str, int]) -> dict[str, Any]:
    abilities = dict(setup.ranks)
    decree, lead, follow = (
        PlayingCard(f"{suit}{rank}", suit, rank, abilities[rank]) for suit, rank in places
    )
    cards = {"decree": decree, "lead": lead, "follow": follow}
    shown = {
        role: {"id": card.id, "suit": names[card.suit], "rank": card.rank} for role, card in cards.items()
    }
    return {**shown, "follower_wins": follower_wins(lead, follow, decree.suit)}


def _round(setup: Setup) -> list[dict[str, int]]:
    """Two players' scores for a round, in which the one with fewer tricks has more Treasures."""
    most = max(round(setup.hand * _WINNERS_SHARE), 1)
    treasures = len(setup.ranks_with("treasure")) * len(setup.suits)
    first = min(1, treasures)
    shares = (most, first), (setup.hand - most, min(2, treasures - first, setup.hand - most))
    return [
        {
            "tricks": tricks,
            "for_tricks": setup.points(tricks),
            "treasures": held,
            "total": setup.points(tricks, held),
        }
        for tricks, held in shares
    ]


def _costly_values(deck: Deck, translate: Translator) -> dict[str, Any]:
    setup = setup_of(deck)
    return {"minutes": about(minutes(setup, usual_rounds(setup)))}


LEAFLETS = Leaflets(
    _values,
    sheets={language: bundled.TEMPLATES / f"rules/forest-{language}.md" for language in KNOWN},
    costly_values=_costly_values,
    color="pine",
    tint="cream",
    pattern="art/patterns/forest.svg",
)
