"""Streams a workbook's XML, so that a million empty rows take no memory."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import IO, Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

_CHUNK = 1 << 16
_MOST_NODES = 500_000  # in one row, text or table of styles
_DEEPEST = 100


def parts(source: IO[bytes], whole: Collection[str], opening: Collection[str] = ()) -> Iterator[Element]:
    """The elements named `whole` with all that is in them, and those named `opening` without it.

    Names lose their namespace, since that is all that strict XLSX changes.
    """
    stream = _Stream(whole, opening)
    while chunk := source.read(_CHUNK):
        stream.parser.Parse(chunk)
        yield from stream.found
        stream.found.clear()
    stream.parser.Parse(b"", True)
    yield from stream.found


@lru_cache(maxsize=1024)
def _local(name: str) -> str:
    return name.rpartition(":")[2]


class _Stream:
    def __init__(self, whole: Collection[str], opening: Collection[str]) -> None:
        self.whole, self.opening = whole, opening
        self.found: list[Element] = []
        self.builder = TreeBuilder()
        self.depth = self.nodes = 0
        self.parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self.text, self.refuse

    def start(self, name: str, attributes: dict[str, str]) -> None:
        name = _local(name)
        if self.depth or name in self.whole:
            self.depth, self.nodes = self.depth + 1, self.nodes + 1
            if self.nodes > _MOST_NODES or self.depth > _DEEPEST:
                self.refuse()
            self.builder.start(name, {_local(key): value for key, value in attributes.items()})
        elif name in self.opening:
            self.found.append(Element(name, {_local(key): value for key, value in attributes.items()}))

    def end(self, name: str) -> None:
        if self.depth:
            self.depth -= 1
            element = self.builder.end(_local(name))
            if not self.depth:
                self.found.append(element)
                self.builder, self.nodes = TreeBuilder(), 0

    def text(self, text: str) -> None:
        if self.depth:
            self.builder.data(text)

    def refuse(self, *details: Any) -> None:
        raise ValueError("no spreadsheet program writes such XML")
