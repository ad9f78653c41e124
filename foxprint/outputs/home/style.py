"""The words and pens of templates/sheets."""

from foxprint.model.color import Color
from foxprint.source.templates import template_data, template_words
from foxprint.typeset.steps import Stroke

_LOOKS = "sheets/looks.yaml"


def sheet_words(language: str) -> dict[str, str]:
    return template_words("sheets/words.yaml", language)


def note_look() -> tuple[float, str]:
    """The type size, and what stands between the note's parts."""
    look = template_data(_LOOKS).data["note"]
    return float(look["size"]), f" {look['separator']} "


def pen(name: str) -> Stroke:
    look = template_data(_LOOKS).data["pens"][name]
    shade = float(look["shade"])
    color = Color((shade, shade, shade), (0, 0, 0, float(look["black"]) / 100))
    is_round = int(bool(look.get("round")))
    return Stroke(color, float(look["width"]), tuple(map(float, look.get("dash", ()))), is_round, is_round)
