"""Finds the characters that a leaflet's font can't print, without setting any text."""

import re
from collections.abc import Iterator

from foxprint.model.problem import Location, Problem
from foxprint.typeset.text.fonts import MissingGlyph, house_font

_UNUSUAL = re.compile(r"[^\n -~ÄÖÜäöüß„“”‚‘’–…]")


def missing_glyphs(text: str) -> Iterator[MissingGlyph]:
    """Each one once. All the house's weights have the same characters."""
    return filter(None, (house_font().lacks(each) for each in dict.fromkeys(_UNUSUAL.findall(text))))


def glyph_problem(missing: MissingGlyph, location: Location, where: str = "the rule sheet") -> Problem:
    cause = (
        "foxprint sets neither loose accents nor right-to-left scripts"
        if missing.needs_shaping
        else f"its font {missing.font.typeface.name} lacks it"
    )
    message = f"{where} can't print {missing.named}: {cause}"
    return Problem(location, "missing-glyph", message, "remove or replace that character")
