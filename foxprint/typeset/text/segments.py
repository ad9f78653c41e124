"""Cuts text into words: where a line may end, and where the direction of writing changes."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple, TypeVar

ICON = "\ufffc"  # stands for an icon among the texts
_WORDS_AND_PARTS = re.compile(r"\n|[^ \n]*?\w\w[-/](?=[^\W\d]{2})|[^ \n]+ *| +")
_RIGHT_TO_LEFT = "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# Written without spaces. Korean has them, and breaks there.
_UNSPACED = "\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff9f\U00020000-\U0003ffff"
_BY_DICTIONARY = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese and Khmer
# Compiled on first use: large classes take milliseconds.
_BACKWARDS, _ANYWHERE = f"[{_RIGHT_TO_LEFT}]", f"[{_UNSPACED}]"
_MARKED_BREAK = f"(?<=[{_BY_DICTIONARY}])\u200b"
_THAI = "[\u0e01-\u0e4e]+"
_THAI_CLINGING = "[เแโใไ].|.[ะาำๅๆฯ]"  # vowels and signs that stay with their consonant
_BACKWARD_LANGUAGES = {"ar", "arc", "ckb", "dv", "fa", "he", "ks", "ps", "sd", "syr", "ug", "ur", "yi"}
_CONTEXT = 5  # characters; HarfBuzz looks no further for what a letter joins
is_intricate = re.compile("[^\0-\xac\xae-\u058f\u1e00-\u1fff\u2010-\u27ff]").search
T = TypeVar("T")


class Segment(NamedTuple):
    text: str
    level: int = 0  # of Unicode's bidirectional algorithm: odd ones run from right to left
    breaks: bool = False  # whether a line may end after it, though it ends in no space or hyphen
    before: str = ""  # the letters that it may join
    after: str = ""


def plain_words(text: str) -> list[str]:
    """Each with the spaces after it. Enough where the text is not intricate."""
    if "-" in text or "/" in text or "\n" in text or "  " in text:
        return _WORDS_AND_PARTS.findall(text)
    return list(filter(None, text.replace(" ", " \n").split("\n")))


def segmented(texts: Sequence[str], language: str = "") -> tuple[list[list[Segment]], bool]:
    """The segments of each of a paragraph's texts, and whether it runs from right to left."""
    whole = "".join(texts)
    levels, backwards = _levels(whole, language)
    chances = _chances(whole)
    turns = {index for index in range(1, len(levels)) if levels[index] != levels[index - 1]}
    inner, found, start = chances | turns, [], 0
    for text in texts:
        ends = {*accumulate(map(len, plain_words(text)), initial=start)}
        cuts = sorted(ends | inner.intersection(range(start, start + len(text))))
        found.append([_segment(whole, *pair, levels[pair[0]], chances) for pair in pairwise(cuts)])
        start += len(text)
    return found, backwards


def _segment(whole: str, start: int, end: int, level: int, chances: set[int]) -> Segment:
    text = whole[start:end]
    if not level % 2:
        return Segment(text, level, end in chances)
    before = re.split(r"\s", whole[max(start - _CONTEXT, 0) : start])[-1]
    after = "" if text[-1].isspace() else re.split(r"\s", whole[end : end + _CONTEXT])[0]
    return Segment(text, level, end in chances, before, after)


def _chances(text: str) -> set[int]:
    """The breaks that need no space. Unicode's rules keep punctuation off the ends of lines."""
    chances = {match.end() for match in re.finditer(_MARKED_BREAK, text)}
    if "\u200b" not in text:  # or else its writer has marked the breaks
        chances.update(_between_thai_words(text))
    if (unspaced := re.compile(_ANYWHERE)).search(text):
        from unicode_segmentation_rs import line_break_units

        ends = accumulate(map(len, line_break_units(text)))
        chances |= {end for end in ends if end < len(text) and unspaced.search(text, end - 1, end + 1)}
    return chances


def _between_thai_words(text: str) -> Iterator[int]:
    for run in re.finditer(_THAI, text):
        inner = set(accumulate(map(len, _thai_parser().parse(run[0])[:-1])))
        for end in inner.intersection(accumulate(map(len, graphemes(run[0])))):
            if not re.match(_THAI_CLINGING, run[0][end - 1 : end + 1]):
                yield run.start() + end


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()


def runs_backwards(text: str) -> bool:
    """Whether any of it runs from right to left."""
    return not text.isascii() and re.search(_BACKWARDS, text) is not None


def mostly_backwards(text: str) -> bool:
    """Whether most of its letters run from right to left."""
    if not runs_backwards(text):
        return False
    directions = Counter(map(unicodedata.bidirectional, text))
    return directions["R"] + directions["AL"] > directions["L"]


def _begins_backwards(text: str) -> bool:
    """Whether its first letter runs from right to left."""
    directions = map(unicodedata.bidirectional, text)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"


def _levels(text: str, language: str) -> tuple[list[int], bool]:
    if not runs_backwards(text):
        return [0] * len(text), False
    from bidi import get_display

    backwards = language.partition("-")[0] in _BACKWARD_LANGUAGES or _begins_backwards(text)
    # Only in this form does the library give its levels: one for each byte of UTF-8.
    report = str(get_display(text, base_dir="R" if backwards else "L", debug=True))
    by_byte = re.findall(r"Level\(\s*(\d+)", report.rpartition("levels: [")[2])
    starts = accumulate((len(character.encode()) for character in text[:-1]), initial=0)
    return [int(by_byte[start]) for start in starts], backwards


def left_to_right(items: Sequence[T], levels: Sequence[int]) -> list[T]:
    """A line's items in the order in which they stand."""
    pairs = list(zip(levels, items, strict=True))
    for least in range(max(levels, default=0), 0, -1):
        runs = groupby(pairs, lambda pair: pair[0] >= least)  # noqa: B023 (used up at once)
        pairs = [pair for turns, run in runs for pair in (reversed(list(run)) if turns else run)]
    return [item for _, item in pairs]


def graphemes(text: str) -> list[str]:
    """Letters, each with its accents."""
    import unicode_segmentation_rs

    return unicode_segmentation_rs.graphemes(text, True)
