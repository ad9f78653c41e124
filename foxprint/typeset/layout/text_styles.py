"""A text's style, from the keys that its layout gives."""

import re
from collections.abc import Mapping

from foxprint.bundled import TEMPLATES
from foxprint.model.color import Color
from foxprint.model.problem import ContentError, Problem
from foxprint.model.text import Text, plain_text
from foxprint.typeset.drawing import ALIGNMENTS
from foxprint.typeset.layout.boxes import invalid, length, number
from foxprint.typeset.layout.compiled import Layout
from foxprint.typeset.text.families import Family, Manner
from foxprint.typeset.text.fonts import Features
from foxprint.typeset.text.hyphenation import has_patterns
from foxprint.typeset.text.styles import Style
from foxprint.typeset.text.typefaces import Axes

_DEFAULT_SIZE, _LEGIBLE_SIZE = 10.0, 6.0
_LIGATURES = (("liga", 1), ("clig", 1), ("calt", 1))
_LANGUAGE = re.compile(r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*")
# As in CSS, where the quotes are optional: `smcp`, `"salt" 2`, `kern off`, `wdth 75`.
_SETTING = re.compile(r"""\s*["']?([A-Za-z0-9]{4})["']?(?:[\s=:]+(on|off|-?\d{1,5}(?:\.\d+)?))?\s*""")
_SIDES = {**ALIGNMENTS, "start": 0.0, "justify": 0.0, "end": 1.0}


def text_style(given: Mapping[str, Text], layout: Layout, ground: Color) -> Style:
    def numeric(key: str, default: float, least: float, most: float) -> float:
        return number(given[key], least, most) if key in given else default

    named = given.get("color")
    color = ground.readable if named is None or named == "auto" else layout.color(named)
    stated = numeric("size", _DEFAULT_SIZE, 3, 500)
    least = numeric("min_size", max(_LEGIBLE_SIZE, 0.75 * stated * layout.scale), 3, 500)
    stage = layout.stage
    shop_least = stage.smallest_reversed_type if color.luminance > ground.luminance else stage.smallest_type
    least = min(max(least, shop_least), stated * max(layout.scale, 1))
    family, align = layout.family(given.get("font")), given.get("align", "start")
    if given.get("hanging") == "true" and align not in ("start", "left", "justify"):
        message, help = f"text with `align: {align}` can't hang", "remove `hanging` or `align`"
        raise ContentError(Problem(given["hanging"].location, "invalid-value", message, help))
    manner = Manner(
        numeric("tracking", 0, -0.1, 1),
        _features(given, family),
        _axes(given["variations"], family) if given.get("variations") else (),
        _language(given, stage.language),
        optical_size=stated,
    )
    return Style(
        size=max(round(stated * layout.scale, 2), least),
        min_size=least,
        family=family,
        weight=given.get("weight", "regular"),
        italic=given.get("italic") == "true",
        color=color,
        leading=numeric("leading", 1.15, 0.7, 5),
        align=_SIDES[align],
        uppercase=given.get("uppercase") == "true",
        manner=manner,
        max_lines=int(numeric("max_lines", 10_000, 1, 10_000)),
        space_before=length(given["space_before"], layout.scale)
        if "space_before" in given
        else 0.35 * stated,
        underlined_weight=given.get("underlined_weight"),
        mirrors=align not in ("left", "right") or given.get("hanging") == "true",
        justify=align == "justify",
        hyphenate=given.get("hyphenate") == "true",
        hanging=given.get("hanging") == "true",
        # foxprint's own layouts were drawn for Latin letters.
        keeps_leading="leading" in given and not given["leading"].location.file.is_relative_to(TEMPLATES),
    )


def _language(given: Mapping[str, Text], default: str) -> str:
    language = str(given.get("language") or default)
    if given.get("language") and not _LANGUAGE.fullmatch(language):
        raise invalid(given["language"], "language code", "write one like de, en or pt-BR")
    if given.get("hyphenate") == "true" and not has_patterns(language):
        message = f"there are no rules for hyphenating the language `{language}`"
        help = "remove `hyphenate`, and put soft hyphens (U+00AD) into the long words"
        raise ContentError(Problem(given["hyphenate"].location, "invalid-value", message, help))
    return language


def _features(given: Mapping[str, Text], family: Family) -> Features:
    features = dict(_LIGATURES if given.get("ligatures") == "true" else ())
    if text := given.get("features"):
        known = {tag for typeface in family.typefaces() for tag in typeface.features}
        for tag, value in _settings(text, "list of features", "smcp, onum, salt 2").items():
            if value > 0 and tag not in known:
                raise _lacking(text, tag, "feature of this font", sorted(known))
            features[tag] = max(int(value), 0)
    return tuple(features.items())


def _axes(text: Text, family: Family) -> Axes:
    known = {tag: span for typeface in reversed(family.typefaces()) for tag, span in typeface.ranges.items()}
    axes = _settings(text, "list of axes", "wdth 75, opsz 12")
    for tag, value in axes.items():
        if tag not in known:
            raise _lacking(text, tag, "axis of this font", list(known))
        number(plain_text(f"{value:g}", text.location), *known[tag])
    return tuple(axes.items())


def _settings(text: Text, kind: str, sample: str) -> dict[str, float]:
    found = {}
    for part in text.split(","):
        if not (match := _SETTING.fullmatch(part)):
            raise invalid(text, kind, f"write tags of four letters with commas between, like `{sample}`")
        found[match[1]] = float({None: 1, "on": 1, "off": 0}.get(match[2], match[2]))
    return found


def _lacking(text: Text, tag: str, kind: str, known: list[str]) -> ContentError:
    help = f"use one of: {', '.join(known)}" if known else "remove it: this font has none"
    return invalid(plain_text(tag, text.location), kind, help)
