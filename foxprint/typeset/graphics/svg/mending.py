"""Says in other words what a browser draws and resvg wouldn't, or else refuses it."""

from contextlib import suppress
from xml.etree.ElementTree import Element

from foxprint.typeset.drawing import Point, around, chained, inverse
from foxprint.typeset.graphics.files import Unprintable
from foxprint.typeset.graphics.svg.paths import (
    SHAPES,
    as_data,
    chords,
    length_of,
    outline_of,
    subpaths,
    transformed,
)
from foxprint.typeset.graphics.svg.properties import MARKERS, UNSUPPORTED
from foxprint.typeset.graphics.svg.shadows import name_shadows, write_out_shadows
from foxprint.typeset.graphics.svg.tree import EMBED, OUTSIDE, by_id, referred
from foxprint.typeset.graphics.svg.values import (
    Viewport,
    diagonal,
    length,
    number,
    parts,
    transform,
    view_box,
    written,
)
from foxprint.typeset.graphics.svg.walking import Context, drawn
from foxprint.typeset.steps import Box

_MOVING = frozenset("animate animateTransform animateMotion set".split())
_ONLY_IN_INKSCAPE = ("meshgradient", "mesh", "hatch")
_POSITIONS = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_KINDS = {"clip-path": "clipPath", "mask": "mask", "filter": "filter", **dict.fromkeys(MARKERS, "marker")}
_MOST_OCTAVES = 9  # as in browsers: finer noise doesn't show
_STILL = "save a still picture of it, as a plain SVG or a PNG"


def mend(root: Element) -> None:
    ids, filters, whole = by_id(root), Element("defs"), view_box(root.get("viewBox"))
    assert whole
    if any(each.get("href") or (each.text or "").strip() for each in root.iter("script")):
        raise Unprintable("it uses <script>", _STILL)
    for element, context in drawn(root):
        _refuse_unsupported(element)
        for _, other in referred(element, ids):
            if other.tag.lower() in _ONLY_IN_INKSCAPE:
                raise Unprintable(f"it uses <{other.tag}>, which only Inkscape draws", "export it as a PNG")
        for key in _KINDS.keys() & element.keys():
            named = [other.tag for name, other in referred(element, ids) if name == key]
            value = element.attrib[key]
            if value.count("url(") > named.count(_KINDS[key]) + value.count("url(#foxprint-shadow"):
                element.set(key, "none")
        if element.tag == "switch":  # diagram programs give their HTML labels a plain twin
            element[:] = [child for child in element if child.tag != "foreignObject"] or element[:]
        if element.tag == "feTurbulence":
            with suppress(ValueError):
                element.set("numOctaves", f"{min(number(element.get('numOctaves', '1')), _MOST_OCTAVES):g}")
        _settle_transform(element, context.viewport)
        if "drop-shadow(" in element.get("filter", ""):
            name_shadows(element, context.within(element), whole, filters)
        if element.tag in SHAPES and "pathLength" in element.attrib:
            with suppress(ValueError, ZeroDivisionError):  # a faulty shape has no length to go by
                _scale_dashes(element, context.within(element))
        if element.get("vector-effect") == "non-scaling-stroke":
            _fix_stroke(element, context.within(element))
        if own := [
            f"{key}:{element.get(key)}"
            for key in ("mix-blend-mode", "isolation", "font-kerning")
            if key in element.attrib
        ]:
            element.set("style", ";".join(own))  # resvg reads these nowhere else
    root.append(filters)
    write_out_shadows(root)


def _refuse_unsupported(element: Element) -> None:
    if element.tag in _MOVING:
        raise Unprintable(f"it moves, with <{element.tag}>", _STILL)
    if element.tag == "foreignObject":
        raise Unprintable("it uses <foreignObject>", "turn that part into paths or plain text")
    if element.tag == "use" and element.get("href", "").strip()[:1] not in ("#", ""):
        raise Unprintable(OUTSIDE, EMBED)
    for key, value in element.items():
        is_shape = key in ("clip-path", "mask") and not value.startswith("url(")
        if (key in UNSUPPORTED or is_shape) and value not in ("none", "normal", "inherit", "1", ""):
            raise Unprintable(f"it uses `{key}: {value[:30]}`, which only browsers draw")


