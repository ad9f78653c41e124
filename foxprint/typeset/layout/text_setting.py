"""Sets an element's text, and says at the text's own line what keeps it from printing."""

from functools import cache
from typing import Any

from foxprint.model.color import LEAST_CONTRAST, Color, contrast
from foxprint.model.hints import Hinted, with_hints
from foxprint.model.problem import ContentError, Location, Problem, Related, Severity
from foxprint.model.text import texts_in
from foxprint.model.wording import counted, shortened
from foxprint.typeset.budget import spend, text_steps
from foxprint.typeset.drawing import ALIGNMENTS
from foxprint.typeset.hashing import written_text
from foxprint.typeset.layout.compiled import Layout
from foxprint.typeset.layout.elements import Element, TextEntry
from foxprint.typeset.layout.pen import Pen
from foxprint.typeset.layout.text_styles import text_style
from foxprint.typeset.steps import Box, Stamp
from foxprint.typeset.templates.values import Scope
from foxprint.typeset.text.families import MissingStyle
from foxprint.typeset.text.fitting import Overflow, fit
from foxprint.typeset.text.fonts import MissingGlyph
from foxprint.typeset.text.paragraphs import Paragraph, Style

Source = tuple[TextEntry, list[Any]]  # a paragraph's entry, and the values that it prints


class TextSetter:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._styles: dict[tuple[Any, ...], Style] = {}
        self._last: dict[TextEntry, tuple[Any, Style, Paragraph]] = {}  # a label recurs on card after card
        self._is_safe = cache(layout.stage.areas["safe"].holds)

    def draw(self, element: Element, box: Box, scope: Scope, pen: Pen) -> None:
        on_card = pen.on_card(box)
        ground = pen.ground.beneath(on_card)
        paragraphs, sources = [], []
        for entry in element.texts:
            if not (scopes := entry.scopes(scope)):
                spend(1, element.location)
            for each in scopes:
                text, values = entry.text.marked(each)
                spans = text.spans
                spend(text_steps(len(text) + 3 * len(spans)), entry.text.location)
                if text:
                    pen.content.append(written_text(text))
                    sources.append(source := (entry, values))
                    style = self._style(entry, each, ground, pen)
                    last = self._last.get(entry)
                    if last is None or last[0] is not spans or last[1] is not style or last[2].has_icons:
                        last = self._last[entry] = (
                            spans,
                            style,
                            self._paragraph(spans, style, source, ground[0], pen),
                        )
                    paragraphs.append(last[2])
        if not paragraphs:
            return
        try:
            fitted = fit(paragraphs, box)
        except Overflow as overflow:
            raise ContentError(_overflow_problem(overflow, sources[overflow.index], element)) from None
        valign = ALIGNMENTS[element.options.get("valign", "middle")]
        pen.steps += fitted.steps(box, valign)
        if not self._is_safe(on_card):
            self._check_edges(pen.on_card(fitted.extent(box, valign)), element, pen)

    def _paragraph(self, spans: Any, style: Style, source: Source, ground: Color, pen: Pen) -> Paragraph:
        def find_icon(name: str, color: Color) -> Stamp:
            art = self._layout.icon(name, color, ground, _blame(source, name))
            spend(art.steps, source[0].text.location)
            if art.raster:
                pen.check_resolution(art.raster, style.size / art.raster.height, source[0].text.location)
            return art.stamp

        entry, values = source
        if (
            len(values) != 1
            or getattr(values[0], "spans", None) is not spans
            or type(values[0].location) is Hinted
        ):
            spans = with_hints(spans, [entry.text.location, *[text.location for text in texts_in(values)]])
        try:
            return Paragraph(spans, style, find_icon)
        except MissingGlyph as missing:
            raise ContentError(_glyph_problem(missing, source)) from None
        except MissingStyle as lacking:
            message = f"this text needs a `{lacking.style}` font, which its family lacks"
            help = f"add `{lacking.style}: FILE.ttf` to the family under `fonts`, or remove the emphasis"
            raise ContentError(Problem(_blame(source), "missing-glyph", message, help)) from None

    def _style(self, entry: TextEntry, scope: Scope, ground: tuple[Color, bool], pen: Pen) -> Style:
        key = entry, ground, entry.style.names and entry.style.key(scope)
        if (style := self._styles.get(key)) is None:
            given = entry.style.filled(scope)
            style = self._styles[key] = text_style(given, self._layout, ground[0])
            if ground[1] and (ratio := contrast(style.color, ground[0])) < LEAST_CONTRAST:
                message = f"this text has a contrast of {int(ratio * 10) / 10} : 1 with its ground"
                help = f"choose colours that reach {LEAST_CONTRAST} : 1, or write `color: auto`"
                location = given["color"].location if "color" in given else entry.text.location
                pen.problems.append(Problem(location, "low-contrast", message, help, "warning"))
        return style

    def _check_edges(self, extent: Box, element: Element, pen: Pen) -> None:
        areas = self._layout.stage.areas
        severity: Severity = "warning"
        if areas["safe"].holds(extent):
            return
        if areas["card"].holds(extent):
            rule, message = "outside-safe-area", "this text lies so near the edge that a cut may touch it"
        else:
            rule, message, severity = "text-overflow", "this text reaches past the card's edge", "error"
        help = "move its box inwards, or give the layout `area: safe`"
        pen.problems.append(Problem(element.location, rule, message, help, severity))


def _blame(source: Source, holding: str = "") -> Location:
    """The longest of the values that hold this text, or else the layout's own words."""
    entry, values = source
    suspects = [text for text in texts_in(values) if text and holding.casefold() in text.casefold()]
    return max(suspects, key=len).location if suspects else entry.text.location


def _glyph_problem(missing: MissingGlyph, source: Source) -> Problem:
    message = f"the font {missing.font.typeface.name} lacks {missing.named}"
    return Problem(_blame(source, missing.character), "missing-glyph", message, missing.help)


def _overflow_problem(overflow: Overflow, source: Source, element: Element) -> Problem:
    smallest = f"even at the smallest size, {round(overflow.size, 2):g} pt"
    if overflow.word:
        message = f"`{shortened(overflow.word)}` is too wide for its place on the card, {smallest}"
        help = "use a shorter word, split it with a hyphen, or give its text `hyphenate: true` in the layout"
    else:
        message = f"this text is too long for its place on the card, {smallest}"
        help = "give it a higher box in the layout, or print on a larger card"
        if overflow.excess:
            help = f"shorten it by about {counted(overflow.excess, 'character')}, or print on a larger card"
    location = _blame(source, overflow.word)
    own_box = location.file == element.location.file
    related = () if own_box else (Related(element.location, "its box in the layout"),)
    return Problem(location, "text-overflow", message, help, related=related)
