"""A YAML file's content, with the place of every value."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from foxprint.model.problem import Location, Problem

Key = str | int
KeyPath = tuple[Key, ...]


class Fault(NamedTuple):
    """A problem, and the value that it spoils."""

    path: KeyPath
    problem: Problem


class Node(NamedTuple):
    """A value as it was typed: text, a list of nodes or a mapping of nodes."""

    value: "str | list[Node] | dict[str, Node]"
    location: Location
    plain: bool = False  # a scalar without quotes
    keys: dict[str, Location] | None = None  # where a mapping's keys stand


class Document:
    """Typed data beside the nodes that it came from. Indexing gives the Document of a part."""

    __slots__ = ("data", "node")

    def __init__(self, data: Any, node: Node) -> None:
        self.data = data
        self.node = node

    @property
    def location(self) -> Location:
        return self.node.location

    def __getitem__(self, key: Key) -> "Document":
        children: Any = self.node.value
        return Document(self.data[key], children[key])

    def get(self, *path: Key) -> "Document | None":
        part = self
        for key in path:
            in_mapping = isinstance(part.data, dict) and key in part.data
            in_list = isinstance(part.data, list) and isinstance(key, int) and key < len(part.data)
            if not (in_mapping or in_list):
                return None
            part = part[key]
        return part

    def value(self, *path: Key, default: Any = None) -> Any:
        part = self.get(*path)
        return default if part is None or part.data is None else part.data

    def at(self, *path: Key) -> Location:
        """Where the value at this path stands, or else the nearest one above it."""
        part = self.get(*path)
        return self.at(*path[:-1]) if part is None else part.location

    def with_flag(self, key: str, value: bool) -> "Document":
        """This mapping as if it had the key with this value."""
        nodes: Any = self.node.value
        node = Node(str(value).lower(), self.location, plain=True)
        return Document({**self.data, key: value}, self.node._replace(value={**nodes, key: node}))

    def key_at(self, key: str) -> Location:
        return (self.node.keys or {}).get(key, self.location)

    def entries(self, *path: Key) -> list["Document"]:
        """The items of the list at this path; none if it is no list."""
        part = self.get(*path)
        if part is None or not isinstance(part.data, list) or not isinstance(part.node.value, list):
            return []
        return list(map(Document, part.data, part.node.value))

    def items(self, *path: Key) -> Iterator[tuple[str, "Document"]]:
        """The pairs of the mapping at this path; none if it is no mapping."""
        part = self.get(*path)
        if part is not None and isinstance(part.data, dict):
            yield from ((key, part[key]) for key in part.data)


def strings_in(data: Any) -> Iterator[str]:
    """Those in lists and mappings too, at any depth."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from strings_in(item)
