"""Finds the characters that a leaflet's fonts can't print, without laying out any page."""

import re
from collections.abc import Iterator

from foxprint.model.problem import Location, Problem
from foxprint.typeset.text.families import Family
from foxprint.typeset.text.fonts import MissingGlyph
from foxprint.typeset.text.segments import graphemes

_UNUSUAL = re.compile(r"[^\n -~ÄÖÜäöüß„“”‚‘’–…]")


def missing_glyphs(text: str, family: Family) -> Iterator[MissingGlyph]:
    """Each one once. What the regular fonts have, any weight has."""
    letters = filter(_UNUSUAL.search, dict.fromkeys(graphemes(text))) if _UNUSUAL.search(text) else ()
    return filter(None, map(family.font().lacks, letters))


def glyph_problem(missing: MissingGlyph, location: Location, where: str = "the rule sheet") -> Problem:
    message = f"{where} can't print {missing.named}: its font {missing.font.typeface.name} lacks it"
    return Problem(location, "missing-glyph", message, missing.help)
