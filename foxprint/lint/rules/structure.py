"""What holds for the cards of any game."""

from collections.abc import Iterator

from foxprint.lint.rules.rule_examples import CARDS, CARDS_FILE
from foxprint.model.contracts.rule import Example, Finding, rule
from foxprint.model.deck import Card, Deck
from foxprint.model.problem import Location, Related

_SECOND = """\
    phrases:
      - Den Löffel abgeben
      - Nur Bahnhof verstehen
      - Da steppt der Bär
"""


@rule(
    "duplicate-id",
    "error",
    "`--only`, `--changed-since` and `import` find a card by its id, and would take one card for the other. "
    "Ids also name picture files, so capitals make no difference.",
    Example(CARDS_FILE, f"{CARDS}  - id: pa-01\n{_SECOND}", f"{CARDS}  - id: pa-02\n{_SECOND}"),
    mandatory=True,
)
def duplicate_id(deck: Deck) -> Iterator[Finding]:
    firsts: dict[str, Card] = {}
    for card in deck.cards if deck.card_files else ():  # a game that makes the ids checks what they come from
        if card.id and (first := firsts.setdefault(card.id.casefold(), card)) is not card:
            related = (Related(first.location, "first given here"),)
            yield Finding(
                card.location, f"the id `{card.id}` is taken", "give this card an id of its own", related
            )


@rule(
    "empty-deck",
    "error",
    "A deck without cards has nothing to print, and a check that passes on nothing proves nothing.",
    Example(CARDS_FILE, "category: painting\ncards: []\n", CARDS),
)
def empty_deck(deck: Deck) -> Iterator[Finding]:
    if not deck.cards and not deck.inherited and not deck.damaged:
        help = "put a card file into its cards/ folder, or use `foxprint add` or `foxprint import`"
        yield Finding(Location(deck.file), "the deck has no cards", help)


RULES = (duplicate_id, empty_deck)
