"""Builds the rules' examples."""

from foxprint.model.contracts.rule import Example

DECK = "format: 1\ngame: phrasenfuchs\ntitle: Mine\n"
CARDS_FILE = "cards/painting.yaml"
CARDS = """\
category: painting
cards:
  - id: pa-01
    phrases:
      - Tomaten auf den Augen haben
      - Eulen nach Athen tragen
      - Auf dem Schlauch stehen
"""
FIRST_PHRASE = "Tomaten auf den Augen haben"


def cards_example(right: str, wrong: str) -> Example:
    """The card file with one part of it spoilt."""
    return Example(CARDS_FILE, CARDS.replace(right, wrong), CARDS)


def phrase_example(failing: str, passing: str = FIRST_PHRASE) -> Example:
    return Example(CARDS_FILE, CARDS.replace(FIRST_PHRASE, failing), CARDS.replace(FIRST_PHRASE, passing))


def deck_example(failing: str, passing: str, opening: str = DECK) -> Example:
    return Example("deck.yaml", f"{opening}{failing}\n", f"{opening}{passing}\n", {CARDS_FILE: CARDS})
