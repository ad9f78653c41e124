"""Tells a list's phrases from its title, its headings, and the meanings that have a line of their own."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from foxprint.language.list_words import list_words
from foxprint.model.contracts.composing import MEANING
from foxprint.model.contracts.sheet import Cell

Explains = Callable[[str, str], bool]
Role = Literal["phrase", "heading", "gloss", "aside"]
_TITLE_WORDS = re.compile(rf"\b(?:{list_words('title')}|{list_words('counted')} \d+\w?)\b", re.IGNORECASE)
_ASIDE = re.compile(
    rf"{list_words('aside')}(?: \d+)? ?:|{list_words('example')}|https?://|www\.|©|{list_words('page')}$",
    re.IGNORECASE,
)
_LONGEST_HEADING = 6  # words


@dataclass(eq=False)
class Jotting:
    """A line, or a row's part of it."""

    cell: Cell
    whole: str  # without its number or bullet
    text: str
    marker: str  # the style of that
    indent: int
    follows_gap: bool
    is_known: bool
    values: dict[str, Cell] = field(default_factory=dict)  # what stands beside it, by key

    @property
    def style(self) -> tuple[str, int]:
        """Numbers may be set flush right, so their indent tells nothing."""
        return self.marker, 0 if self.marker in ("1.", "") else self.indent


def roles(jottings: Sequence[Jotting], explains: Explains) -> Iterator[tuple[Jotting, Role]]:
    """In doubt a line is a phrase: one too many is seen on its card, and one too few is not."""
    outline = _Outline(jottings, explains)
    last: Role = "heading"
    for index, jotting in enumerate(jottings):
        yield jotting, (last := outline.role(index, last))


class _Outline:
    def __init__(self, jottings: Sequence[Jotting], explains: Explains) -> None:
        self.jottings = jottings
        counts = Counter(each.style for each in jottings if each.marker not in ("#", "="))
        known = Counter(each.style for each in jottings if each.is_known)
        # A meaning below each phrase doubles the lines, and a title adds one.
        self.main = max(
            counts, key=lambda style: (known[style], counts[style] * _weight(style)), default=None
        )
        listed = [each for each in jottings if each.style == self.main]
        self.has_meanings = 4 * sum(MEANING in each.values for each in listed) >= 3 * len(listed) > 6
        self.is_known = 3 * sum(each.is_known for each in listed) > len(listed)
        gaps = sum(each.follows_gap for each in jottings[1:])
        self.gaps_tell = 2 * gaps < len(jottings) - 1
        pairs = [pair for pair in pairwise(jottings) if self._is_below(*pair)]
        # Known idioms and a family's own sayings may alternate too.
        self.has_two_lines = (2.5 * len(pairs) >= len(jottings) - 1 and len(pairs) > 1) and (
            4 * sum(_is_set_off(*pair) for pair in pairs) >= 3 * len(pairs)
            or 5 * sum(explains(before.text, each.text) for before, each in pairs) >= len(pairs)
        )

    def _is_below(self, before: Jotting, each: Jotting) -> bool:
        """Whether it looks like the meaning of the line before."""
        if each.is_known or each.follows_gap or MEANING in before.values or before.style != self.main:
            return False
        return each.style != self.main or before.is_known or before.follows_gap or each.indent > before.indent

    def role(self, index: int, last: Role) -> Role:
        each, before = self.jottings[index], self.jottings[index - 1]
        if _ASIDE.match(each.whole):
            return "aside"
        if each.marker == "#" or (each.whole.endswith(":") and not each.is_known):
            return "heading"
        if each.marker == "=" and last == "phrase" and MEANING not in before.values:
            return "gloss"
        if last == "phrase" and self.has_two_lines and self._is_below(before, each):
            return "gloss"
        if each.is_known or (each.marker and each.style == self.main):
            return "phrase"
        if last in ("phrase", "gloss") and not each.follows_gap and self._goes_on(before, each, last):
            return "gloss"
        return "heading" if self._is_heading(index) else "phrase"

    def _goes_on(self, before: Jotting, each: Jotting, last: Role) -> bool:
        """An indented line, or the rest of a meaning that was wrapped."""
        if each.indent > before.indent + 1 and each.style != self.main and MEANING not in each.values:
            return True
        is_wrapped = last == "gloss" or MEANING in before.values
        return (
            is_wrapped
            and each.style != self.main
            and not (each.marker or each.values)
            and each.text[0].islower()
        )

    def _is_heading(self, index: int) -> bool:
        each, after = self.jottings[index], self.jottings[index + 1 : index + 2]
        if _TITLE_WORDS.search(each.whole if not index else each.text):
            return True
        if not after:
            return False
        words, is_apart = len(each.text.split()), not index or (each.follows_gap and self.gaps_tell)
        if each.style != self.main:
            is_above_all = not any(other.style == self.main for other in self.jottings[:index])
            is_short = words <= (_LONGEST_HEADING if is_apart or each.marker else 3) and not each.values
            return is_above_all or (is_short and after[0].style == self.main)
        if each.values or words > _LONGEST_HEADING or each.text[0].islower():
            return False
        stands_alone = is_apart and after[0].follows_gap and self.gaps_tell
        is_shouted = each.text.isupper() and not after[0].text.isupper()
        is_terse = words <= (3 if self.has_meanings else 1) or (words <= 3 and is_apart and self.is_known)
        return (
            (stands_alone and (not index or words <= 3)) or is_shouted or (is_terse and " " in after[0].text)
        )


def _is_set_off(before: Jotting, each: Jotting) -> bool:
    """Whether its form alone makes a line the meaning of the one before."""
    return (
        each.style != before.style
        or each.indent > before.indent
        or before.follows_gap
        or (each.text[0].islower() and not before.text[0].islower())
    )


def _weight(style: tuple[str, int]) -> float:
    marker, indent = style
    return (2.5 if marker else 1) * (0.9 if indent else 1)
