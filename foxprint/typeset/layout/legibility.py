"""Whether a reader can make out the letters and icons, judged at points on each of them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from foxprint.model.color import BLACK, LEAST_CONTRAST, WHITE, Color, contrast
from foxprint.model.problem import Location, Problem, Related
from foxprint.typeset.budget import spend
from foxprint.typeset.drawing import Point, applied, bounds
from foxprint.typeset.extents import extent, meet, union
from foxprint.typeset.graphics.art import Art
from foxprint.typeset.graphics.thumbnails import thumbnail
from foxprint.typeset.layout.grounds import Ground, Patch, Seen
from foxprint.typeset.layout.paints import Effects
from foxprint.typeset.layout.pen import Pen
from foxprint.typeset.steps import Box, Group, Matrix, Picture, Shape, Stamp, Step, TextRun, walk
from foxprint.typeset.text.outlines import glyph_outline, ink_boxes

UNEVEN_CONTRAST = 3  # hardly a photo reaches 4.5 : 1 under every letter
_LOST_CONTRAST = 1.5
_WEAK_SHARE = 0.2  # of the letters
_HIDING = 0.6  # of opacity
_SPOTS = ((0.2, 0.2), (0.5, 0.5), (0.8, 0.8))  # in a letter's box
_SMALLEST_LETTER = 0.25  # em; stops and commas don't count
_EMBLEM = 1.8  # type this many times larger may be a ground for other type


class Letters:
    """Some set text on a face. `ground` is what was painted before it."""

    def __init__(
        self, steps: Sequence[Step], matrix: Matrix, opacity: float, ground: Ground, location: Location
    ) -> None:
        self.steps, self.matrix, self.opacity = steps, matrix, opacity
        self.ground, self.location = ground, location

    @cached_property
    def runs(self) -> list[TextRun]:
        return [step for step in self.steps if isinstance(step, TextRun)]

    @cached_property
    def _own_boxes(self) -> list[Box]:
        icons = [extent(step) for step in self.steps if isinstance(step, Group | Picture)]
        boxes = [(box, run.size) for run in self.runs for box in ink_boxes(run)]
        letters = [box for box, size in boxes if max(box[2:]) > _SMALLEST_LETTER * size]
        return letters + icons or [box for box, _ in boxes]

    @cached_property
    def points(self) -> list[Point]:
        """On the card, equally many for each letter."""
        return [
            applied(self.matrix, (x + across * width, y + down * height))
            for x, y, width, height in self._own_boxes
            for across, down in _SPOTS
        ]

    @cached_property
    def cores(self) -> list[Box]:
        """On the card, each letter without its fringe, into which a neighbour's tail may reach."""
        return [bounds(box.inset(0.2 * min(box[2:])), self.matrix) for box in self._own_boxes]

    @cached_property
    def reach(self) -> Box:
        return union(self.cores)

    @cached_property
    def size(self) -> float:
        return max((run.size for run in self.runs), default=0)

    @cached_property
    def words(self) -> str:
        return "".join(word.text for run in self.runs for word in run.words)


def _by_letter(seen: Iterable[Seen]) -> Iterator[list[Seen]]:
    rest = iter(seen)
    while letter := list(islice(rest, len(_SPOTS))):
        yield letter


def flat_color(seen: Sequence[Seen]) -> Color | None:
    """If one solid colour shows at all these points."""
    colors = {each.color for each in seen}
    return colors.pop() if len(colors) == 1 and seen[0].color.cmyk else None


def ground_for_auto(seen: Sequence[Seen], guess: Color) -> Color:
    """A colour that stands for all that is seen, when black or white is chosen to go on it."""
    if flat := flat_color(seen):
        return flat
    luminances = [each.color.luminance + 0.05 for each in seen]
    on_white = sum(min(each / 0.05, LEAST_CONTRAST) ** -1 for each in luminances)
    on_black = sum(min(1.05 / each, LEAST_CONTRAST) ** -1 for each in luminances)
    return guess if on_white == on_black else WHITE if on_white < on_black else BLACK


def _mixed(color: Color, ground: Color, share: float) -> Color:
    if share == 1:
        return color
    return Color(tuple(b + (a - b) * share for a, b in zip(color.rgb, ground.rgb, strict=True)), ())


class Ink(NamedTuple):
    """What a paragraph is printed in."""

    color: Color
    opacity: float
    effects: Effects | None
    location: Location

    def contrast_on(self, ground: Color) -> float:
        """An outline or a shadow may help."""
        shown, effects = _mixed(self.color, ground, self.opacity), self.effects
        if not effects:
            return contrast(shown, ground)
        shaded, outline = ground, _mixed(effects.outline or ground, ground, self.opacity)
        for shadow in effects.shadows:  # at a letter's edge a shadow has half its strength
            shaded = _mixed(shadow.tint.color, shaded, shadow.tint.alpha * self.opacity / 2)
        return max(contrast(shown, each) for each in (ground, shaded, outline))


def flat_contrast_problems(ink: Ink, ground: Color) -> tuple[Problem, ...]:
    least = UNEVEN_CONTRAST if ink.effects else LEAST_CONTRAST
    if (ratio := ink.contrast_on(ground)) >= least:
        return ()
    message = f"this text has a contrast of {int(ratio * 10) / 10} : 1 with its ground"
    remedy = "raise its `opacity`" if ink.opacity < 1 else "write `color: auto`"
    help = f"choose colours that reach {least} : 1, or {remedy}"
    return (Problem(ink.location, "low-contrast", message, help, "warning"),)


