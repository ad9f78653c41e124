"""A deck's rule sheets, from their templates to manuscripts."""

from pathlib import Path
from typing import NamedTuple

from foxprint import bundled
from foxprint.checking.checked import Checked, gallery_of, game_sheets, sheet_values
from foxprint.checking.cover import cover_of
from foxprint.checking.pictured_cards import PicturedCards
from foxprint.model.color import WHITE
from foxprint.model.problem import ContentError, Location, Problem, has_errors
from foxprint.model.text import plain_text
from foxprint.model.translation import Translator
from foxprint.source.files.decoding import clean_but_hints, read_text
from foxprint.typeset.leaflet.blocks import Manuscript
from foxprint.typeset.leaflet.gallery import Gallery
from foxprint.typeset.leaflet.markdown import Reader
from foxprint.typeset.leaflet.script import Script
from foxprint.typeset.leaflet.theme import Theme, mixed
from foxprint.typeset.templates.sandbox import compile_template

_LONGEST = 200_000  # characters; a template may print no more, and compiling megabytes takes minutes


class Sheet(NamedTuple):
    manuscript: Manuscript
    theme: Theme
    warnings: list[Problem]
    left_out: list[str]  # the example cards that the deck's layouts can't hold


def templates_of(checked: Checked) -> dict[str, Path]:
    """By language. The deck's own replace the game's."""
    return {**game_sheets(checked), **_own_templates(checked)}


def read_sheet(checked: Checked, language: str, path: Path) -> Sheet:
    costly = checked.game.leaflets().costly_values(checked.deck, Translator(checked.deck, language))
    gallery, cards, values = (
        gallery_of(checked),
        PicturedCards(checked, language),
        sheet_values(checked, language) | costly,
    )
    theme = theme_of(checked, gallery)
    reader = Reader(Script(_source(path), path, values), gallery, cards, theme.ink)
    manuscript = reader.manuscript(values["deck"]["title"])
    if cover := cover_of(checked):
        masthead = manuscript.masthead._replace(cover=(cover.art.stamp, cover.aspect))
        manuscript = manuscript._replace(masthead=masthead)
    return Sheet(manuscript, theme, gallery.warnings, cards.left_out)


def own_sheet_problems(checked: Checked) -> list[Problem]:
    try:
        templates = _own_templates(checked)
    except ContentError as error:
        return list(error.problems)
    found: list[Problem] = []
    for language, path in templates.items():
        try:
            if has_errors(checked.problems):
                compile_template(_source(path), Location(path))
            else:
                found += read_sheet(checked, language, path).warnings
        except ContentError as error:
            found += error.problems
    return found


def theme_of(checked: Checked, gallery: Gallery) -> Theme:
    leaflets, deck = checked.game.leaflets(), checked.deck
    own, palette = deck.settings.get("rule_sheet_color"), gallery.stock.palette.named
    color = gallery.color(plain_text(own.data, own.location)) if own else palette[leaflets.color]
    tint = palette[leaflets.tint] if leaflets.tint and not own else mixed(WHITE, color, 0.09)
    pattern = None
    if leaflets.pattern:
        # Away from the title's colour, so that the pattern never lessens its contrast.
        shade = mixed(color, WHITE, 0.25) if color.readable != WHITE else mixed(color, palette["black"], 0.16)
        pattern = gallery.stock.art.find(
            plain_text(leaflets.pattern, Location(bundled.TEMPLATES / "rules")), shade
        ).stamp
    return Theme(color, tint, pattern, checked.typesetter.stage.ink_saver, gallery.family)


def _own_templates(checked: Checked) -> dict[str, Path]:
    """One file is in the language of the deck that names it."""
    deck, assets = checked.deck, checked.typesetter.stock.assets
    if (named := deck.settings.get("rule_sheet")) is None:
        return {}
    owner = next((each for each in deck.lineage if each.file == named.location.file), deck)
    files = dict(named.items()) or {owner.language: named}
    return {language: assets.find(file.data, file.location, "rule sheet") for language, file in files.items()}


def _source(path: Path) -> str:
    """As it looks in an editor. Spaces at a line's ends mean something in Markdown, so they stay."""
    if len(text := read_text(path).text) > _LONGEST:
        message = f"the rule sheet is longer than the limit of {_LONGEST:,} characters"
        help = "shorten it, and give each picture as a file of its own"
        raise ContentError(Problem(Location(path), "limit", message, help))
    return "\n".join(clean_but_hints(f"|{line.expandtabs(4)}|")[1:-1] for line in text.split("\n"))
