"""Fonts, and words shaped and measured in them. Measures are in em."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import Any

from foxprint.typeset.text.hyphenation import SOFT_HYPHEN
from foxprint.typeset.text.segments import (
    Segment,
    graphemes,
    is_intricate,
    left_to_right,
    plain_words,
    segmented,
)
from foxprint.typeset.text.shaping import Lacking, Piece, Shaper, pictures_apart
from foxprint.typeset.text.typefaces import Typeface, house_typeface, symbol_typeface

Features = tuple[tuple[str, int], ...]
_ADVANCE = itemgetter(2)
_CLAUSE_ENDS = (", ", ": ", "; ", "، ", "、", "，", "。")


class MissingGlyph(Exception):
    help = "remove or replace that character, or add a font that has it to `fallback_fonts` in deck.yaml"

    def __init__(self, character: str, font: "Font") -> None:
        self.character, self.font = character, font

    @property
    def named(self) -> str:
        """The character, as a message shows it. It is a letter with accents if no one font has both."""
        character = self.character
        stands_alone = character.isprintable() and unicodedata.category(character[0])[0] != "M"
        names = (
            f"U+{ord(each):04X} {unicodedata.name(each, 'without a name').lower()}" for each in character
        )
        return f"`{character}` " * stands_alone + f"({' with '.join(names)})"


class Intricate(Exception):
    """A word was asked for by its text, but can be shaped only as a Segment of its paragraph."""


@dataclass(eq=False, slots=True)  # never changed; freezing it would take longer than shaping
class Word:
    """What stands between two chances to break a line, with the spaces after it."""

    text: str
    font: "Font"
    pieces: list[Piece]  # from left to right
    width: float
    ink: float  # the width without the spaces at its end
    breaks: bool  # whether a line may end after it
    ends_clause: bool
    segment: Segment  # what it was shaped from, soft hyphens and all
    is_syllable: bool = False  # then a line that ends here gets a hyphen, which `ink` includes


def standing(words: Sequence[Word]) -> Sequence[Word]:
    """From left to right."""
    levels = [word.segment.level for word in words]
    return left_to_right(words, levels) if any(levels) else words


class Font(dict[str | Segment, Word]):
    """Typefaces to try in turn, and how to set them. As a mapping, its words. Get one from `font`."""

    def __init__(
        self, typefaces: tuple[Typeface, ...], tracking: float, features: Features, language: str
    ) -> None:
        self.typefaces, self.tracking, self.features, self.language = typefaces, tracking, features, language
        self.typeface = typefaces[0]
        self.is_colored = any(each.is_colored for each in typefaces)
        self._shaper = Shaper(self._with_symbols, tracking, dict(features), language)

    # A font is itself, whatever words it holds so far.
    __eq__, __hash__ = object.__eq__, object.__hash__  # type: ignore[assignment]

    def __bool__(self) -> bool:
        return True

    def __reduce__(self) -> tuple[Any, ...]:
        return font, (self.typefaces, self.tracking, self.features, self.language)

    @cached_property
    def key(self) -> str:
        """Equal for fonts that set alike, in any process."""
        return repr(([each.key for each in self.typefaces], self.tracking, self.features, self.language))

    def words(self, text: str) -> list[Word]:
        """In the order of reading. Raises MissingGlyph."""
        if is_intricate(text):
            return [self[segment] for segment in segmented([text], self.language)[0][0]]
        return [self[part] for part in plain_words(text)]

    def width(self, text: str) -> float:
        return sum(word.width for word in self.words(text))

    def lacks(self, text: str) -> MissingGlyph | None:
        """What keeps it from setting this text, if anything."""
        try:
            self.words(text)
        except MissingGlyph as missing:
            return missing
        return None

    def clipped(self, text: str, room: float) -> str:
        """On one line of `room` em, ending in an ellipsis if it is longer."""
        text = " ".join(text.split())
        if self.width(text) <= room:
            return text
        letters = graphemes(text)[: int(room * 6)]  # hardly a letter is narrower
        while letters and self.width(f"{''.join(letters)}…") > room:
            letters.pop()
        return f"{''.join(letters).rstrip()}…"

    def _with_symbols(self) -> Iterator[Typeface]:
        yield from self.typefaces
        yield symbol_typeface()

    def __missing__(self, key: str | Segment) -> Word:
        if isinstance(key, str) and not key.isascii() and is_intricate(key):
            raise Intricate
        segment = Segment(key) if isinstance(key, str) else key
        text = segment.text.replace(SOFT_HYPHEN, "")
        try:
            pieces = self._shaper.pieces(segment) if text != "\n" else []
        except Lacking as lacking:
            raise MissingGlyph(lacking.character, self) from None
        pieces = pictures_apart(pieces) if self.is_colored else pieces
        width = sum([sum(map(_ADVANCE, piece.glyphs)) for piece in pieces])
        breaks = segment.breaks or text.endswith((" ", "\n")) or (text.endswith(("-", "/")) and len(text) > 2)
        ink = self._ink(segment, pieces, width)
        self[key] = word = Word(text, self, pieces, width, ink, breaks, text.endswith(_CLAUSE_ENDS), segment)
        return word

    def _ink(self, segment: Segment, pieces: list[Piece], width: float) -> float:
        if not (inked := segment.text.rstrip()):
            return 0
        if inked == segment.text:
            return width - self.tracking
        typeface, glyphs, is_tall = pieces[0]
        if len(glyphs) != len(segment.text) or is_tall or segment.level or self.features:
            return self[segment._replace(text=inked)].ink
        # The usual case saves a second shaping: the last letter counts without its kerning to the space.
        number, _, _, offset, _ = glyphs[len(inked) - 1]
        return sum(map(_ADVANCE, glyphs[: len(inked) - 1])) + offset + typeface.advance(number)


_remembered = lru_cache(maxsize=256)(Font)


def font(
    typefaces: tuple[Typeface, ...], tracking: float = 0, features: Features = (), language: str = ""
) -> Font:
    return _remembered(typefaces, tracking, features, language)


def house_font(weight: str = "regular", italic: bool = False, tracking: float = 0) -> Font:
    """Without a deck's fallback fonts, so for foxprint's own words."""
    return font((house_typeface(weight, italic),), tracking)
