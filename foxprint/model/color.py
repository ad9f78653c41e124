"""Colours, each for the screen and for the press."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from foxprint.model.wording import nearest

INK_LIMIT = 2.4  # the strictest shop's
LEAST_CONTRAST = 4.5


class Color(NamedTuple):
    rgb: tuple[float, ...]
    cmyk: tuple[float, ...]

    @property
    def luminance(self) -> float:
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in self.rgb)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    @property
    def hex(self) -> str:
        return f"#{bytes(round(channel * 255) for channel in self.rgb).hex().upper()}"

    @property
    def readable(self) -> "Color":
        """White where that reads well on this colour, else black."""
        return WHITE if contrast(WHITE, self) >= LEAST_CONTRAST else BLACK


BLACK = Color((0, 0, 0), (0, 0, 0, 1))
WHITE = Color((1, 1, 1), (0, 0, 0, 0))
_HEX = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})", re.IGNORECASE)


def hex_color(text: str) -> Color | None:
    """A colour like `#B5482A`, with CMYK values that stay within the ink limit."""
    if not (match := _HEX.fullmatch(text)):
        return None
    digits = match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1])
    rgb = tuple(channel / 255 for channel in bytes.fromhex(digits))
    black = 1 - max(rgb)
    inks = [0.0 if black == 1 else 1 - channel / max(rgb) for channel in rgb]
    share = min(1.0, (INK_LIMIT - 0.01 - black) / (sum(inks) or 1))
    return Color(rgb, (*(ink * share for ink in inks), black))


def contrast(one: Color, other: Color) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((one.luminance, other.luminance))
    return (lighter + 0.05) / (darker + 0.05)


class Palette:
    """Colours by name. A hex value that a named colour has gets that colour's CMYK values."""

    def __init__(self, named: Mapping[str, Color]) -> None:
        self.named = dict(named)
        self._by_rgb = {color.rgb: color for color in named.values()}

    def find(self, text: str) -> Color | None:
        if text in self.named:
            return self.named[text]
        color = hex_color(text)
        return color and self._by_rgb.get(color.rgb, color)

    def help_for(self, unknown: str) -> str:
        if match := nearest(unknown, self.named, 0.7):
            return f"did you mean `{match}`?"
        return f'write a colour like "#B5482A", or use one of: {", ".join(self.named)}'


def stated_color(entry: Mapping[str, Any]) -> Color:
    """From a checked `{rgb: "#B5482A", cmyk: [20, 80, 100, 16]}`."""
    color = hex_color(entry["rgb"]) or BLACK
    return Color(color.rgb, tuple(float(ink) / 100 for ink in entry["cmyk"]))
