"""What the preflight of a shop's files finds."""

from foxprint.model.contracts.rule import Example, Rule

_LAYOUT = 'format: 1\nelements:\n  name:\n    box: 8\n    text: "{{ name }}"\n'
_BESIDE = {
    "deck.yaml": "format: 1\ngame: custom\ntitle: Mine\nlayout: front.yaml\n",
    "cards/birds.yaml": "cards:\n  - id: owl\n    fields: {name: Owl}\n",
}

RULES = (
    Rule(
        "preflight",
        "error",
        "With `--for`, the printed cards are read back and held against the shop's limits, such as the "
        "smallest type, the thinnest line, the safe area and the most ink. The shop would refuse the files, "
        "or print them badly.",
        Example(
            "front.yaml",
            _LAYOUT + "    size: 5\n",
            _LAYOUT + "    size: 6\n",
            _BESIDE,
            command=("lint", "--for", "meinspiel"),
        ),
        mandatory=True,
    ),
)
