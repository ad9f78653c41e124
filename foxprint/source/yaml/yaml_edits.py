"""Changes values in a YAML text, and leaves every other character, comments above all, where it is."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from foxprint.model.document import Document, Node
from foxprint.source.yaml.alignment import origins, staying
from foxprint.source.yaml.splicing import Splice, spliced
from foxprint.source.yaml.yaml_flow import Added, bracketed, rearranged, trailing_comment
from foxprint.source.yaml.yaml_places import Places
from foxprint.source.yaml.yaml_text import as_typed, block, indented, inline, list_item, nested


class Piece(NamedTuple):
    """A list item on its way to a new place."""

    value: Any
    lines: list[str]  # as an item of a block list, not indented, with its comments

    @classmethod
    def of(cls, value: Any, comments: Sequence[str] = ()) -> "Piece":
        return cls(value, [*comments, *list_item(value)])


class Kept(NamedTuple):
    """An item that the list has, and its new value."""

    origin: int
    value: Any


class _Slot(NamedTuple):
    """The colon or the dash that a value follows. Between brackets a value has none."""

    sign: int
    column: int  # of its key, or of the dash


class Editor:
    """Gives splices, all of which refer to the unedited text."""

    def __init__(self, text: str) -> None:
        self.text, self.places = text, Places(text)

    def patch(self, part: Document, value: Any, slot: _Slot | None = None) -> Iterator[Splice]:
        node, old, places = part.node, part.data, self.places
        if (typed := as_typed(value)) == as_typed(old) or typed == node.value:
            return
        is_open = not places.is_alias(node) and (places.is_flow(node) or bool(value))
        if is_open and isinstance(old, list) and isinstance(value, list):
            pairs = zip(origins(old, value), value, strict=True)
            yield from self.arrange(
                part, [Piece.of(new) if at is None else Kept(at, new) for at, new in pairs]
            )
        elif is_open and isinstance(old, dict) and isinstance(value, dict) and self._can_patch(node, value):
            yield from self._patch_mapping(part, value)
        else:
            yield from self._replace(node, value, slot)

    def piece(self, items: Document, index: int, value: Any) -> Piece:
        """The item with its new value, and with the comments in it and right above it."""
        places, node = self.places, items[index].node
        beside = ""
        dash = None if places.is_flow(items.node) else self._slot(items.node, index)
        if dash:
            start, end = self._extent(items.node, index)
        else:
            start, end = places.start(node), places.end(node)
            rest = trailing_comment(places, start, end)
            beside = rest[1] if rest and rest[1] else ""
        comments = [each[0] for each in places.comments(node, start, end)]
        if places.borrows(node) or (dash and not places.starts_line(dash.sign)):
            return Piece.of(value, [*comments, beside] if beside else comments)
        splices = self.patch(items[index], value, dash)
        shifted = ((first - start, last - start, new) for first, last, new in splices)
        lines = spliced(self.text[start:end], shifted).split("\n")
        if dash:
            return Piece(value, [line[min(dash.column, _indent(line)) :] for line in lines])
        if not comments and not beside:
            return Piece.of(value)
        lines[-1] += f" {beside}" if beside else ""
        return Piece(value, [f"- {lines[0]}", *(f"  {line.lstrip()}" for line in lines[1:])])

    def set_list(
        self, parent: Document, key: str, items: Sequence[Kept | Piece], taken: Collection[int] = ()
    ) -> Iterator[Splice]:
        """As `arrange`, for a list that may be empty or missing."""
        places, part = self.places, parent.get(key)
        pieces = [item for item in items if isinstance(item, Piece)]
        if part and part.data:
            yield from self.arrange(part, items, taken)
        elif part is None or places.is_flow(parent.node):
            yield from self.patch(parent, {**parent.data, key: [piece.value for piece in pieces]})
        elif pieces:
            slot, lines = self._key_slot(parent.node, key), [line for each in pieces for line in each.lines]
            yield from self._put_below(part.node, slot, "", [])
            end = self._list_end(places.line_end(places.end(part.node)))
            yield end, end, _below(lines, slot.column + 2)

    def arrange(
        self, part: Document, items: Sequence[Kept | Piece], taken: Collection[int] = ()
    ) -> Iterator[Splice]:
        """Makes the list hold these items. `taken` are those that have left as pieces, comments and all."""
        node, is_flow = part.node, self.places.is_flow(part.node)
        order = [item.origin for item in items if isinstance(item, Kept)]
        still = staying(order)
        moved, last = {*taken, *order} - still, -1
        added: dict[int, list[Piece]] = {}
        for item in items:
            if isinstance(item, Kept) and item.origin in still:
                last, old = item.origin, part[item.origin]
                if item.value is not old.data:
                    yield from self.patch(old, item.value, None if is_flow else self._slot(node, last))
            else:
                piece = self.piece(part, *item) if isinstance(item, Kept) else item
                added.setdefault(last, []).append(piece)
        gone = [index for index in range(len(part.data)) if index not in still]
        if is_flow and (gone or added):
            spans = [(self.places.start(each.node), self.places.end(each.node)) for each in part.entries()]
            entries = {
                index: [bracketed(each.lines, each.value) for each in pieces]
                for index, pieces in added.items()
            }
            yield from rearranged(self.places, node, spans, dict.fromkeys(gone), entries)
        elif gone or added:
            yield from self._arrange_block(part, gone, moved, added)

    def _arrange_block(
        self, part: Document, gone: Sequence[int], moved: Collection[int], added: dict[int, list[Piece]]
    ) -> Iterator[Splice]:
        places, node, count = self.places, part.node, len(part.data)
        first = self._slot(node, 0)
        if not places.starts_line(first.sign):  # `- - a`
            yield first.sign, first.sign, "\n" + " " * first.column
        has_gaps = count > 1 and self.text.startswith("\n\n", self._extent(node, count - 2)[1])
        for index, pieces in added.items():
            lines = [line for each in pieces for line in ([""] * has_gaps + each.lines)]
            if index >= 0:
                at = self._extent(node, index)[1]
                at = self._list_end(at) if index == count - 1 else at
                yield at, at, _below(lines, first.column)
            elif places.starts_line(first.sign):
                at = self._extent(node, 0)[0] - 1
                yield at, at, _below(lines[has_gaps:] + [""] * has_gaps, first.column)
            else:
                yield first.sign, first.sign, _below(lines, first.column).lstrip() + "\n" + " " * first.column
        for index in gone:
            start, end = self._extent(node, index)
            dash = self._slot(node, index).sign
            if not places.starts_line(dash):
                yield dash, end, ""
                continue
            if index not in moved:  # what stands above may as well head the items that follow
                start = places.line_start(dash)
            if self.text.endswith("\n\n", 0, start) and self.text[end : end + 2] in ("\n\n", "\n", ""):
                start -= 1
            yield start - 1, end, ""

    def _extent(self, node: Node, index: int) -> tuple[int, int]:
        """The lines of a block list's item, with its comments."""
        items: Any = node.value
        places, (dash, column) = self.places, self._slot(node, index)
        floor = places.with_comments_below(places.end(items[index - 1]), column) if index else 0
        end = places.with_comments_below(places.end(items[index]), column)
        return places.with_comments_above(dash, floor), end

    def _list_end(self, end: int) -> int:
        """Below the comments that end the file."""
        is_last = self.places.next_token(end) == len(self.text)
        return max(end, len(self.text.rstrip("\n"))) if is_last else end

    def _slot(self, node: Node, index: int) -> _Slot:
        dash = self.places.dash(node, index)
        return _Slot(dash, self.places.column(dash))

    def _key_slot(self, node: Node, key: str) -> _Slot:
        place = (node.keys or {})[key]
        return _Slot(self.places.next_token(self.places.offsets.end(place)), place.column - 1)

    def _can_patch(self, node: Node, value: dict[str, Any]) -> bool:
        """A key that `<<` merges in can be overridden, but not removed."""
        own = self.places.own_keys(node)
        has_hold = self.places.is_flow(node) or bool(own)
        return has_hold and all(key in own or key in value for key in node.keys or ())

    def _patch_mapping(self, part: Document, value: dict[str, Any]) -> Iterator[Splice]:
        places, node = self.places, part.node
        keys, is_flow = places.own_keys(node), places.is_flow(node)
        indexes = {key: index for index, key in enumerate(keys)}
        spans = [(places.offsets.start(place), places.end(part[key].node)) for key, place in keys.items()]
        added: dict[int, dict[str, Any]] = {}
        last = max((index for key, index in indexes.items() if key in value), default=-1)
        for key, item in value.items():
            if key in keys:
                last = indexes[key]
                yield from self.patch(part[key], item, None if is_flow else self._key_slot(node, key))
            elif key not in part.data or as_typed(item) != as_typed(part.data[key]):
                added.setdefault(last, {})[key] = item
        gone = {index: part[key].node for key, index in indexes.items() if key not in value}
        if is_flow:
            left = {at: [each[0] for each in places.comments(old, *spans[at])] for at, old in gone.items()}
            entries = {at: [Added([inline(pairs)[1:-1]])] for at, pairs in added.items()}
            yield from rearranged(places, node, spans, left, entries)
            return
        column = places.column(spans[0][0])
        for index, pairs in added.items():
            at = places.line_end(spans[index][1])
            yield at, at, _below(block(pairs), column)
        for index, old in gone.items():
            start, end = spans[index][0], places.line_end(spans[index][1])
            comments = [
                each[0] for each in places.comments(old, places.offsets.end(keys[list(keys)[index]]), end)
            ]
            if places.starts_line(start) and places.line_start(start):
                yield places.line_start(start) - 1, end, _below(comments, column)
            elif not comments and index + 1 not in gone and self._follows(end, spans[index + 1 :]):
                yield start, spans[index + 1][0], ""  # the next key takes its place after the dash
            else:
                yield start, end, _below(comments, column).lstrip()

    def _follows(self, end: int, spans: Sequence[tuple[int, int]]) -> bool:
        return bool(spans) and self.text[end : spans[0][0]].isspace()

    def _replace(self, node: Node, value: Any, slot: _Slot | None) -> Iterator[Splice]:
        places = self.places
        start, end = places.start(node), places.end(node)
        comments = [each[0] for each in places.comments(node, start, end)]
        if slot is None:
            margin = "\n" + " " * places.column(start)
            space = " " * (start == end and not self.text[start - 1 : start].isspace())
            yield start, end, space + margin.join([*comments, inline(value, flow=True)])
            return
        if self.text[slot.sign] == "-":
            first, *rest = list_item(value)
            head, lines = first[2:], rest
        else:
            lines = nested(value)
            head = "" if lines else inline(value)
        if head and not lines and not comments and start < end and not places.is_block(node):
            yield start, end, head
        else:
            yield from self._put_below(node, slot, head, lines)

    def _put_below(self, node: Node, slot: _Slot, head: str, lines: list[str]) -> Iterator[Splice]:
        """Writes `head` after the sign and `lines` below it. The comment on the sign's line stays there."""
        start, end = slot.sign + 1, self.places.line_end(self.places.end(node))
        comments = self.places.comments(node, start, end)
        beside = ""
        if comments and comments[0].start() < self.places.line_end(start):
            before = self.text[start : comments[0].start()]
            beside = (before[len(before.rstrip()) :] or " ") + comments.pop(0)[0]
        below = [*indented([each[0] for each in comments], 2), *lines]
        yield start, end, f" {head}".rstrip() + beside + _below(below, slot.column)


def _below(lines: list[str], column: int) -> str:
    return "".join(f"\n{line}" for line in indented(lines, column))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
