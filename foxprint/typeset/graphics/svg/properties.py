"""The properties that change how an SVG looks, and the plainest words for their values."""

import re
from collections.abc import Iterator

from foxprint.typeset.graphics.files import Unprintable
from foxprint.typeset.graphics.svg.tree import EMBED, OUTSIDE
from foxprint.typeset.graphics.svg.values import NUMBER, color, length, number, parts

Declaration = tuple[str, str, bool]  # its name, its value, and whether it is important
STROKE = frozenset(
    "stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit stroke-dasharray "
    "stroke-dashoffset".split()
)
MARKERS = ("marker-start", "marker-mid", "marker-end")
TEXT = frozenset(
    "font-family font-size font-weight font-style font-stretch font-variant font-kerning font-optical-sizing "
    "font-variation-settings letter-spacing word-spacing text-anchor text-decoration text-rendering "
    "writing-mode unicode-bidi baseline-shift dominant-baseline alignment-baseline text-transform "
    "direction white-space text-shadow font-feature-settings".split()
)
INHERITED = frozenset(
    {*STROKE, *MARKERS, *TEXT, "xml:space"}
    | {*"fill fill-rule fill-opacity color visibility paint-order clip-rule shape-rendering".split()}
)
# Where these have another value, resvg draws the file.
EFFECTS = {
    **dict.fromkeys(("filter", "mask", "vector-effect", *MARKERS), "none"),
    "opacity": "1",
    "mix-blend-mode": "normal",
}
# Neither foxprint nor resvg draws these as a browser does.
UNSUPPORTED = frozenset("mask-image backdrop-filter offset-path zoom perspective box-shadow".split())
CSS_ONLY = UNSUPPORTED | frozenset(
    "mix-blend-mode isolation font-kerning marker font background background-color background-image rotate "
    "scale translate transform-box text-transform white-space text-shadow font-feature-settings".split()
)
_OTHERS = frozenset(
    "display overflow clip-path mask-type transform transform-origin stop-color stop-opacity flood-color "
    "flood-opacity lighting-color color-interpolation color-interpolation-filters image-rendering "
    "x y width height r rx ry cx cy d text-decoration-line".split()
)
_KNOWN = INHERITED | EFFECTS.keys() | CSS_ONLY | _OTHERS
_COLORS = frozenset("fill stroke color stop-color flood-color lighting-color background-color".split())
_OPACITIES = frozenset("opacity fill-opacity stroke-opacity stop-opacity flood-opacity".split())
_KEYWORDS = {
    "fill-rule": ("nonzero", "evenodd"),
    "clip-rule": ("nonzero", "evenodd"),
    "stroke-linecap": ("butt", "round", "square"),
    "stroke-linejoin": ("miter", "round", "bevel"),
    "visibility": ("visible", "hidden", "collapse"),
}
_INITIAL = {
    **{key: words[0] for key, words in _KEYWORDS.items()},
    **dict.fromkeys((*_OPACITIES, "stroke-width"), "1"),
    **dict.fromkeys(("fill", "color", "stop-color", "flood-color"), "#000"),
    **dict.fromkeys(("stroke", "stroke-dasharray", "clip-path", "transform"), "none"),
    **EFFECTS,
    "stroke-miterlimit": "4",
    "stroke-dashoffset": "0",
}
_LENGTHS = frozenset(
    "x y width height r rx ry cx cy x1 y1 x2 y2 dx dy stroke-width stroke-dasharray stroke-dashoffset "
    "font-size letter-spacing word-spacing".split()
)
_URL = re.compile(r"""url\(\s*(["']?)([^)]*?)\1\s*\)""", re.IGNORECASE)
_COLOR_FUNCTION = re.compile(r"\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]*\)")
_UNKNOWN_UNIT = re.compile(r"\b(calc|min|max|clamp)\(|\d(v[wh]|vmin|vmax|ch|lh|q)\b", re.IGNORECASE)
_FONT = re.compile(
    rf"((?:[\w-]+\s+){{0,4}}?)({NUMBER}[a-z%]+|[a-z-]*(?:small|large|medium)\w*)(?:\s*/\s*\S+)?\s+(.+)"
)


def is_known(key: str) -> bool:
    return key in _KNOWN or key.startswith("--")


def spelt_out(key: str, value: str) -> Iterator[tuple[str, str]]:
    """CSS's shorthands, and its other ways to say what attributes say."""
    if key == "marker":
        yield from ((each, value) for each in MARKERS)
    elif key == "font":
        if match := _FONT.fullmatch(value):
            words = match[1].split()
            yield (
                "font-weight",
                next((w for w in words if w.isdigit() or w[:4] in ("bold", "ligh")), "normal"),
            )
            yield "font-style", "italic" if {"italic", "oblique"} & {*words} else "normal"
            yield "font-variant", "small-caps" if "small-caps" in words else "normal"
            yield from (("font-size", match[2]), ("font-family", match[3]))
    elif key == "background":
        yield "background-image" if re.search(r"gradient\(|url\(", value) else "background-color", value
    elif key == "d":
        yield key, value.removeprefix("path(").strip("\"') ")
    else:
        yield key.removesuffix("-line"), value


def plainly(key: str, value: str) -> str:
    """Raises a ValueError for a value that a browser would pass over."""
    if key not in _KNOWN and key not in _LENGTHS:
        return value
    word = value.lower() if len(value) < 20 else value
    if word in ("inherit", "unset", "initial", "revert"):
        if word == "inherit" or (word != "initial" and key in INHERITED):
            return "inherit"
        if key not in _INITIAL:
            raise ValueError(value)
        return _INITIAL[key]
    if "url(" in word and key != "background-image":
        value = _URL.sub(_inner_reference, value)
    if key in _COLORS:
        return _paint(key, value)
    if key in _OPACITIES:
        return f"{min(max(number(value), 0), 1):g}"
    if key in _KEYWORDS:
        return _KEYWORDS[key][_KEYWORDS[key].index(word)]
    if key == "filter":
        return _COLOR_FUNCTION.sub(lambda match: color(match[0]), value)
    if key in _LENGTHS:
        if _UNKNOWN_UNIT.search(value):
            raise Unprintable(f"its `{key}` of `{value[:30]}` has to be worked out", "write a plain number")
        if key.startswith("stroke") and key != "stroke-dashoffset" and any(p[0] == "-" for p in parts(value)):
            raise ValueError(value)
        return (
            re.sub(f"{NUMBER}rem", lambda match: f"{length(match[0]):g}", value) if "rem" in value else value
        )
    return word if key in ("display", "overflow", "mix-blend-mode") else value


def _inner_reference(match: re.Match[str]) -> str:
    if not match[2].startswith("#"):
        raise Unprintable(OUTSIDE, EMBED)
    return f"url({match[2]})"


def _paint(key: str, value: str) -> str:
    if key in ("fill", "stroke"):
        if value.lower() in ("none", "context-fill", "context-stroke"):
            return value.lower()
        if value.startswith("url("):
            server, _, fallback = value.partition(")")
            return f"{server}) {_paint(key, fallback.strip()) if fallback.strip() else ''}".strip()
    plain = color(value)
    return "inherit" if key == "color" and plain == "currentColor" else plain
