"""Changes values in a YAML text, and leaves every other character, comments above all, where it is."""

import re
from collections.abc import Sequence
from typing import Any

import yaml

from foxprint.model.document import Document, Node
from foxprint.model.problem import Location
from foxprint.source.yaml.splicing import Offsets, spliced
from foxprint.source.yaml.yaml_text import as_typed, block, indented, inline, list_item

_ANCHOR = re.compile(r"(?:[&!]\S*\s+)*")
_ONLY_COMMENTS = re.compile(r"(?:\s++|#[^\n]*+)*+")


class _TooIntricate(Exception):
    """The change can't be made value by value."""


class ListEditor:
    """Edits the list under one key of a file's top mapping. All places refer to the unedited text."""

    def __init__(self, text: str, root: Document, key: str) -> None:
        self.text, self.root, self.key = text, root, key
        self.items = root.entries(key)
        self._offsets = Offsets(text)
        self._splices: list[tuple[int, int, str]] = []
        self._last_is_removed = False
        self._in_flow = self._is_flow(root.node) or (bool(self.items) and self._is_flow(root[key].node))

    def result(self) -> str:
        return spliced(self.text, self._splices)

    def change(self, item: Document, value: dict[str, Any]) -> None:
        made = len(self._splices)
        try:
            self._patch(item, value, self._in_flow)
        except _TooIntricate:
            del self._splices[made:]
            self._rewrite(item.node, value)

    def remove(self, item: Document) -> list[str]:
        """Returns the comments that were in the item or right above it."""
        start, end = self._offsets.start(item.location), self._end(item.node)
        if self._in_flow:
            self._last_is_removed |= item.node is self.items[-1].node
            comma = re.compile(r"\s*,").match(self.text, end)
            self._splices.append((start, comma.end() if comma else end, ""))
            return _comments(self.text[start:end])
        start = self._line_start(self.text.rfind("-", 0, start))
        while start and self.text[(above := self._line_start(start - 1)) : start].lstrip().startswith("#"):
            start = above
        end = self._line_end(end)
        self._splices.append((start - 1, end, ""))
        return _comments(self.text[start:end])

    def append(self, values: Sequence[tuple[dict[str, Any], list[str]]]) -> None:
        """Adds items, each under its comments."""
        node = self.root[self.key].node
        if self._in_flow:
            self._append_in_flow(node, values)
            return
        if not self.items and node.value == []:
            self._splices.append((self._offsets.start(node.location), self._end(node), ""))
            self._splices.append((0, 0, "".join(f"{line}\n" for line in _comments(self._source(node)))))
        gap = [""] if self._has_gaps() else []
        lines = [line for value, comments in values for line in (*gap, *comments, *list_item(value))]
        end = self._line_end(self._end(node))
        if _ONLY_COMMENTS.fullmatch(self.text, end):
            end = max(end, len(self.text.rstrip("\n")))
        indent = node.location.column - 1 if self.items else self.root.key_at(self.key).column + 1
        self._insert_lines(end, indented(lines, indent))

    def _append_in_flow(self, node: Node, values: Sequence[tuple[dict[str, Any], list[str]]]) -> None:
        indent = "\n" + " " * (self.root.key_at(self.key).column + 1)
        added = ",".join(indent + indent.join([*comments, inline(value)]) for value, comments in values)
        if self.items:
            end = self._end(self.items[-1].node)
            self._splices.append((end, end, added if self._last_is_removed else f",{added}"))
        else:
            self._splices.append((self._offsets.start(node.location), self._end(node), f" [{added}]"))

    def _has_gaps(self) -> bool:
        if len(self.items) < 2:
            return False
        return (
            "\n\n" in self.text[self._end(self.items[-2].node) : self._offsets.start(self.items[-1].location)]
        )

    def _patch(self, part: Document, value: Any, flow: bool) -> None:
        node, old = part.node, part.data
        if as_typed(old) == as_typed(value):
            return
        is_own = isinstance(node.value, str) or self._first(node) != "*"
        inner_flow = flow or self._is_flow(node)
        if is_own and isinstance(old, list) and isinstance(value, list) and len(old) == len(value):
            for index, item in enumerate(value):
                self._patch(part[index], item, inner_flow)
        elif is_own and isinstance(old, dict) and isinstance(value, dict):
            if inner_flow and old.keys() != value.keys():
                self._replace(node, value, flow)
            else:
                self._patch_mapping(part, value, inner_flow)
        elif self._is_block(node):
            raise _TooIntricate
        else:
            self._replace(node, value, flow)

    def _patch_mapping(self, part: Document, value: dict[str, Any], flow: bool) -> None:
        keys = sorted(part.data, key=part.key_at)
        if keys[0] not in value or part.key_at(keys[0]) < part.location[:3] or next(iter(value)) not in keys:
            raise _TooIntricate  # the line with the dash would go, or keys are merged in from elsewhere
        for key in part.data.keys() - value.keys():
            self._remove_key(part.key_at(key), part[key].node)
        end = 0
        for key, item in value.items():
            if key in part.data:
                self._patch(part[key], item, flow)
                end = self._line_end(self._end(part[key].node))
            else:
                self._insert_lines(end, indented(block({key: item}), part.key_at(keys[0]).column - 1))

    def _remove_key(self, key: Location, node: Node) -> None:
        start, end = self._line_start(self._offsets.start(key)) - 1, self._line_end(self._end(node))
        kept = indented(_comments(self.text[start:end]), key.column - 1)
        self._splices.append((start, end, "".join(f"\n{line}" for line in kept)))

    def _replace(self, node: Node, value: Any, flow: bool) -> None:
        start, end = self._offsets.start(node.location), self._end(node)
        if _comments(self.text[start:end]):
            raise _TooIntricate
        before = self.text[self._line_start(start) : start]
        if isinstance(value, dict) and isinstance(node.value, str) and not flow and before.strip() == "-":
            first, *rest = block(value)
            self._splices.append((start, end, first))
            self._insert_lines(self._line_end(end), indented(rest, len(before)))
        else:
            self._splices.append((start, end, " " * (start == end) + inline(value, flow=flow)))

    def _rewrite(self, node: Node, value: dict[str, Any]) -> None:
        """Writes the whole item anew, with its comments at its top."""
        start, end = self._offsets.start(node.location), self._end(node)
        lines = [*_comments(self.text[start:end]), *([inline(value)] if self._in_flow else block(value))]
        self._splices.append((start, end, ("\n" + " " * (node.location.column - 1)).join(lines)))

    def _insert_lines(self, line_end: int, lines: list[str]) -> None:
        self._splices.append((line_end, line_end, "".join(f"\n{line}" for line in lines)))

    def _end(self, node: Node) -> int:
        """Where the value's last character ends. The parser lets a block run on to the next token."""
        if self._is_block(node):
            children = node.value.values() if isinstance(node.value, dict) else node.value
            return max(self._end(child) for child in children if isinstance(child, Node))
        start, end = self._offsets.start(node.location), self._offsets.end(node.location)
        return start + len(self.text[start:end].rstrip())

    def _source(self, node: Node) -> str:
        return self.text[self._offsets.start(node.location) : self._end(node)]

    def _first(self, node: Node) -> str:
        anchor = _ANCHOR.match(self.text, self._offsets.start(node.location))
        return self.text[anchor.end() : anchor.end() + 1] if anchor else ""

    def _is_flow(self, node: Node) -> bool:
        return not isinstance(node.value, str) and self._first(node) in "[{"

    def _is_block(self, node: Node) -> bool:
        return not isinstance(node.value, str) and self._first(node) not in "[{*"

    def _line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def _line_end(self, position: int) -> int:
        end = self.text.find("\n", position)
        return len(self.text) if end < 0 else end


def _comments(source: str) -> list[str]:
    """The comments in a piece of YAML: whatever starts with `#` and lies in no scalar."""
    if "#" not in source:
        return []
    outside, done = [], 0
    try:
        for token in yaml.scan(source.replace("\t", " ").replace("\u00a0", " ")):
            if isinstance(token, yaml.ScalarToken):
                start = token.start_mark.index
                if token.style in ("|", ">"):  # a comment may follow the indicator
                    start += len(source[start:].partition("\n")[0])
                outside.append(source[done:start])
                done = token.end_mark.index
    except yaml.YAMLError:  # cut out of its file it may not scan; then rather keep too much
        pass
    return re.findall("#.*", "\n".join([*outside, source[done:]]))
