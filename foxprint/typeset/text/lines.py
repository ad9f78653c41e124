"""Sets one line of words: aligned or justified, in both directions, with its underlines and icons."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from foxprint.model.color import Color
from foxprint.typeset.drawing import moved
from foxprint.typeset.steps import Shape, Stamp, Step, TextRun
from foxprint.typeset.text.fonts import Font, Word
from foxprint.typeset.text.segments import left_to_right

# In em. The underline is heavy and clears the letters' bodies, to be seen at arm's length.
_UNDERLINE_DROP, _UNDERLINE_WEIGHT, _THINNEST_UNDERLINE = 0.13, 0.095, 0.6
_ICON_HEIGHT, _ICON_DROP, _ICON_BEARING = 0.98, 0.17, 0.05


class Item(NamedTuple):
    word: Word
    underline: bool
    icon: Stamp | None


class Rail(NamedTuple):
    """Where a line stands and how it looks, in points."""

    x: float
    baseline: float
    width: float
    size: float
    color: Color


def icon_width(icon: Stamp) -> float:
    return _ICON_HEIGHT * icon.box.width / icon.box.height + 2 * _ICON_BEARING


def icon_step(icon: Stamp, x: float, baseline: float, size: float) -> Step:
    top = baseline + (_ICON_DROP - _ICON_HEIGHT) * size
    return moved([icon], x + _ICON_BEARING * size, top, _ICON_HEIGHT * size / icon.box.height)


def underline_step(x: float, baseline: float, width: float, size: float, color: Color) -> Shape:
    weight = max(_UNDERLINE_WEIGHT * size, _THINNEST_UNDERLINE)
    return Shape((("re", x, baseline + _UNDERLINE_DROP * size, width * size, weight),), color)


def line_steps(items: Sequence[Item], rail: Rail, align: float, justify: bool) -> list[Step]:
    if not (items := _trimmed(list(_rejoined(items)))):
        return []
    x, baseline, width, size, color = rail
    last = items[-1].word
    room = width / size - sum(item.word.width for item in items[:-1]) - last.ink
    widens = [justify and _widens(item) for item in items[:-1]] + [False]
    gap = room / sum(widens) if any(widens) else 0
    x += 0 if any(widens) else room * align * size
    ordered = left_to_right(
        list(zip(items, widens, strict=True)), [item.word.segment.level for item in items]
    )
    steps: list[Step] = []
    for (font, level, underline, icon), alike in groupby(ordered, lambda pair: _look(pair[0])):
        left, run = x, list(alike)
        for part in [[pair] for pair in run] if gap or icon else [run]:
            words = [item.word for item, _ in part]
            extra = gap * size * part[0][1]
            start = x + extra * (level % 2)  # backwards, a word's space lies to its left
            shown = tuple(words[::-1] if level % 2 else words)
            steps.append(
                icon_step(icon, start, baseline, size)
                if icon
                else TextRun(start, baseline, size, color, shown)
            )
            x += sum(word.width for word in words) * size + extra
        if underline:
            steps.append(underline_step(left, baseline, (x - left) / size - font.tracking, size, color))
    return steps


def _look(item: Item) -> tuple[Font, int, bool, Stamp | None]:
    return item.word.font, item.word.segment.level, item.underline, item.icon


def _widens(item: Item) -> bool:
    return item.word.breaks and not item.word.text.endswith(("-", "/"))


def _rejoined(items: Sequence[Item]) -> Iterator[Item]:
    """Syllables are shaped again as one word, for the kerning and the ligatures between them."""
    begun = ""
    for index, item in enumerate(items, 1):
        word = item.word
        if word.is_syllable and index < len(items):
            begun += word.text
        elif begun or word.is_syllable:
            text, begun = begun + word.text + "-" * word.is_syllable, ""
            yield item._replace(word=word.font[word.segment._replace(text=text)])
        else:
            yield item


def _trimmed(items: list[Item]) -> list[Item]:
    """Without the spaces at the end, which in mixed directions would fall amid the line."""
    while items and not items[-1].icon and not items[-1].word.text.strip():
        items.pop()
    if items and (word := items[-1].word).text.endswith(" "):
        items[-1] = items[-1]._replace(word=word.font[word.segment._replace(text=word.text.rstrip())])
    return items