def _settle_transform(element: Element, viewport: Viewport) -> None:
    """As one matrix. CSS also turns about an origin, within a box, and by properties of their own."""
    given = element.attrib
    if "gradientTransform" in given or "patternTransform" in given:  # resvg heeds their origins
        return
    apart = [f"{key}({given.pop(key)})" for key in ("translate", "rotate", "scale") if _is_css(element, key)]
    origin, kind = given.pop("transform-origin", "0 0"), given.pop("transform-box", "view-box")
    if not (apart or "transform" in given):
        return
    box = Box(0, 0, *viewport) if kind in ("view-box", "inherit") else _fill_box(element, viewport, kind)
    stated = given.pop("transform", "none")
    for text in [*apart, stated][::-1]:
        try:
            matrix = chained(transform(given.get("transform", "none")), transform(text, box[2:]))
        except Unprintable:
            raise
        except ValueError:
            continue
        given["transform"] = written(matrix)
    words = origin.lower().split()[:2]
    words += ["center"] * (2 - len(words))
    if words[0] in ("top", "bottom") or words[1] in ("left", "right"):
        words.reverse()
    with suppress(ValueError, KeyError):
        x, y = (
            box[axis] + length(_POSITIONS.get(word, word), box[axis + 2]) for axis, word in enumerate(words)
        )
        matrix = chained((1, 0, 0, 1, -x, -y), chained(transform(given["transform"]), (1, 0, 0, 1, x, y)))
        given["transform"] = written(matrix)


def _is_css(element: Element, key: str) -> bool:
    """Text and filters have attributes of the same names."""
    return key in element.attrib and not element.tag.startswith(("fe", "text", "tspan"))


def _fill_box(element: Element, viewport: Viewport, kind: str) -> Box:
    def points(each: Element) -> list[Point]:
        if each.tag in SHAPES:
            outline = outline_of(each.tag, each.attrib, viewport)
            return [point for part in subpaths(outline) for point in chords(part)]
        if each.tag not in ("g", "a", "title", "desc"):
            raise ValueError(each.tag)
        found: list[Point] = []
        for child in (child for child in each if child.get("display") != "none"):
            _settle_transform(child, viewport)
            corners = tuple(("l", *point) for point in points(child))
            found += [point[1:] for point in transformed(corners, transform(child.get("transform", "none")))]
        return found

    try:
        if kind not in ("fill-box", "content-box"):
            raise ValueError(kind)
        return around(points(element) or [(0, 0)])
    except ValueError:
        raise Unprintable(f"it turns or scales a <{element.tag}> within its `transform-box`") from None


def _scale_dashes(element: Element, context: Context) -> None:
    dashes, stated = context.inherited.get("stroke-dasharray", "none"), element.attrib.pop("pathLength", None)
    if stated and dashes != "none":
        share = length_of(outline_of(element.tag, element.attrib, context.viewport)) / number(stated)
        for key in ("stroke-dasharray", "stroke-dashoffset"):
            lengths = (
                length(part, diagonal(context.viewport)) for part in parts(context.inherited.get(key, "0"))
            )
            element.set(key, " ".join(f"{each * share:g}" for each in lengths))


def _fix_stroke(element: Element, context: Context) -> None:
    """A line that is as wide however its shape is scaled: so the shape is scaled, and its pen is not."""
    given = context.inherited
    if given.get("stroke", "none") != "none" and (element.tag in SHAPES or element.tag == "text"):
        try:
            if element.tag == "text" or any(
                "url(" in given.get(key, "") for key in ("fill", "stroke", *MARKERS)
            ):
                raise ValueError(element.tag)
            outline = transformed(outline_of(element.tag, element.attrib, context.viewport), context.matrix)
        except ValueError:
            raise Unprintable("it uses `vector-effect` on text, or with gradients or markers") from None
        own = transform(element.get("transform", "none"))
        element.tag = "path"
        element.attrib.update(d=as_data(outline), transform=written(chained(inverse(context.matrix), own)))
    element.set("vector-effect", "none")
