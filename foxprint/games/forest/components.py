"""What a forest deck's box holds."""

from collections import Counter

from foxprint.games.forest.printing import scoring
from foxprint.games.forest.setup import setup_of
from foxprint.model.deck import Deck
from foxprint.model.kit import Kit, Wording
from foxprint.model.translation import Translator


def kit(deck: Deck, translate: Translator) -> Kit:
    setup = setup_of(deck)
    tokens: Counter[int] = Counter()
    for value, copies in setup.tokens:
        tokens[value] += copies
    rows = scoring(deck.settings, translate)["rows"]
    return Kit(
        cover="forest",
        blurb=Wording("forest_blurb", {"target": setup.target}),
        table=(
            (Wording("tricks"), Wording("points")),
            *((str(row["tricks"]), str(row["points"])) for row in rows),
        ),
        facts=(Wording("players", {"players": 2}), Wording("age", {"age": 10})),
        imprint=Wording("unofficial"),
        tokens={value: copies for value, copies in sorted(tokens.items()) if copies},
    )
