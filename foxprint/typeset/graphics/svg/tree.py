"""An SVG file's XML as a tree of plain names, and the bounds on what it may ask for."""

import re
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from foxprint.model import limits
from foxprint.typeset.graphics.files import Unprintable

SVG = "http://www.w3.org/2000/svg"
MOST_ELEMENTS, MOST_DATA = 200_000, 20_000_000
_DEEPEST, _MOST_ENTITIES, _LONGEST_ENTITY = 150, 2_000, 2_000
_KEPT = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
_REFERENCE = re.compile(r"url\(#([^)]*)\)")
_DECLARED = re.compile(rb"""<\?xml[^>]{0,200}encoding=["']([\w-]+)""")
TOO_DEEP = "its groups are nested too deeply, or a <use> leads back to itself"
OUTSIDE = "it refers to something outside itself"
EMBED = "embed what it refers to, or copy that into the file"


def parsed(content: bytes) -> Element:
    """What an editor notes in a namespace of its own is left out. No other file is ever opened."""
    parser, builder = expat.ParserCreate(namespace_separator=" "), _Builder()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.text, builder.entity
    parser.ProcessingInstructionHandler = builder.instruction
    try:
        parser.Parse(_decoded(content), True)
    except expat.ExpatError as error:
        reason = f"it is no well-formed SVG ({expat.ErrorString(error.code)} in line {error.lineno})"
        raise Unprintable(reason, "save it again from a drawing program") from None
    return builder.tree.close()


def _decoded(content: bytes) -> str:
    try:
        if content[:2] == b"\x1f\x8b":
            content = zlib.decompressobj(31).decompress(content, limits.FILE_BYTES)
        declared = _DECLARED.match(content)
        encoding = declared[1].decode() if declared and b"16" not in declared[1] else "utf-8-sig"
        return content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else encoding).lstrip()
    except (zlib.error, ValueError, LookupError):
        raise Unprintable("it is no well-formed SVG", "save it again, in UTF-8") from None


class _Builder:
    def __init__(self) -> None:
        self.tree = TreeBuilder()
        self._namespace: str | None = None
        self._depth = self._foreign = self._elements = self._entities = self._size = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        namespace, _, tag = name.rpartition(" ")
        if self._namespace is None:
            if tag != "svg" or namespace not in (SVG, ""):
                raise Unprintable("it is no SVG")
            self._namespace = namespace
        self._depth, self._elements = self._depth + 1, self._elements + 1
        if self._depth > _DEEPEST:
            raise Unprintable(TOO_DEEP)
        _refuse_beyond(self._elements, 0)
        self._take(sum(map(len, attributes.values())))
        if self._foreign or namespace != self._namespace or tag == "metadata":
            self._foreign += 1
            return
        kept = {plain: attributes[key] for key, plain in _KEPT.items() if key in attributes}
        self.tree.start(tag, kept | {key: value for key, value in attributes.items() if " " not in key})

    def end(self, name: str) -> None:
        self._depth -= 1
        if self._foreign:
            self._foreign -= 1
        else:
            self.tree.end(name.rpartition(" ")[2])

    def text(self, text: str) -> None:
        self._take(len(text))
        if not self._foreign:
            self.tree.data(text)

    def _take(self, size: int) -> None:
        self._size += size
        if self._size > 2 * limits.FILE_BYTES:
            raise Unprintable("its entities make it too large")

    def entity(self, name: str, is_parameter: bool, value: str | None, *source: object) -> None:
        """Illustrator abbreviates its namespaces and styles this way."""
        self._entities += 1
        is_short = value is not None and len(value) <= _LONGEST_ENTITY and self._entities <= _MOST_ENTITIES
        if is_parameter or not is_short or "&" in (value or ""):
            raise Unprintable("it declares entities that are more than short texts")

    def instruction(self, target: str, data: str) -> None:
        if target == "xml-stylesheet":
            raise Unprintable(f"{OUTSIDE}, a style sheet", "copy the styles into a <style> element")


def serialized(root: Element) -> str:
    root.set("xmlns", SVG)
    return tostring(root, "unicode")


def by_id(root: Element) -> dict[str, Element]:
    """Of two with one id, the first counts."""
    return {each.attrib["id"]: each for each in reversed(list(root.iter())) if "id" in each.attrib}


def target(element: Element, ids: dict[str, Element]) -> Element | None:
    href = element.get("href", "").strip()
    return ids.get(href[1:]) if href.startswith("#") else None


def referred(element: Element, ids: dict[str, Element]) -> Iterator[tuple[str, Element]]:
    """What it names, each after the attribute that does."""
    if element.tag != "a" and (linked := target(element, ids)) is not None:
        yield "href", linked
    for key, value in element.attrib.items():
        if "url(" in value:
            yield from ((key, ids[name]) for name in _REFERENCE.findall(value) if name in ids)


def bound_work(root: Element) -> tuple[int, int]:
    """Its elements and path data, with all that they refer to written out. Refuses too many."""
    ids = by_id(root)
    known: dict[Element, tuple[int, int]] = {}

    def work(element: Element, depth: int) -> tuple[int, int]:
        if depth > _DEEPEST:
            raise Unprintable(TOO_DEEP)
        if element not in known:
            known[element] = 0, 0  # a mask or pattern that leads back to itself is ignored
            data = element.get("d", "") + element.get("points", "") + (element.text or "").strip()
            parts = [(1, len(data)), *(work(child, depth + 1) for child in element)]
            for key, other in referred(element, ids):
                if element.tag == "use" and key == "href" and known.get(other) == (0, 0):
                    raise Unprintable(TOO_DEEP)
                times = 1 + len(data) // 8 if key == "marker-mid" else 1
                elements, size = work(other, depth + 1)
                parts.append((elements * times, size * times))
            known[element] = sum(part[0] for part in parts), sum(part[1] for part in parts)
            _refuse_beyond(*known[element])
        return known[element]

    return work(root, 0)


def _refuse_beyond(elements: int, data: int) -> None:
    simpler = "simplify it, or save it as a PNG"
    if elements > MOST_ELEMENTS:
        raise Unprintable(f"it has more than {MOST_ELEMENTS:,} elements", simpler)
    if data > MOST_DATA:
        raise Unprintable(f"it has more than {MOST_DATA // 10**6} MB of path data", simpler)