def contrast_problems(ink: Ink, seen: Sequence[Seen], pen: Pen) -> tuple[Problem, ...]:
    if flat := flat_color(seen):
        return flat_contrast_problems(ink, flat)
    ratios = {color: ink.contrast_on(color) for color in {each.color for each in seen}}
    letters = [sorted(letter, key=lambda each: ratios[each.color]) for letter in _by_letter(seen)]
    weak = [letter for letter in letters if ratios[letter[1].color] < UNEVEN_CONTRAST]
    is_one_lost = any(ratios[letter[-1].color] < _LOST_CONTRAST for letter in weak)
    if not weak or (len(weak) < _WEAK_SHARE * len(letters) and not is_one_lost):
        return ()
    name, related = _named(weak[0][1].top, pen, "its ground")
    message = f"letters of this text have a contrast below {UNEVEN_CONTRAST} : 1 with {name}"
    help = "give it a `text_stroke`, a `text_shadow` or a `fill` of its own, move it, or change its `color`"
    return (Problem(ink.location, "low-contrast", message, help, "warning", related),)


def _named(layer: Ground | None, pen: Pen, otherwise: str) -> tuple[str, tuple[Related, ...]]:
    if (picture := pen.picture_of(layer)) and picture.name:
        return f"`{picture.name}`", (Related(picture.name.location, "the picture"),)
    return otherwise, (Related(layer.patch.location, "the shape"),) if layer and layer.patch else ()


def crowding_problems(pen: Pen) -> Iterator[Problem]:
    """Once the face is whole: texts that lie under a shape, a picture or other text."""
    for index in sorted(pen.ground.crowded):
        text = pen.texts[index]
        spend(1 + (len(pen.texts) - index) // 20, text.location)
        above = pen.seen(text.points, text.ground)
        hiding = ([each for each in letter if each.cover >= _HIDING] for letter in _by_letter(above))
        if hidden := next((each for each in hiding if len(each) > 1), None):
            name, related = _named(hidden[0].top, pen, "a shape")
            message = f"letters of this text are hidden by {name}, which is drawn later"
            help = "move one of them, or put the text's element after the other"
            yield Problem(text.location, "hidden-text", message, help, "warning", related)
        elif other := next((each for each in pen.texts[index + 1 :] if _collide(text, each)), None):
            message, help = "this text prints over another", "move or narrow the box of one of them"
            related = (Related(text.location, "the other text"),)
            yield Problem(other.location, "overlapping-text", message, help, "warning", related)


def _collide(lower: Letters, upper: Letters) -> bool:
    if not meet(lower.reach, upper.reach) or min(lower.opacity, upper.opacity) < 1 - _HIDING:
        return False
    if lower.words == upper.words and lower.size == upper.size and lower.runs:
        apart = max(abs(a - b) for a, b in zip(lower.reach, upper.reach, strict=True))
        if apart < 0.2 * lower.size:  # a shadow, made by setting the words twice
            return False
    small, large = sorted((lower, upper), key=lambda each: each.size)
    if small.size and large.size >= _EMBLEM * small.size:
        if large is lower and contrast(large.runs[0].color, small.runs[0].color) >= UNEVEN_CONTRAST:
            return False
        shapes = [Patch(glyph_outline(run), large.matrix, None, 1, large.location) for run in large.runs]
        return any(shape.holds(point) for shape in shapes for point in small.points)
    near = [core for core in upper.cores if meet(core, lower.reach)]
    spend(len(near) * len(lower.cores) // 200, upper.location)
    return any(meet(one, other) for one in near for other in lower.cores)


def is_invisible(art: Art, grounds: Iterable[Color] | None, *, is_read: bool) -> bool:
    """Whether none of its colours stands out; with no `grounds`, whether it could be so on any.

    What `is_read` within a text must stand out well.
    """
    if art.stamp.has_pictures:
        if not art.as_pixels.clear:
            return False
        shown = thumbnail(art.as_pixels, art.stamp.box.width / art.stamp.box.height).colors
        colors = frozenset(Color(rgb, ()) for rgb in shown)
    else:
        colors = _colors(art.stamp)
    grounds = sorted(colors)[:1] if grounds is None else grounds
    return bool(colors) and all(_melts(color, ground, is_read) for ground in grounds for color in colors)


@lru_cache(256)
def _colors(stamp: Stamp) -> frozenset[Color]:
    shapes = [step for step, _ in walk([stamp]) if isinstance(step, Shape)]
    return frozenset(
        color for shape in shapes for color in (shape.fill, shape.stroke and shape.stroke.color) if color
    )


@lru_cache(1024)
def _melts(color: Color, ground: Color, is_read: bool) -> bool:
    """Contrast knows only lightness, but gold shows on white by its hue. Two dark inks print alike."""
    apart = max(abs(a - b) for a, b in zip(color.rgb, ground.rgb, strict=True))
    if is_read:
        return contrast(color, ground) < 2 and apart < 0.4
    return apart < 0.04 or (max(color.luminance, ground.luminance) < 0.03 and min(color.rgb) + apart < 0.35)
