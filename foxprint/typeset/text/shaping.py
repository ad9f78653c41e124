"""Characters to placed glyphs, by HarfBuzz. Measures are in em."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import groupby, pairwise
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

import uharfbuzz

from foxprint.typeset.text.segments import Segment, graphemes
from foxprint.typeset.text.typefaces import Typeface

# Its number, its text, its advance, and its offset to the right and upwards. Where several glyphs show
# one text, the leftmost has it and the others have none.
Glyph = tuple[int, str, float, float, float]
# Figures that stand on the line read best on cards.
_ALWAYS = {"kern": 1, "lnum": 1}
# Where ligatures are an ornament they wait to be asked for.
_UNADORNED = {**_ALWAYS, "liga": 0, "clig": 0, "calt": 0, "ccmp": 0}
_ORNAMENTAL = {"Latn", "Grek", "Cyrl", "Armn", "Geor", None}
_JOINED = {"Arab", "Syrc", "Nkoo", "Mong", "Adlm", "Mand", "Rohg"}  # tracking would tear their strokes
_UNSTACKED = {*_ORNAMENTAL, "Hani", "Hira", "Kana", "Hang", "Bopo", "Ethi", "Cher", "Cans", "Runr", "Yiii"}
_UNUSUAL = re.compile("[^\x20-\xac\xae-\u024f\u2010-\u2027\u20ac]")
_NUMBER, _CLUSTER = attrgetter("codepoint"), attrgetter("cluster")
_POSITION = attrgetter("position")
_AS_EMOJI, _AS_TEXT, _EMOJI_JOINERS = "\ufe0f", "\ufe0e", "\ufe0f\u20e3"
_SPACES = {" ", "\xa0"}
_UNSEEN = re.compile("[\xad\u200b\u200e\u200f\u2060\ufe00-\ufe0f]")  # no part of the text layer


class Piece(NamedTuple):
    """Glyphs of one typeface, from left to right."""

    typeface: Typeface
    glyphs: list[Glyph]
    is_tall: bool = False  # in a script that stacks its signs


class Lacking(Exception):
    def __init__(self, character: str) -> None:
        self.character = character


class _Glyphs(dict[tuple[int, str, tuple[int, ...]], Glyph]):
    """By number, text and HarfBuzz's position. All of a deck's words share a few thousand."""

    def __init__(self, typeface: Typeface) -> None:
        self._em, self._added = typeface.em, typeface.added_space

    def __missing__(self, key: tuple[int, str, tuple[int, ...]]) -> Glyph:
        (number, said, (right, up, advance, _)), em = key, self._em
        self[key] = glyph = number, said, advance / em + self._added * (said in _SPACES), right / em, up / em
        return glyph


_glyphs_of = lru_cache(maxsize=128)(_Glyphs)


class Shaper:
    """`typefaces` gives the first choice and then its fallbacks, which are read only when needed."""

    def __init__(
        self,
        typefaces: Callable[[], Iterable[Typeface]],
        tracking: float,
        features: Mapping[str, int],
        language: str,
    ) -> None:
        self._typefaces, self._first = typefaces, next(iter(typefaces()))
        self._tracking, self._language = tracking, language or "und"  # never the machine's language
        asked = {"lnum": 0, **features} if features.get("onum") else features
        self._unadorned, self._whole = _UNADORNED | dict(asked), _ALWAYS | dict(asked)
        self._composing = self._unadorned | {"ccmp": 1}
        self._choices: dict[str, Typeface] = {}

    def pieces(self, segment: Segment) -> list[Piece]:
        """From left to right. Raises Lacking."""
        text, level, _, before, after = segment
        if not level and (text.isascii() or not _UNUSUAL.search(text)):
            glyphs = self._glyphs(self._first, text, self._unadorned, self._tracking)
            if glyphs is not None:
                return [Piece(self._first, glyphs)]
        pieces, start, whole = [], len(before), before + text + after
        for (typeface, script), run in groupby(self._itemized(text), lambda item: item[:2]):
            part = "".join(grapheme for *_, grapheme in run)
            place, tracking = (start, len(part)), 0 if script in _JOINED else self._tracking
            glyphs = self._glyphs(typeface, whole, self._features(part, script), tracking, level % 2, place)
            if glyphs is None:
                raise Lacking(part[0])
            pieces.append(Piece(typeface, glyphs, script not in _UNSTACKED))
            start += len(part)
        return pieces[::-1] if level % 2 else pieces

    def _features(self, text: str, script: str | None) -> dict[str, int]:
        if script not in _ORNAMENTAL:
            return self._whole
        if any(each > "\uffff" or each in _EMOJI_JOINERS for each in text):  # emoji join by ligatures
            return self._whole
        return (
            self._composing if any(unicodedata.category(each)[0] == "M" for each in text) else self._unadorned
        )

    def _itemized(self, text: str) -> Iterator[tuple[Typeface, str | None, str]]:
        """Each letter with its accents, in the first typeface that has them all."""
        letters = graphemes(text)
        script = next(filter(None, map(_script, text)), None)
        for letter in letters:
            script = _script(letter[0]) or script
            if letter not in self._choices:
                self._choices[letter] = self._choice(letter)
            yield self._choices[letter], script, letter

    def _choice(self, letter: str) -> Typeface:
        def able(text: str) -> Iterator[Typeface]:
            return (
                each for each in self._typefaces() if self._glyphs(each, text, self._whole, 0) is not None
            )

        # Unicode makes wide those emoji that are coloured unless a selector says otherwise.
        is_symbol = len(letter) == 1 and unicodedata.east_asian_width(letter) != "W"
        if _AS_EMOJI in letter or _AS_TEXT in letter or (is_symbol and not self._first.is_colored):
            preferred = (each for each in able(letter) if each.is_colored == (_AS_EMOJI in letter))
            if found := next(preferred, None):
                return found
        if found := next(able(letter), None):
            return found
        raise Lacking(next((each for each in letter if not next(able(each), None)), letter))

    def _glyphs(
        self,
        typeface: Typeface,
        text: str,
        features: dict[str, int],
        tracking: float,
        backwards: int = 0,
        place: tuple[int, int] | None = None,
    ) -> list[Glyph] | None:
        """Of the text, or of the place in it that a start and a length give. None if a glyph is lacking."""
        start, length = place or (0, len(text))
        buffer = uharfbuzz.Buffer()
        if place:
            buffer.add_codepoints(list(map(ord, text)), start, length)
        else:
            buffer.add_str(text)
        buffer.guess_segment_properties()
        buffer.language = self._language
        if place:
            buffer.direction = "rtl" if backwards else "ltr"
            buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
            buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
        uharfbuzz.shape(typeface.font, buffer, features)
        infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
        numbers, clusters = list(map(_NUMBER, infos)), list(map(_CLUSTER, infos))
        if 0 in numbers or (typeface.is_colored and any(map(typeface.cannot_show, numbers))):
            return None
        is_one_to_one = not place and clusters == list(range(length))
        texts = text if is_one_to_one else _texts(text[: start + length], clusters)
        placed = zip(numbers, texts, map(_POSITION, positions), strict=True)
        glyphs = list(map(_glyphs_of(typeface).__getitem__, placed))
        return _tracked(glyphs, tracking, backwards) if tracking else glyphs


def pictures_apart(pieces: list[Piece]) -> list[Piece]:
    """Glyphs that print as pictures go to their typeface's blank twin."""
    parted = []
    for typeface, glyphs, is_tall in pieces:
        owned = [(typeface.blank if typeface.has_picture_for(each[0]) else typeface, each) for each in glyphs]
        for owner, alike in groupby(owned, itemgetter(0)):
            parted.append(Piece(owner, [glyph for _, glyph in alike], is_tall))
    return parted


def _texts(text: str, clusters: list[int]) -> list[str]:
    ends = dict(pairwise([*sorted(set(clusters)), len(text)]))
    return [
        "" if index and clusters[index - 1] == cluster else _UNSEEN.sub("", text[cluster : ends[cluster]])
        for index, cluster in enumerate(clusters)
    ]


def _tracked(glyphs: list[Glyph], tracking: float, backwards: int) -> list[Glyph]:
    """Accents have no advance, and stay with their letter: they follow it, or backwards precede it."""
    deciding = glyphs if backwards else [*glyphs[1:], None]
    return [
        (number, text, advance + tracking * (other is None or other[2] != 0), x, y)
        for (number, text, advance, x, y), other in zip(glyphs, deciding, strict=False)
    ]


@cache
def _script(character: str) -> Any:
    """Its ISO 15924 tag, or None for what scripts share."""
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    return buffer.script or None
