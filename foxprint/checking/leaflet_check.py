"""Finds what would stop the rule sheets or the glossary. Every lint runs this, so it lays out no page."""

from collections.abc import Iterator, Mapping
from typing import Any

from foxprint.checking.checked import Checked, gallery_of, game_sheets, printed_cards, sheet_values
from foxprint.checking.cover import cover_problems
from foxprint.lint.runner import in_file_order, rules_of
from foxprint.lint.settings import settled
from foxprint.model.problem import ContentError, Problem, has_errors
from foxprint.model.text import Text, plain_text
from foxprint.model.translation import Translator
from foxprint.typeset.leaflet.gallery import Gallery
from foxprint.typeset.leaflet.glyphs import glyph_problem, missing_glyphs


def with_leaflet_problems(checked: Checked) -> Checked:
    if not (found := _new_problems(checked)):
        return checked
    found = list(settled(checked.deck, found, rules_of(checked.game)))
    return checked._replace(problems=in_file_order([*checked.problems, *found]))


def _new_problems(checked: Checked) -> list[Problem]:
    """Without those that the cards have shown already."""
    gallery = gallery_of(checked)
    found = list(_glossary_problems(checked))
    if not has_errors(checked.problems):  # else the numbers and cards that a sheet shows may be missing
        found += _value_problems(checked, gallery)
    if checked.deck.settings.get("rule_sheet"):
        from foxprint.checking.rule_sheets import own_sheet_problems

        found += own_sheet_problems(checked)
    found += cover_problems(checked) + gallery.stock.art.warnings
    known = {(problem.location, problem.rule) for problem in checked.problems}
    unique = {(problem.location, problem.rule): problem for problem in reversed(found)}
    return [problem for key, problem in unique.items() if key not in known]


def _glossary_problems(checked: Checked) -> Iterator[Problem]:
    family = checked.typesetter.stock.fonts.house
    for cards in printed_cards(checked):
        entries = checked.game.leaflets().entries(checked.deck, cards)
        texts = [text for entry in entries for text in entry if text]
        if next(missing_glyphs("".join(texts), family), None):  # one search settles the usual case
            for text in texts:
                if missing := next(missing_glyphs(text, family), None):
                    yield glyph_problem(missing, text.location, "the glossary")


def _value_problems(checked: Checked, gallery: Gallery) -> list[Problem]:
    found: list[Problem] = []
    languages = list(game_sheets(checked))
    for language in languages:
        found += _problems_in(sheet_values(checked, language), gallery)
    if languages:  # the glossary's title
        found += _problems_in(Translator(checked.deck, checked.language).title, gallery)
    if named := checked.deck.settings.get("rule_sheet_color"):
        found += _problems_in({"look": {"color": plain_text(named.data, named.location)}}, gallery)
    return found


def _problems_in(value: Any, gallery: Gallery) -> list[Problem]:
    try:
        if isinstance(value, Text):
            for span in value.spans:
                if span.icon:
                    gallery.icon(span.text, used_at=value.location)
            return [
                glyph_problem(missing, value.location) for missing in missing_glyphs(value, gallery.family)
            ]
        if isinstance(value, Mapping) and (look := value.get("look")):
            gallery.color(look["color"])
            if "art" in look:
                gallery.stock.art.find(look["art"])
    except ContentError as error:
        return list(error.problems)
    if isinstance(value, Mapping):
        value = [item for key, item in value.items() if key != "look"]
    return [each for item in value for each in _problems_in(item, gallery)] if isinstance(value, list) else []
