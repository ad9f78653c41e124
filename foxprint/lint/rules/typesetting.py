"""What the typesetter finds while it sets the cards, exactly as a build would."""

from foxprint.model.rule import Rule

_DECK = "format: 1\ngame: custom\ntitle: Birds\nlayout: front.yaml\n"
_CARDS = "cards:\n  - id: owl\n    fields: {name: Owl}\n"
RULES: tuple[Rule, ...] = ()
