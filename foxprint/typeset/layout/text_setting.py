"""Sets an element's text, and says at the text's own line what keeps it from printing."""

from functools import cache
from typing import Any, NamedTuple

from foxprint.model.color import BLACK, Color
from foxprint.model.hints import Hinted, with_hints
from foxprint.model.problem import ContentError, Location, Problem, Related, Severity
from foxprint.model.text import Text, texts_in
from foxprint.model.wording import counted, shortened
from foxprint.typeset.budget import spend, text_steps
from foxprint.typeset.drawing import ALIGNMENTS, bounds, chained, mirror
from foxprint.typeset.graphics.effects import cast, silhouette
from foxprint.typeset.hashing import written_text
from foxprint.typeset.layout.compiled import Layout
from foxprint.typeset.layout.elements import Element, TextEntry
from foxprint.typeset.layout.frames import Frame, spend_on_pixels
from foxprint.typeset.layout.grounds import Seen
from foxprint.typeset.layout.legibility import (
    Ink,
    Letters,
    contrast_problems,
    flat_contrast_problems,
    ground_for_auto,
    is_invisible,
)
from foxprint.typeset.layout.paints import text_effects
from foxprint.typeset.layout.pen import Pen
from foxprint.typeset.layout.text_styles import text_style
from foxprint.typeset.steps import Box, Group, Matrix, Stamp, Step
from foxprint.typeset.templates.values import Scope
from foxprint.typeset.text.families import MissingStyle
from foxprint.typeset.text.fitting import Fitted, Overflow, fit
from foxprint.typeset.text.fonts import MissingGlyph
from foxprint.typeset.text.paragraphs import Paragraph, Style

Source = tuple[TextEntry, list[Any], Text, Scope]  # a paragraph's entry, the values in it, and its text


class _Look(NamedTuple):
    style: Style
    ink: Ink
    problems: tuple[Problem, ...]  # if its ground is of one colour


