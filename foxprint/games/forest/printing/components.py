"""What a forest deck's box holds."""

from foxprint.games.forest.printing.printables import scoring
from foxprint.games.forest.setup import setup_of
from foxprint.model.contracts.kit import Kit, Wording
from foxprint.model.deck import Deck
from foxprint.model.translation import Translator


def kit(deck: Deck, translate: Translator) -> Kit:
    setup = setup_of(deck)
    rows = scoring(deck, translate)["rows"]
    return Kit(
        cover="forest",
        blurb=Wording("forest_blurb", {"target": setup.target}),
        table=(
            (Wording("tricks"), Wording("points")),
            *((str(row["tricks"]), str(row["points"])) for row in rows),
        ),
        facts=(Wording("players", {"players": 2}), Wording("age", {"age": 10})),
        imprint=Wording("unofficial"),
        tokens=dict(sorted(setup.tokens)),
    )
