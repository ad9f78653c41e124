"""The words and pens of templates/sheets."""

from functools import cache
from typing import Any

from foxprint.language import FALLBACK
from foxprint.model.color import Color
from foxprint.source.schema.schemas import template_data
from foxprint.typeset.steps import Stroke


@cache
def _data(name: str) -> Any:
    return template_data(f"sheets/{name}.yaml").data


def words_in(language: str) -> dict[str, str]:
    words = _data("words")
    return dict(words.get(language.partition("-")[0], words[FALLBACK]))


def note_look() -> tuple[float, str]:
    """The type size, and what stands between the note's parts."""
    look = _data("looks")["note"]
    return float(look["size"]), f" {look['separator']} "


def pen(name: str) -> Stroke:
    look = _data("looks")["pens"][name]
    shade = float(look["shade"])
    color = Color((shade, shade, shade), (0, 0, 0, float(look["black"]) / 100))
    is_round = int(bool(look.get("round")))
    return Stroke(color, float(look["width"]), tuple(map(float, look.get("dash", ()))), is_round, is_round)
