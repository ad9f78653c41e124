"""The pictures that a leaflet can name: art, cards and tokens."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from foxprint.language import in_english
from foxprint.model.color import BLACK, WHITE, Color
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.text import Text, plain_text
from foxprint.model.units import MM
from foxprint.model.wording import shortened
from foxprint.typeset.drawing import ellipse, label, rectangle
from foxprint.typeset.graphics.art import fitted
from foxprint.typeset.layout.boxes import number
from foxprint.typeset.layout.compiled import Layout, Stock
from foxprint.typeset.layout.pen import SHARP_DPI
from foxprint.typeset.leaflet.blocks import Shown
from foxprint.typeset.leaflet.glyphs import glyph_problem, missing_glyphs
from foxprint.typeset.steps import Box, Face, Group, Shape, Stamp, Step, Stroke

COLUMN_WIDTH = 88 * MM
_CARD_WIDTH, _DISC_WIDTH, _ART_WIDTH = 34 * MM, 11 * MM, 40 * MM
_DISC = Box(0, 0, 100, 100)
_WIDTH = re.compile(r"(?<!\S)([-+]?[\d.,]+)(?: ?mm)?(?!\S)")
FaceFinder = Callable[[str, Text], Face | None]  # by `card` or `back`, and the id


class Gallery:
    """Colours and icons are those that the deck's layouts know."""

    def __init__(self, stock: Stock, layouts: Sequence[Layout], ink_saver: bool = False) -> None:
        self.stock, self._layouts, self._ink_saver = stock, layouts, ink_saver
        self.family = stock.fonts.house
        self._faces: dict[Face, Stamp] = {}
        self.warnings: list[Problem] = []

    def color(self, name: Text) -> Color:
        for layout in self._layouts:
            with suppress(ContentError):
                return layout.color(name)
        if color := self.stock.palette.find(name):
            return color
        help = self.stock.palette.help_for(in_english(name))
        message = f"there is no colour `{shortened(name)}`"
        raise ContentError(Problem(name.location, "unknown-name", message, help))

    def icon(self, name: str, color: Color = BLACK, used_at: Location | None = None) -> Stamp:
        place = used_at or Location(self.stock.assets.folders[0])
        for layout in self._layouts:
            with suppress(ContentError):
                return layout.icon(name, color, place).stamp
        help = "add it under `icons` in a layout; a plain brace is `{{` in YAML and `\\{` in Markdown"
        raise ContentError(Problem(place, "unknown-name", f"there is no icon `{shortened(name)}`", help))

    def picture(
        self, name: Text, options: Text, find_face: FaceFinder, ink: Color, width: float | None = None
    ) -> Shown | None:
        """`options` may give another width, and a disc's colour. None for a card that can't be shown."""
        stated, color = self._options(options)
        width = stated or width
        kind, _, rest = name.partition(":")
        if kind in ("card", "back"):
            face = find_face(kind, plain_text(rest, name.location))
            return Shown(self._card(face), width or _CARD_WIDTH) if face else None
        if kind == "token":
            return Shown(self._token(plain_text(rest, name.location), color or ink), width or _DISC_WIDTH)
        if color:
            icon = self.stock.art.find(name, color.readable).stamp
            return Shown(
                _stamp(Shape(ellipse(_DISC), color), fitted(icon, _DISC.inset(18))),
                width or _DISC_WIDTH,
                color,
            )
        stamp, raster = self.stock.art.find(name, ink)[:2]
        if raster is None:
            return Shown(stamp, width or _ART_WIDTH)
        width = width or max(raster.width * 72 / SHARP_DPI, 4 * MM)
        if (dpi := round(raster.width * 72 / min(width, COLUMN_WIDTH))) < SHARP_DPI:
            message = f"`{raster.path.name}` prints at {dpi} dpi on the rule sheet, and so will look blurred"
            help = f"use more pixels, or print it at most {raster.width * 72 / SHARP_DPI / MM:.0f} mm wide"
            self.warnings.append(Problem(name.location, "low-resolution", message, help, "warning"))
        return Shown(stamp, width)

    def _options(self, options: Text) -> tuple[float | None, Color | None]:
        place, stated = options.location, _WIDTH.search(options)
        width = number(plain_text(stated[1], place), 2, 400) * MM if stated else None
        name = _WIDTH.sub("", options, count=1).strip()
        return width, self.color(plain_text(name, place)) if name else None

    def _card(self, face: Face) -> Stamp:
        if face not in self._faces:
            box = Box(1, 1, *face.size)
            outline = rectangle(Box(0, 0, *face.size), 3 * MM)
            edge = Shape(outline, stroke=Stroke(self.stock.palette.named["stone"], 1))
            card = Group((Shape(outline, WHITE), *face.steps), clip=outline)
            whole = Group((card, edge), (1, 0, 0, 1, box.x, box.y))
            self._faces[face] = Stamp((whole,), box.inset(-1))
        return self._faces[face]

    def _token(self, text: Text, color: Color) -> Stamp:
        if missing := next(missing_glyphs(text, self.family), None):
            raise ContentError(glyph_problem(missing, text.location))
        font, ground = self.family.font("extrabold"), WHITE if self._ink_saver else color
        size = min(58, 76 / max(font.width(text), 0.1))
        disc = Shape(ellipse(_DISC.inset(2.5)), ground, Stroke(color, 5))
        return _stamp(disc, label(text, (50, 50 + 0.31 * size), size, ground.readable, "center", font))


def _stamp(*steps: Step) -> Stamp:
    return Stamp(steps, _DISC)
