"""How many phrases each card has, and how many cards each category."""

from collections import Counter
from collections.abc import Iterator

from foxprint.games.phrasenfuchs.categories import CATEGORIES
from foxprint.games.phrasenfuchs.lint.rule_examples import DECK, ONE_CARD
from foxprint.model.contracts.rule import Example, Finding, Rule, rule
from foxprint.model.deck import Deck
from foxprint.model.problem import Related
from foxprint.model.wording import counted


@rule(
    "category-count",
    "error",
    "With `cards_per_category` a deck promises six piles of that height. A card that was lost or pasted "
    "twice would otherwise show only when the sheets are cut. Leave the key out while a deck still grows.",
    Example(
        "deck.yaml",
        DECK + "cards_per_category: 50\n",
        DECK,
        {"cards/painting.yaml": ONE_CARD},
        ("cards/painting.yaml",),
    ),
)
def category_count(deck: Deck) -> Iterator[Finding]:
    wanted = deck.settings.value("cards_per_category")
    if wanted is None or "cards" in deck.damaged:
        return
    counts = Counter(card.category for card in deck.cards)
    demand = deck.settings.at("cards_per_category")
    lists = {file.document.value("category"): file.document.key_at("cards") for file in deck.card_files}
    for category in (key for key in CATEGORIES if key in lists and counts[key] != wanted):
        gap = wanted - counts[category]
        yield Finding(
            lists[category],
            f"{category} needs {counted(wanted, 'card')}, found {counts[category]:,}",
            f"{'add' if gap > 0 else 'remove'} {counted(abs(gap), 'card')}, or change `cards_per_category`",
            (Related(demand, "the number is set here"),),
        )
    if absent := [key for key in CATEGORIES if key not in lists]:
        message = f"each category needs {counted(wanted, 'card')}, found none for {', '.join(absent)}"
        yield Finding(demand, message, "add their files under cards/, or remove `cards_per_category`")


PHRASE_COUNT = Rule(
    "phrase-count",
    "error",
    "A phrase card sets three tasks, one for each chip.",
    Example("cards/painting.yaml", ONE_CARD.replace("      - Auf dem Schlauch stehen\n", ""), ONE_CARD),
    mandatory=True,
    yields_on_card=("duplicate-key",),  # one missing `- ` doubles a key, and by that takes a phrase away
)
RULES = (PHRASE_COUNT, category_count)
