"""All that the stages need from one game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from foxprint.model.contracts.rule import Rule
from foxprint.model.deck import Card, CardFile, Deck
from foxprint.model.document import Document
from foxprint.model.text import Text
from foxprint.model.translation import Translator

if TYPE_CHECKING:
    from foxprint.model.contracts.authoring import Authoring
    from foxprint.model.contracts.form import Forms
    from foxprint.model.contracts.kit import Kit
    from foxprint.model.contracts.leaflet import Leaflets
    from foxprint.model.contracts.quiz import Quiz
    from foxprint.model.contracts.refereeing import Referee


class Printable(NamedTuple):
    """A card as its layouts see it. Values under the name `look` stay out of the card's hash."""

    card: Card
    front: Text  # the layouts' names, as deck.yaml or the card gives them
    back: Text
    fields: Mapping[str, Any]  # what differs from card to card
    common: Mapping[str, Any]  # one object for many cards; what depends on it alone is typeset once
    optional: frozenset[str] = frozenset()  # fields that other cards have, so a layout may ask for them


@dataclass(frozen=True)
class Game:
    name: str
    defaults: tuple[Path, ...]  # files in deck.yaml's format; later ones win
    card_schema: str | None  # None where deck.yaml alone gives the cards
    # One for each entry of the files and in their order; by the settings only in a game without files.
    build_cards: Callable[[Document, Sequence[CardFile]], tuple[Card, ...]]
    printables: Callable[[Deck, Sequence[Card], Translator], Iterable[Printable]]
    # These are functions so that a command imports only what it uses.
    authoring: Callable[[], "Authoring"]
    forms: Callable[[], "Forms"]
    leaflets: Callable[[], "Leaflets"]
    kit: Callable[[Deck, Translator], "Kit"]
    quiz: Callable[[Printable], "Quiz"]
    rules: Callable[[], Sequence[Rule]] = tuple
    category_titles: Callable[[Deck, Translator], Mapping[str, Text]] = lambda deck, translate: {}
    card_name: Callable[[Printable], str] = lambda printable: printable.card.id  # as players would call it
    referee: "Callable[[], Referee] | None" = None
    # The key of deck.yaml that names the language of the cards' content, and by its value more defaults.
    language_key: str = ""
    edition: Callable[[str], Sequence[Path]] = lambda language: ()
    notes: Callable[[Deck], Iterable[str]] = lambda deck: ()  # worth knowing, though nothing prints wrong
    # Whether a word that the dictionary lacks is right in this text, as an old form is in its proverb.
    vouches_for: Callable[[Deck, Text, str], bool] = lambda deck, text, word: False
    # An expansion merges these lists with its base's entry by entry, each by the key given.
    merged_lists: Mapping[str, str] = field(default_factory=dict, compare=False)
    not_inherited: tuple[str, ...] = ()
    card_order: Callable[[Card], int] = lambda card: 0  # equal ones stay in the order of their files
    has_free_fields: bool = False  # whether cards have `fields`, which the deck's `schema` may describe
