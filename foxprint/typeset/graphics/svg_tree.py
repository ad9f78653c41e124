"""An SVG file's XML, reduced to plain shapes and groups of a bounded size."""

import re
from collections import defaultdict
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from foxprint.typeset.graphics.files import Unprintable

_MOST_ELEMENTS, _MOST_DATA = 20_000, 1_000_000
_SVG, _XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}href"
_DRAWN = set("svg g a use symbol path rect circle ellipse line polyline polygon".split())
_UNSEEN = set(
    "defs style title desc metadata linearGradient radialGradient clipPath mask filter marker pattern".split()
)
_NAMED = {"text": "it has live text", "image": "it holds a picture"}
_EFFECTS = {"clip-path": "a clip", "mask": "a mask", "filter": "a filter", "mix-blend-mode": "a blend mode"}
_EFFECTS |= {f"marker{place}": "an arrowhead" for place in ("", "-start", "-mid", "-end")}
_SELECTOR = re.compile(r"\*|#[\w-]+|[a-z]*\.[\w-]+|[a-z]+")
ZERO = re.compile(r"[+-]?[0.]+[a-z%]*|initial")
_TURNS_OR_SCALES = re.compile(r"matrix|rotate|scale|skew", re.IGNORECASE)


def plain_svg(content: bytes) -> bytes:
    """With each `use` written out and each style made an attribute, so that nothing refers to anything."""
    if b"<!ENTITY" in content.replace(b"\0", b""):
        raise Unprintable("it declares entities")
    root = ElementTree.fromstring(content)
    if _tag(root) != "svg":
        raise Unprintable("it is no SVG")
    if "viewBox" in root.attrib:  # the view box alone gives the proportions
        _, _, width, height = re.split(r"[\s,]+", root.attrib["viewBox"].strip())
        root.attrib.update(width=width, height=height)
    elif "%" in root.get("width", "%") + root.get("height", "%"):
        raise Unprintable("it has neither a viewBox nor a size")
    return bytes(ElementTree.tostring(_Copier(root).copy(root, 0)))


def _tag(element: Element) -> str:
    return element.tag.removeprefix(_SVG)


