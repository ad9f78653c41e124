"""A family: the fonts that a name stands for, in any weight and slant, with their fallbacks."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from foxprint.typeset.text.font_files import style_name
from foxprint.typeset.text.fonts import Features, Font, font
from foxprint.typeset.text.typefaces import HOUSE_WEIGHTS, Axes, Typeface, house_typeface

WEIGHTS = {"thin": 100, "extralight": 200, "light": 300, "semibold": 600, **HOUSE_WEIGHTS}
_LEAST_BOLD = 600
# A deck's own files by regular, bold, italic and bold_italic. None is the house's typeface.
Styles = Mapping[str, Typeface] | None


class MissingStyle(Exception):
    def __init__(self, style: str) -> None:
        self.style = style


class Manner(NamedTuple):
    """How a family's fonts are set, whatever their weight and slant."""

    tracking: float = 0
    features: Features = ()
    axes: Axes = ()
    language: str = ""
    optical_size: float = 10


class Family(NamedTuple):
    """Each character comes from the first member that has it."""

    members: tuple[Styles, ...] = (None,)

    def typefaces(self) -> list[Typeface]:
        return [each for styles in self.members for each in (styles or {"": house_typeface()}).values()]

    def font(self, weight: str = "regular", italic: bool = False, manner: Manner = Manner()) -> Font:  # noqa: B008 (immutable)
        """The weight is a name or a number. Only the first member must have the style, or MissingStyle."""
        heaviness = weight_number(weight)
        first, *others = self.members
        typefaces = [_styled(first, heaviness, italic, manner)]
        for styles in others:
            for wish in ((heaviness, italic), (heaviness, False), (400, italic), (400, False)):
                with suppress(MissingStyle):
                    typefaces.append(_styled(styles, wish[0], wish[1], manner))
        return font(tuple(dict.fromkeys(typefaces)), manner.tracking, manner.features, manner.language)


def weight_number(weight: str) -> float:
    return WEIGHTS.get(weight) or float(weight)


def emphasized(weight: str) -> str:
    """The weight of bold words among others of this weight."""
    return "bold" if weight_number(weight) < _LEAST_BOLD else "black"


def _styled(styles: Styles, weight: float, italic: bool, manner: Manner) -> Typeface:
    if styles is None:
        nearest = min(reversed(HOUSE_WEIGHTS), key=lambda name: abs(HOUSE_WEIGHTS[name] - weight))
        return house_typeface(nearest, italic)
    bold = weight >= _LEAST_BOLD
    # A variable font stands in for the files that its axes reach.
    for own_bold, own_italic in ((bold, italic), (False, italic), (bold, False), (False, False)):
        if (found := styles.get(style_name(own_bold, own_italic))) is None:
            continue
        ranges = found.ranges
        axes = {"wght": weight, "opsz": manner.optical_size}
        if italic and not own_italic:
            axes |= {"ital": 1, "slnt": -14}
        is_bold = own_bold or ranges.get("wght", (0, 0))[1] >= _LEAST_BOLD
        is_italic = own_italic or "ital" in ranges or ranges.get("slnt", (0, 0))[0] < 0
        if is_bold >= bold and is_italic >= italic:
            return found.at(axes | dict(manner.axes))
    raise MissingStyle(style_name(bold, italic))
