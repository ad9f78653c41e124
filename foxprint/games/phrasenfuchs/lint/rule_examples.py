"""Builds the rules' examples: one card whose first phrase is the one that matters."""

from foxprint.model.contracts.rule import Example

DECK = "format: 1\ngame: phrasenfuchs\ntitle: Mine\n"
ENGLISH_DECK = DECK + "phrase_language: en\n"
SHOW_OFF = (
    "text: Break the ice\nenglish: Fracture the frozen water",
    "text: Hold your horses\nenglish: Restrain your equines",
)
_OTHER_PHRASES = {
    "stolen-word": (
        "text: Den _Löffel_ abgeben\nfox: Den Fuchs abgeben",
        "text: Da steppt der _Bär_\nfox: Da steppt der Fuchs",
    ),
    "two-words": ("_Eulen_ nach _Athen_ tragen", "_Perlen_ vor die _Säue_ werfen"),
    "other-words": ("_Eulen_ nach Athen tragen", "_Perlen_ vor die Säue werfen"),
    "language-school": (
        "text: Den Löffel abgeben\nenglish: The spoon hand in",
        "text: Da steppt der Bär\nenglish: There tap-dances the bear",
    ),
    "painting": ("Tomaten auf den Augen haben", "Eulen nach Athen tragen"),
}


def card_file(category: str, *phrases: str, theme: str = "") -> str:
    lines = [f"category: {category}", "cards:", "  - id: card-1"]
    lines += [f"    theme: {theme}"] if theme else []
    three = (*phrases, *_OTHER_PHRASES[category])[:3]
    lines += ["    phrases:", *("      - " + phrase.replace("\n", "\n        ") for phrase in three)]
    return "\n".join(lines) + "\n"


def phrase_example(category: str, failing: str, passing: str, *, after: str = "", theme: str = "") -> Example:
    """`after` is a phrase that stands before the one in question."""
    files = (card_file(category, *filter(None, (after, each)), theme=theme) for each in (failing, passing))
    return Example(f"cards/{category}.yaml", next(files), next(files))


ONE_CARD = card_file("painting", "Auf dem Schlauch stehen")


def with_rules(failing: str, passing: str) -> Example:
    """A deck of one card, with these lines under `rules`."""
    texts = (f"{DECK}rules:\n  {rules}\n" for rules in (failing, passing))
    cards = {"cards/painting.yaml": ONE_CARD}
    return Example("deck.yaml", next(texts), next(texts), cards, tuple(cards) if "track" in failing else ())


def base_deck(file: str, cards: str) -> dict[str, str]:
    """The files that make the example an expansion of a deck with these cards."""
    return {
        "deck.yaml": "format: 1\ntitle: More\nextends: base\n",
        "base/deck.yaml": "format: 1\ngame: phrasenfuchs\ntitle: Base\n",
        f"base/{file}": cards,
    }
