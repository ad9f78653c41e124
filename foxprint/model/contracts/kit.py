"""What a game's box holds beside its cards. A game states it, and outputs/components makes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from foxprint.model.text import Text


class Wording(NamedTuple):
    """A text of templates/components/words.yaml, with the values for its gaps."""

    key: str
    values: Mapping[str, object] = MappingProxyType({})


class Category(NamedTuple):
    """How a pile's box and its spaces on the track look. Without a colour, like the whole game's box."""

    title: Text
    reminder: Text | None = None
    color: Text | None = None
    tint: Text | None = None
    icon: Text | None = None


@dataclass(frozen=True)
class Kit:
    cover: str = ""  # one of the covers in templates/components/looks.yaml; without it, the cards' back
    blurb: Wording | None = None
    table: tuple[tuple[Wording | str, Wording | str], ...] = ()  # columns of two cells, on the box's back
    facts: tuple[Wording, ...] = ()  # like the number of players
    imprint: Wording | None = None
    categories: Mapping[str, Category] = field(default_factory=dict)  # a thick deck gets a box for each
    figures: int = 0
    chips: tuple[int, ...] = ()  # each one's value
    tokens: Mapping[int, int] = field(default_factory=dict)  # how many of each value
    track: tuple[str, ...] = ()  # the categories of the spaces between START and FINISH
