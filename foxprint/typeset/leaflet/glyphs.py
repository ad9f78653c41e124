"""Finds the characters that a leaflet's fonts can't print, without laying out any page."""

import re
from collections.abc import Iterator

from foxprint.model.problem import Location, Problem
from foxprint.typeset.text.families import Family
from foxprint.typeset.text.fonts import MissingGlyph

_UNUSUAL = re.compile(r"[^\n -~ÄÖÜäöüß„“”‚‘’–…]")


def missing_glyphs(text: str, family: Family) -> Iterator[MissingGlyph]:
    """Each one once. A family's weights are taken to have the same characters."""
    return filter(None, (family.font().lacks(each) for each in dict.fromkeys(_UNUSUAL.findall(text))))


def glyph_problem(missing: MissingGlyph, location: Location, where: str = "the rule sheet") -> Problem:
    message = f"{where} can't print {missing.named}: its font {missing.font.typeface.name} lacks it"
    return Problem(location, "missing-glyph", message, missing.help)
