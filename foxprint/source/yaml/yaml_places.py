"""Where the parts of a YAML text stand: values, their dashes and commas, and the comments between them."""

import re
from collections.abc import Iterator

from foxprint.model.document import Node
from foxprint.model.problem import Location
from foxprint.source.yaml.splicing import Offsets

_PROPERTIES = re.compile(r"(?:[&!]\S*(?:\s|#.*)*)*")
_GAP = re.compile(r"(?:\s++|#[^\n]*+)*+")
_COMMENT = re.compile("#.*")


class Places:
    def __init__(self, text: str) -> None:
        self.text, self.offsets = text, Offsets(text)

    def start(self, node: Node) -> int:
        return self.offsets.start(node.location)

    def end(self, node: Node) -> int:
        """Where the value's last character ends. The parser lets a block run on to the next token."""
        if self.is_block(node):
            return self.end(children[-1]) if (children := self._children(node)) else self.start(node)
        start = self.start(node)
        return start + len(self.text[start : self.offsets.end(node.location)].rstrip())

    def opening(self, node: Node) -> int:
        """Where the value starts, after its anchor."""
        properties = _PROPERTIES.match(self.text, self.start(node))
        return properties.end() if properties else self.start(node)

    def is_alias(self, node: Node) -> bool:
        return self.text.startswith("*", self.start(node))

    def is_flow(self, node: Node) -> bool:
        return not isinstance(node.value, str) and self.text.startswith(("[", "{"), self.opening(node))

    def is_block(self, node: Node) -> bool:
        return not (isinstance(node.value, str) or self.is_alias(node) or self.is_flow(node))

    def own_keys(self, node: Node) -> dict[str, Location]:
        """A mapping's keys in their order, but for those that `<<` merges in."""
        keys = sorted((node.keys or {}).items(), key=lambda pair: pair[1])
        return {key: place for key, place in keys if node.location.holds(place)}

    def borrows(self, node: Node) -> bool:
        """Whether the value has an alias in it, and so can't be read apart from what stands above."""
        if self.is_alias(node) or len(self.own_keys(node)) < len(node.keys or ()):
            return True
        return any(map(self.borrows, self._children(node)))

    def next_token(self, position: int) -> int:
        gap = _GAP.match(self.text, position)
        return gap.end() if gap else position

    def dash(self, node: Node, index: int) -> int:
        """Of a block list's item."""
        return self.next_token(self.end(self._children(node)[index - 1]) if index else self.opening(node))

    def column(self, position: int) -> int:
        return position - self.line_start(position)

    def line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def line_end(self, position: int) -> int:
        end = self.text.find("\n", position)
        return len(self.text) if end < 0 else end

    def starts_line(self, position: int) -> bool:
        return not self.text[self.line_start(position) : position].strip()

    def with_comments_above(self, position: int, floor: int) -> int:
        """The start of this line, or of the comments right above it that lie after `floor`."""
        start = self.line_start(position)
        while start and (above := self.line_start(start - 1)) >= floor and self._is_comment(above):
            start = above
        return start

    def with_comments_below(self, position: int, column: int) -> int:
        """The end of this line, or of the comments right below it that are indented past the column."""
        end = self.line_end(position)
        while self._is_comment(end + 1) and self.column(self.text.find("#", end)) > column:
            end = self.line_end(end + 1)
        return end

    def comments(self, node: Node, start: int, end: int) -> list[re.Match[str]]:
        """Those in a stretch that holds no other value than this one."""
        found: list[re.Match[str]] = []
        if "#" in self.text[start:end]:
            for first, last in (*sorted(self._scalars(node)), (end, end)):
                found += _COMMENT.finditer(self.text, start, first)
                start = max(start, last)
        return found

    def _scalars(self, node: Node) -> Iterator[tuple[int, int]]:
        if self.is_alias(node):
            return
        if isinstance(node.value, str):
            start, end = self.opening(node), self.end(node)
            is_block = self.text.startswith(("|", ">"), start)  # a comment may follow the indicator
            yield min(self.line_end(start), end) if is_block else start, end
        for place in self.own_keys(node).values():
            yield self.offsets.start(place), self.offsets.end(place)
        for child in self._children(node):
            yield from self._scalars(child)

    def _children(self, node: Node) -> list[Node]:
        if isinstance(node.value, dict):
            return [node.value[key] for key in self.own_keys(node)]
        return [] if isinstance(node.value, str) else node.value

    def _is_comment(self, line_start: int) -> bool:
        return self.text[line_start : self.line_end(line_start)].lstrip().startswith("#")
