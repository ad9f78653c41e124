"""Drop shadows written out as the filters that they stand for. resvg's own come out too pale."""

import re
from xml.etree.ElementTree import Element, SubElement

from foxprint.typeset.drawing import bounds, inverse
from foxprint.typeset.graphics.svg.values import color, length
from foxprint.typeset.graphics.svg.walking import Context
from foxprint.typeset.steps import Box

_FUNCTION = re.compile(r"drop-shadow\(([^()]*)\)")
_SHARED = ("x", "y", "width", "height", "color-interpolation-filters", "color")


def name_shadows(element: Element, context: Context, whole: Box, filters: Element) -> None:
    """CSS's `drop-shadow()` becomes one of the `filters`, as large as the `whole` picture and more."""

    def named(match: re.Match[str]) -> str:
        words = match[1].split()
        try:
            x, y, blur, *_ = (*(length(word) for word in words if word[0] in "+-.0123456789"), 0)
            ink = color(next((word for word in words if word[0] not in "+-.0123456789"), "currentColor"))
        except ValueError:
            return match[0]
        region = bounds(whole, inverse(context.matrix)).inset(-abs(x) - abs(y) - 3 * blur)
        given = dict(zip(Box._fields, map(str, region), strict=True))
        given |= {"id": f"foxprint-shadow-{len(filters)}", "filterUnits": "userSpaceOnUse"}
        given |= {"color-interpolation-filters": "sRGB", "color": context.inherited.get("color", "inherit")}
        shadow = {"dx": str(x), "dy": str(y), "stdDeviation": str(blur), "flood-color": ink}
        SubElement(SubElement(filters, "filter", given), "feDropShadow", shadow)
        return f"url(#{given['id']})"

    element.set("filter", _FUNCTION.sub(named, element.attrib["filter"]))


def write_out_shadows(root: Element) -> None:
    for each in list(root.iter("filter")):
        each[:] = [step for at, child in enumerate(each) for step in _steps(child, f"foxprint-{at}")]


def _steps(shadow: Element, name: str) -> list[Element]:
    if shadow.tag != "feDropShadow":
        return [shadow]

    def step(tag: str, *taken: str, **own: str) -> Element:
        return Element(
            tag, own | {key: shadow.attrib[key] for key in (*_SHARED, *taken) if key in shadow.attrib}
        )

    merge = step("feMerge", "result")
    merge.extend([Element("feMergeNode"), Element("feMergeNode", {"in": name})])
    return [
        step("feOffset", "in", result=name),
        step("feGaussianBlur", "stdDeviation", stdDeviation="2"),
        step("feOffset", "dx", "dy", dx="2", dy="2", result=f"{name}-moved"),
        step("feFlood", "flood-color", "flood-opacity"),
        step("feComposite", operator="in", in2=f"{name}-moved"),
        merge,
    ]
