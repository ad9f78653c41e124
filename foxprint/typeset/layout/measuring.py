"""How much room an element's content asks for, and how a row or column shares out its own."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cached_property

from foxprint.model.problem import ContentError, Problem
from foxprint.model.units import MM, Size
from foxprint.typeset.budget import spend
from foxprint.typeset.layout.boxes import ACROSS, DOWN, Axis, aspect_of, four_lengths, length, number
from foxprint.typeset.layout.elements import Element
from foxprint.typeset.layout.text_setting import TextSetter
from foxprint.typeset.steps import Box
from foxprint.typeset.templates.values import Scope
from foxprint.typeset.text.fitting import needed_height, needed_widths
from foxprint.typeset.text.paragraphs import Paragraph

_SCALES = [1 - step / 40 for step in range(40)]  # type stops at its own smallest size
_SLACK = 0.01  # points
_ALIGNED = {"start": 0.0, "flex-start": 0.0, "center": 0.5, "end": 1.0, "flex-end": 1.0}
Line = list[tuple["Block", float]]  # each with its width


class Block:
    """One repeat of an element. Its sizes are those of its box, without the distances to its neighbours."""

    def __init__(self, element: Element, scope: Scope, text: TextSetter) -> None:
        spend(element.cost, element.location)
        self.element, self.scope, self._text, self._scale = element, scope, text, text.layout.scale
        self.given, self._settings = element.box.filled(scope), element.frame.filled(scope)
        self._aspect = aspect_of(self.given)
        self._flex = number(self._settings["flex"], 0, 1000) if "flex" in self._settings else 0
        self._align = _ALIGNED.get(element.options.get("align_items", ""))
        self._widths: dict[Size, tuple[float, float]] = {}
        self._axes: dict[Size, tuple[Axis, Axis]] = {}
        self._lines_in: dict[Size, list[Line]] = {}

    @cached_property
    def children(self) -> list["Block"]:
        """Without those that lie in an `area`."""
        own = (child for child in self.element.children if not child.hidden and "area" not in child.options)
        return [Block(child, scope, self._text) for child in own for scope in child.scopes(self.scope)]

    @cached_property
    def _paragraphs(self) -> list[Paragraph]:
        rotate = self._settings.get("rotate")
        if self.element.texts and rotate and number(rotate, -360, 360) % 180 == 90:
            message = "a box that is turned on its side can't take its size from its text"
            help = "give its `box` a `width` and a `height`"
            raise ContentError(Problem(rotate.location, "invalid-value", message, help))
        return self._text.paragraphs(self.element, self.scope)

    @cached_property
    def _art_aspect(self) -> float:
        """0 without art, and for art that is a background."""
        element = self.element
        if not element.art or element.texts or element.children or "tile" in self._settings:
            return 0
        if (name := element.art.filled(self.scope)["art"]) in ("", "none"):
            return 0
        box = self._text.layout.stock.art.find(name).stamp.box
        return box.width / box.height

    @property
    def _has_text(self) -> bool:
        return bool(self.element.texts) or any(child._has_text for child in self.children)

    def axes(self, room: Size) -> tuple[Axis, Axis]:
        if room not in self._axes:
            given, scale = self.given, self._scale
            self._axes[room] = Axis(given, ACROSS, room.width, scale), Axis(given, DOWN, room.height, scale)
        return self._axes[room]

    def _padding(self, whole: float) -> Size:
        top, right, bottom, left = four_lengths(self._settings.get("padding"), self._scale, whole)
        return Size(left + right, top + bottom)

    def _gap(self, whole: float) -> float:
        return length(self._settings["gap"], self._scale, whole) if "gap" in self._settings else 0

    def widths(self, room: Size) -> tuple[float, float]:
        """The least that it needs without shrinking its type, and the most that it has use for."""
        if room not in self._widths:
            spend(1, self.element.location)
            across, down = self.axes(room)
            if across.size is not None or self._aspect:
                least = most = across.size if across.size is not None else down.room * self._aspect
            else:
                padding = self._padding(across.room)
                inner = Size(max(across.room - padding.width, 0), max(down.room - padding.height, 0))
                least, most = (each + padding.width for each in self._content_widths(inner))
            self._widths[room] = across.limited(least), across.limited(most)
        return self._widths[room]

    def _content_widths(self, room: Size) -> tuple[float, float]:
        found = [needed_widths(self._paragraphs), (0, room.height * self._art_aspect)]
        inner = [
            [each + child.axes(room)[0].margins for each in child.widths(room)] for child in self.children
        ]
        if inner and self.element.flow == "row":
            gaps = self._gap(room.width) * (len(inner) - 1)
            least, most = (sum(each) + gaps for each in zip(*inner, strict=True))
            found.append((max(each for each, _ in inner) if self.element.wraps else least, most))
        else:
            found += [(least, most) for least, most in inner]
        return max(least for least, _ in found), max(most for _, most in found)

    def width(self, room: Size, *, stretches: bool = True) -> float:
        across, down = self.axes(room)
        if across.size is not None:
            return across.limited(across.size)
        if self._aspect:
            return across.limited(min(across.room, down.room * self._aspect))
        if stretches and not across.is_auto:
            return across.limited(across.room)
        return min(self.widths(room)[1], max(across.room, 0))

    def height(self, width: float, room: Size, scale: float = 1) -> float:
        """With its type and its art shrunk to `scale`."""
        spend(1, self.element.location)
        down = self.axes(room)[1]
        if down.size is not None or self._aspect:
            return down.limited(down.size if down.size is not None else width / self._aspect)
        padding = self._padding(width)
        inner = Size(max(width - padding.width, 0), max(down.room - padding.height, 0))
        art = inner.width / self._art_aspect * scale if self._art_aspect and not self._flex else 0
        text = needed_height(self._paragraphs, inner.width, scale)
        return down.limited(max(art, text, self._children_height(inner, scale)) + padding.height)

    def own_size(self, room: Size) -> Size:
        """Outside a row or column. It takes no more than the room: beyond that its content shrinks."""
        width, down = self.width(room), self.axes(room)[1]
        if not down.is_auto and not self._aspect:
            return Size(width, down.limited(down.room))
        scale = _largest_scale(lambda scale: self.height(width, room, scale) <= down.room)
        return Size(width, min(self.height(width, room, scale), down.room))

    def _children_height(self, room: Size, scale: float) -> float:
        heights = [self._line_height(line, room, scale) for line in self._lines(room)]
        if not heights or not self.element.flow:
            return max(heights, default=0)
        return sum(heights) + self._gap(room.height) * (len(heights) - 1)

    def _line_height(self, line: Line, room: Size, scale: float) -> float:
        return max(child.height(width, room, scale) + child.axes(room)[1].margins for child, width in line)

    def _lines(self, room: Size) -> list[Line]:
        if room not in self._lines_in:
            self._lines_in[room] = self._broken(room)
        return self._lines_in[room]

    def _broken(self, room: Size) -> list[Line]:
        """In a column each child has a line of its own."""
        if self.element.flow != "row":
            return [[(child, child.width(room, stretches=self._align is None))] for child in self.children]
        rows: list[list[Block]] = []
        gap, left = self._gap(room.width), 0.0
        for child in self.children:
            needed = child.widths(room)[1] + child.axes(room)[0].margins
            if not rows or (self.element.wraps and needed > left + _SLACK):
                rows.append([])
                left = room.width
            rows[-1].append(child)
            left -= needed + gap
        return [list(zip(row, self._row_widths(row, room), strict=True)) for row in rows]

    def _row_widths(self, row: list["Block"], room: Size) -> list[float]:
        """Texts give way, first by taking more lines and then by shrinking."""
        free = room.width - self._gap(room.width) * (len(row) - 1) - sum(c.axes(room)[0].margins for c in row)
        leasts = [child.widths(room)[0] for child in row]
        widths = [child.widths(room)[not child._flex] for child in row]
        fixed = [
            0 if c._has_text and c.axes(room)[0].size is None else w for c, w in zip(row, leasts, strict=True)
        ]
        for floors in (leasts, fixed):
            spare = [width - floor for width, floor in zip(widths, floors, strict=True)]
            if (excess := sum(widths) - free) > 0 and sum(spare) > 0:
                share = min(excess / sum(spare), 1)
                widths = [width - each * share for width, each in zip(widths, spare, strict=True)]
        self._refuse(sum(widths) - free, "wider")
        grown = _grown(widths, [child._flex for child in row], free)
        return [child.axes(room)[0].limited(width) for child, width in zip(row, grown, strict=True)]

    def _refuse(self, excess: float, way: str) -> None:
        if excess > _SLACK:
            message = f"the elements in this {self.element.flow} are {excess / MM:.1f} mm {way} than its box"
            help = "enlarge the box, or lessen their sizes, its `gap` or its `padding`"
            raise ContentError(Problem(self.element.location, "text-overflow", message, help))

    def arranged(self, inner: Box) -> list[tuple["Block", Box]]:
        """The children of a row or a column, each with its box."""
        room, is_row = Size(inner.width, inner.height), self.element.flow == "row"
        lines, gap = self._lines(room), self._gap(room.height)
        free = room.height - gap * (len(lines) - 1)
        heights = [free] if is_row and len(lines) == 1 else self._line_heights(lines, room, free)
        justify = self.element.options.get("justify_content", "start")
        tops = _starts(heights, gap, room.height, "start" if is_row else justify)
        placed = []
        for line, top, height in zip(lines, tops, heights, strict=True):
            outer = [width + child.axes(room)[0].margins for child, width in line]
            lefts = _starts(outer, self._gap(room.width), room.width, justify)
            for (child, width), left in zip(line, lefts, strict=True):
                across, down = child.axes(room)
                own = height - down.margins
                if is_row:
                    own = self._height_in_row(child, width, room, own)
                    x, y = left + (across.near or 0), top + down.offset(own, self._align, height)
                else:
                    x, y = across.offset(width, self._align), top + (down.near or 0)
                placed.append((child, Box(inner.x + x, inner.y + y, max(width, 0), max(own, 0))))
        return placed

    def _height_in_row(self, child: "Block", width: float, room: Size, most: float) -> float:
        down = child.axes(room)[1]
        if down.size is not None or child._aspect:
            self._refuse((height := child.height(width, room)) - most, "higher")
            return height
        stretches = self._align is None and not down.is_auto
        return down.limited(most) if stretches else min(child.height(width, room), most)

    def _line_heights(self, lines: list[Line], room: Size, free: float) -> list[float]:
        """All type shrinks alike until the lines fit."""

        def heights_at(scale: float) -> list[float]:
            return [self._line_height(line, room, scale) for line in lines]

        heights = heights_at(_largest_scale(lambda scale: sum(heights_at(scale)) <= free + _SLACK))
        if (excess := sum(heights) - free) > _SLACK:
            texts = [at for at, line in enumerate(lines) if any(c._gives_way(room) for c, _ in line)]
            longest = max(texts, key=heights.__getitem__, default=None)
            if longest is None or heights[longest] < excess:
                self._refuse(excess, "higher")
            else:
                heights[longest] -= excess  # its text then says at its own line that it is too long
        if self.element.flow == "row":
            return heights
        children = [line[0][0] for line in lines]
        axes = [child.axes(room)[1] for child in children]
        own = [height - down.margins for height, down in zip(heights, axes, strict=True)]
        grown = _grown(own, [child._flex for child in children], free - sum(down.margins for down in axes))
        return [min(each, down.most) + down.margins for each, down in zip(grown, axes, strict=True)]

    def _gives_way(self, room: Size) -> bool:
        return self._has_text and not self._aspect and self.axes(room)[1].size is None


def _largest_scale(fits: Callable[[float], bool]) -> float:
    """The smallest if none fits."""
    return 1 if fits(1) else _SCALES[bisect_left(_SCALES, True, 1, len(_SCALES) - 1, key=fits)]


def _grown(sizes: list[float], flexes: list[float], room: float) -> list[float]:
    """Those with a `flex` share what the others leave, but none gets less than it had."""
    sharing = {index for index, flex in enumerate(flexes) if flex}
    while sharing:
        left = room - sum(size for index, size in enumerate(sizes) if index not in sharing)
        unit = left / sum(flexes[index] for index in sharing)
        if not (larger := {index for index in sharing if sizes[index] > unit * flexes[index]}):
            return [unit * flexes[index] if index in sharing else size for index, size in enumerate(sizes)]
        sharing -= larger
    return sizes


def _starts(sizes: Sequence[float], gap: float, room: float, justify: str) -> list[float]:
    count = len(sizes)
    spare = max(room - sum(sizes) - gap * (count - 1), 0)
    ends = {"space-between": 0, "space-around": 0.5, "space-evenly": 1}.get(justify)
    between = 0 if ends is None else spare / (count - 1 + 2 * ends or 1)
    at, starts = spare * _ALIGNED[justify] if ends is None else between * ends, []
    for size in sizes:
        starts.append(at)
        at += size + gap + between
    return starts
