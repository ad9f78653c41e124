"""Each suit's colour, tint and emblem. What a suit doesn't state, it gets from those that no other has."""

from collections.abc import Sequence

from foxprint.games.forest.cards import suits
from foxprint.model.document import Document
from foxprint.model.text import Text, plain_text

Look = dict[str, Text]

_TINTS = {
    "ochre": "pale-yellow",
    "berry": "pale-red",
    "night": "pale-blue",
    "green": "pale-green",
    "rust": "pale-orange",
    "plum": "cream",
}
COLORS = list(_TINTS)
EMBLEMS = [f"art/suits/{name}.svg" for name in ("bell", "key", "moon", "leaf", "acorn", "star")]


def suit_looks(settings: Document) -> dict[str, Look]:
    """By the suit's id."""
    kept = suits(settings)
    colors, emblems = _dealt(kept, "color", COLORS), _dealt(kept, "art", EMBLEMS)
    return {
        suit.data["id"]: {
            "color": color,
            "tint": plain_text(suit.value("tint", default=_TINTS.get(color, "cream")), suit.at("tint")),
            "emblem": emblem,
        }
        for suit, color, emblem in zip(kept, colors, emblems, strict=True)
    }


def _dealt(kept: Sequence[Document], key: str, stock: Sequence[str]) -> list[Text]:
    """The nth suit gets the nth of the stock, or the next that is free."""
    taken, dealt = {suit.value(key) for suit in kept}, []
    for index, suit in enumerate(kept):
        in_turn = [stock[(index + step) % len(stock)] for step in range(len(stock))]
        value = suit.value(key) or next((each for each in in_turn if each not in taken), in_turn[0])
        taken.add(value)
        dealt.append(plain_text(value, suit.at(key)))
    return dealt