class TextSetter:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._looks: dict[tuple[Any, ...], _Look] = {}
        self._last: dict[TextEntry, tuple[Any, Style, Paragraph]] = {}  # a label recurs on card after card
        self._is_safe = cache(layout.stage.areas["safe"].holds)

    def paragraphs(self, element: Element, scope: Scope) -> list[Paragraph]:
        """For measuring. Their ground isn't known yet, and on a dark one a shop wants the larger type."""
        return [self._paragraph(each, self._look(each, BLACK, 1).style) for each in _sources(element, scope)]

    def draw(self, element: Element, frame: Frame, scope: Scope, pen: Pen) -> None:
        if not (sources := _sources(element, scope)):
            return
        box, pose = frame.inner, frame.pose
        on_card, valign = pose.on_card(box), ALIGNMENTS[element.options.get("valign", "middle")]
        righting = mirror(pose.flips, box.center) if True in pose.flips else None  # letters stay readable
        matrix = chained(righting, pose.matrix) if righting else pose.matrix
        ground, is_even = pen.ground.beneath(on_card)
        for source in sources:
            pen.content.append(written_text(source[2]))
        looks, fitted = self._fitted(element, sources, [ground] * len(sources), frame)
        seen: list[list[Seen]] = []
        if not is_even:
            seen = _beneath(fitted.steps_by_paragraph(box, valign), matrix, element, pen)
            grounds = [ground_for_auto(each, ground) for each in seen]
            if any(each != ground for each in grounds):
                looks, fitted = self._fitted(element, sources, grounds, frame)
        steps = shown = fitted.steps(box, valign)
        for index, look in enumerate(looks):
            if seen or look.problems:
                pen.problems += contrast_problems(look.ink, seen[index], pen) if seen else look.problems
            if fitted.blocks[index][0].has_icons:
                beneath = {each.color for each in seen[index]} if seen else {ground}
                self._check_icons(sources[index], look, beneath, pen)
            if look.ink.effects and shown is steps:
                shown = self._effects(element, frame, looks, fitted.steps_by_paragraph(box, valign)) + steps
        pen.steps += [Group(tuple(shown), righting)] if righting else shown
        pen.texts.append(Letters(steps, matrix, pose.opacity, pen.ground, element.location))
        pen.ground = pen.ground.covered(on_card, element.location)
        if not self._is_safe(on_card):
            self._check_edges(bounds(fitted.extent(box, valign), matrix), element, pen)

    def _fitted(
        self, element: Element, sources: list[Source], grounds: list[Color], frame: Frame
    ) -> tuple[list[_Look], Fitted]:
        looks, paragraphs = [], []
        for index, source in enumerate(sources):
            looks.append(look := self._look(source, grounds[index], frame.pose.opacity))
            paragraphs.append(self._paragraph(source, look.style))
        try:
            return looks, fit(paragraphs, frame.inner)
        except Overflow as overflow:
            raise ContentError(_overflow_problem(overflow, sources[overflow.index], element)) from None

    def _effects(
        self, element: Element, frame: Frame, looks: list[_Look], parts: list[list[Step]]
    ) -> list[Step]:
        """All shadows lie beneath all outlines, and those beneath all letters."""
        shadows: list[Step] = []
        outlines: list[Step] = []
        page = frame.pose.from_card(self.layout.stage.areas["bleed"])
        for look, steps in zip(looks, parts, strict=True):
            if effects := look.ink.effects:
                spend(20 * len(steps) * (1 + len(effects.shadows)), element.location)
                shadows += [cast(steps, shadow, page, effects.reach) for shadow in effects.shadows]
                outlines += silhouette(steps, effects.outline, effects.reach) if effects.outline else ()
        for shadow in shadows:
            spend_on_pixels(shadow, element)
        return shadows + outlines

    def _paragraph(self, source: Source, style: Style) -> Paragraph:
        entry, spans = source[0], source[2].spans
        last = self._last.get(entry)
        if last is None or last[0] is not spans or last[1] is not style or last[2].has_icons:
            last = self._last[entry] = spans, style, self._shaped(source, style)
        return last[2]

    def _shaped(self, source: Source, style: Style) -> Paragraph:
        def find_icon(name: str, color: Color) -> Stamp:
            art = self.layout.icon(name, color, _blame(source, name))
            spend(art.steps, entry.text.location)
            return art.stamp

        entry, values, text, _ = source
        spans: Any = text.spans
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

    def _look(self, source: Source, ground: Color, opacity: float) -> _Look:
        entry, _, _, scope = source
        key = entry, ground, opacity, entry.style.names and entry.style.key(scope)
        if (look := self._looks.get(key)) is None:
            given = entry.style.filled(scope)
            effects = text_effects(given, self.layout)
            style = text_style(given, self.layout, (effects and effects.outline) or ground)
            location = given["color"].location if "color" in given else entry.text.location
            ink = Ink(style.color, opacity, effects, location)
            look = self._looks[key] = _Look(style, ink, flat_contrast_problems(ink, ground))
        return look

    def _check_icons(self, source: Source, look: _Look, grounds: set[Color], pen: Pen) -> None:
        location, style, effects = source[0].text.location, look.style, look.ink.effects
        for name in dict.fromkeys(span.text for span in source[2].spans if span.icon):
            art = self.layout.icon(name, style.color, location)
            if art.raster:
                pen.check_resolution(art.raster, style.size / art.raster.height, location)
            is_outlined = effects and effects.outline and not art.stamp.has_pictures
            beneath = grounds | {effects.outline} if effects and effects.outline and is_outlined else grounds
            if beneath and not look.problems and is_invisible(art, beneath, is_read=True):
                message = f"the icon `{{{name}}}` can't be seen: it has nearly the colour of its ground"
                help = 'give its SVG `fill="currentColor"`, so that it takes the colour of the text'
                pen.problems.append(Problem(location, "invisible-icon", message, help, "warning"))

    def _check_edges(self, extent: Box, element: Element, pen: Pen) -> None:
        areas = self.layout.stage.areas
        severity: Severity = "warning"
        if areas["safe"].holds(extent):
            return
        if areas["card"].holds(extent):
            rule, message = "outside-safe-area", "this text lies so near the edge that a cut may touch it"
        else:
            rule, message, severity = "text-overflow", "this text reaches past the card's edge", "error"
        help = "move its box inwards, or give the layout `area: safe`"
        pen.problems.append(Problem(element.location, rule, message, help, severity))


def _sources(element: Element, scope: Scope) -> list[Source]:
    sources = []
    for entry in element.texts:
        if not (scopes := entry.scopes(scope)):
            spend(1, element.location)
        for each in scopes:
            text, values = entry.text.marked(each)
            spend(text_steps(len(text) + 3 * len(text.spans)), entry.text.location)
            if text:
                sources.append((entry, values, text, each))
    return sources


def _beneath(paragraphs: list[list[Step]], matrix: Matrix, element: Element, pen: Pen) -> list[list[Seen]]:
    return [pen.seen(Letters(steps, matrix, 1, pen.ground, element.location).points) for steps in paragraphs]


def _blame(source: Source, holding: str = "") -> Location:
    """The longest of the values that hold this text, or else the layout's own words."""
    entry, values, *_ = source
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
