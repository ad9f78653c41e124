"""The forest cards: each suit in each rank, and the two reference cards."""

from collections.abc import Sequence
from itertools import islice, product

from foxprint.model import limits
from foxprint.model.deck import Card, CardFile
from foxprint.model.document import Document

REFERENCE = "reference"  # the category of the cards that are printed but not played
ABILITIES_CARD, SCORING_CARD = "ref-1", "ref-2"


def suits(settings: Document) -> list[Document]:
    return [suit for suit in settings.entries("suits") if not suit.value("omit")]


def ranks(settings: Document) -> list[Document]:
    kept = (rank for rank in settings.entries("ranks") if not rank.value("omit"))
    return sorted(kept, key=lambda rank: int(rank.data["rank"]))


def ability(rank: Document) -> str | None:
    stated = rank.value("ability", default="none")
    return None if stated == "none" else str(stated)


def build_cards(settings: Document, files: Sequence[CardFile]) -> tuple[Card, ...]:
    # One past the limit is enough for the reader to refuse the deck.
    pairs = islice(product(suits(settings), ranks(settings)), limits.CARDS + 1)
    played = [
        Card(
            f"{suit.data['id']}{rank.data['rank']}",
            rank,
            suit.data["id"],
            fields={"suit": suit, "rank": rank},
        )
        for suit, rank in pairs
    ]
    abilities = Card(ABILITIES_CARD, settings["ranks"], REFERENCE)
    return (*played, abilities, Card(SCORING_CARD, settings["rules"]["scoring"], REFERENCE))
