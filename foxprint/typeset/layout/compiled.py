"""One layout on one stage: its elements, its scale, and the colours, fonts and icons that it names."""

from foxprint.language import in_english
from foxprint.model.color import Color, Palette, stated_color
from foxprint.model.document import Document
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.text import Text, plain_text
from foxprint.model.units import Size, card_size
from foxprint.model.wording import nearest, shortened
from foxprint.source.files.assets import Assets
from foxprint.typeset.graphics.art import Art, ArtShelf
from foxprint.typeset.layout.boxes import HOME_SAFE, Stage, invalid
from foxprint.typeset.layout.elements import Element
from foxprint.typeset.layout.font_shelf import HOUSE_FAMILY, FontShelf, help_for_unknown
from foxprint.typeset.text.families import Family


class Stock:
    """What all the layouts of a deck share."""

    def __init__(self, assets: Assets, palette: Palette, fallback_fonts: Document | None = None) -> None:
        self.assets, self.palette = assets, palette
        self.art = ArtShelf(assets, palette)
        self.fonts = FontShelf(assets, fallback_fonts)


class Layout:
    """Raises a ContentError with all the faults that show without a card."""

    def __init__(self, document: Document, stage: Stage, stock: Stock, default_size: Size) -> None:
        self.stage, self.stock = stage, stock
        area = document.value("area", default="card")
        self.area = stage.areas[area]
        self.scale = _scale(document, stage, default_size, area)
        self._colors = Palette(stock.palette.named)
        self._families = {HOUSE_FAMILY: stock.fonts.house}
        self._icons = {name: plain_text(part.data, part.location) for name, part in document.items("icons")}
        self.elements: list[Element] = []
        problems: list[Problem] = []
        styles = dict(document.items("styles"))
        for section in ("colors", "fonts", "icons", "elements"):
            for name, part in document.items(section):
                try:
                    self._add(section, name, part, styles)
                except ContentError as error:
                    problems += error.problems
        if problems:
            raise ContentError(*problems)
        self.names = frozenset(name for element in self.elements for name in element.names)

    def _add(self, section: str, name: str, part: Document, styles: dict[str, Document]) -> None:
        if section == "colors":
            is_named = isinstance(part.data, str)
            color = self.color(plain_text(part.data, part.location)) if is_named else stated_color(part.data)
            self._colors = Palette({**self._colors.named, name: color})
        elif section == "fonts":
            self._families[name] = self.stock.fonts.family(part)
        elif section == "icons":
            self.stock.art.find(self._icons[name])
        else:
            self.elements.append(Element(part, styles, self.stage.ink_saver))

    def color(self, name: Text) -> Color:
        if color := self._colors.find(name):
            return color
        if "gradient(" in name or "/" in name or name == "transparent":
            help = "only `fill` takes a gradient or a see-through colour; `opacity` fades a whole element"
            raise invalid(name, "plain colour", help)
        raise _unknown(name.location, "colour", name, self._colors.help_for(in_english(name)))

    def has_color(self, name: str) -> bool:
        return self._colors.find(name) is not None

    def family(self, name: Text | None) -> Family:
        if name is not None and name not in self._families:
            raise _unknown(name.location, "font", name, help_for_unknown(name, self._families))
        return self._families[name or HOUSE_FAMILY]

    def icon(self, name: str, color: Color, used_at: Location) -> Art:
        if name not in self._icons:
            match = nearest(name, self._icons)
            help = "add it under `icons` in the layout; for plain braces, double them"
            raise _unknown(used_at, "icon", name, f"did you mean `{{{match}}}`?" if match else help)
        return self.stock.art.find(self._icons[name], color)


def _unknown(location: Location, kind: str, name: str, help: str) -> ContentError:
    return ContentError(Problem(location, "unknown-name", f"there is no {kind} `{shortened(name)}`", help))


def _scale(document: Document, stage: Stage, default_size: Size, area: str) -> float:
    drawn_for = default_size
    if stated := document.get("drawn_for"):
        try:
            drawn_for = card_size(stated.data)
        except ValueError as error:
            raise invalid(plain_text(stated.data, stated.location), "size", str(error)) from None
    now, then = (2 * stage.safe, 2 * HOME_SAFE) if area == "safe" else (0, 0)
    return min((side - now) / (drawn - then) for side, drawn in zip(stage.size, drawn_for, strict=True))