class _Copier:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._by_id = {f"#{each.get('id')}": each for each in root.iter() if "id" in each.attrib}
        self._rules = _rules("".join(each.text or "" for each in root.iter() if _tag(each) == "style"))
        self._elements = self._data = 0

    def copy(self, element: Element, inherited: int, moved: bool = False) -> Element:
        """`inherited` is the size of the outer elements' values, which the parser reads anew for each."""
        tag, values = _tag(element), self._values(element)
        inherited += sum(
            len(text) if len(text) > 50 or key == "transform" else 1 for key, text in values.items()
        )
        self._spend(1, inherited)
        if values.get("display") == "none" or float(values.get("opacity", 1)) == 0:
            return Element("g")
        moved = moved or tag == "use" or "transform" in values
        self._refuse_unprintable(tag, values, moved)
        inner = [self._target(element)] if tag == "use" else [each for each in element if _shows(each)]
        if tag == "use":
            x, y = values.pop("x", "0"), values.pop("y", "0")
            values["transform"] = f"{values.get('transform', '')} translate({x}, {y})"
        copy = Element("g" if tag in ("use", "symbol", "a") else tag, values)
        copy.extend([self.copy(each, inherited, moved) for each in inner])
        return copy

    def _spend(self, elements: int, data: int) -> None:
        self._elements, self._data = self._elements + elements, self._data + data
        if self._elements > _MOST_ELEMENTS:
            raise Unprintable(f"it has more than {_MOST_ELEMENTS:,} elements")
        if self._data > _MOST_DATA:
            raise Unprintable(f"it has more than {_MOST_DATA // 10**6} MB of path data")

    def _values(self, element: Element) -> dict[str, str]:
        tag, classes = _tag(element), set(element.get("class", "").split())
        selectors = ["*", tag, f"#{element.get('id')}", *(f"{t}.{c}" for c in classes for t in ("", tag))]
        styles = [
            rule[-1] for rule in sorted(rule for each in selectors for rule in self._rules.get(each, ()))
        ]
        declarations = ";".join([*styles, element.get("style", "")]).split(";")
        self._spend(0, len(declarations) + len(classes) + len(element))
        stated = {key.strip(): value for key, _, value in (each.partition(":") for each in declarations)}
        values = {
            key: value.removesuffix("!important").strip() for key, value in (element.attrib | stated).items()
        }
        return {
            key: "currentColor" if value.lower() == "currentcolor" else value
            for key, value in values.items()
            if re.fullmatch(r"[A-Za-z][A-Za-z0-9-]*", key)
            and key not in ("style", "xmlns")
            and value != "inherit"
        }

    def _refuse_unprintable(self, tag: str, values: dict[str, str], moved: bool) -> None:
        if tag not in _DRAWN:
            raise Unprintable(_NAMED.get(tag, f"it uses <{tag}>"))
        if tag == "symbol" and "viewBox" in values:
            raise Unprintable("it uses a scaled <symbol>")
        if float(values.get("opacity", 1)) < 1:
            raise Unprintable("it uses transparency")
        if not moved and self._is_whole_canvas(values.get("clip-path", "")):
            del values["clip-path"]
        for key, effect in _EFFECTS.items():
            if values.get(key, "none") not in ("none", "normal"):
                raise Unprintable(f"it uses {effect}")
        if _TURNS_OR_SCALES.search(values.get("transform", "")):  # a mere move is the same from any origin
            if not _is_top_left(values.get("transform-origin", "initial")):
                raise Unprintable("it turns or scales about a `transform-origin`")
            if values.get("transform-box", "view-box") not in ("view-box", "initial"):
                raise Unprintable("it turns or scales within a `transform-box`")

    def _is_whole_canvas(self, clip: str) -> bool:
        """Drawing programs clip an export to its frame, which changes nothing."""
        shapes = list(self._by_id.get(clip.removeprefix("url(").removesuffix(")"), ()))
        if (
            len(shapes) != 1
            or _tag(shapes[0]) != "rect"
            or {"transform", "rx", "ry"} & shapes[0].attrib.keys()
        ):
            return False
        canvas = self._root.get("viewBox") or f"0 0 {self._root.get('width')} {self._root.get('height')}"
        return [shapes[0].get(key, "0") for key in ("x", "y", "width", "height")] == canvas.split()

    def _target(self, use: Element) -> Element:
        if (target := self._by_id.get(use.get("href") or use.get(_XLINK, ""))) is None:
            raise Unprintable("it refers to something outside itself")
        return target


def _is_top_left(origin: str) -> bool:
    """With one value, the other is the centre."""
    parts = origin.lower().split()
    is_corner = len(parts) > 1 and all(part in ("left", "top") or ZERO.fullmatch(part) for part in parts)
    return is_corner or parts == ["initial"]


def _shows(element: Element) -> bool:
    """An editor's own notes have a namespace of their own."""
    return not (_tag(element) in _UNSEEN or _tag(element) == "symbol" or _tag(element).startswith("{"))


def _rules(sheet: str) -> dict[str, list[tuple[int, int, str]]]:
    """By selector: each rule's rank in the cascade, and its declarations."""
    first, *commented = sheet.split("/*")
    blocks = (first + "".join(part.partition("*/")[2] for part in commented)).split("}")
    rules = defaultdict(list)
    for index, block in enumerate(filter(str.strip, blocks)):
        selectors, _, declarations = block.partition("{")
        for selector in {each.strip() for each in selectors.split(",")}:
            if not _SELECTOR.fullmatch(selector):
                raise Unprintable("its <style> has more than rules for a tag, a class or an id")
            rank = 4 * ("#" in selector) + 2 * ("." in selector) + selector[0].isalpha()
            rules[selector].append((rank, index, declarations))
    return rules
