"""What a box says and shows on its outside."""

from typing import Any

from foxprint.checking.cover import LONGER_SIDE, CoverPicture
from foxprint.model.color import Color
from foxprint.model.contracts.kit import Category, Kit
from foxprint.outputs.components.workbench import Workbench
from foxprint.typeset.graphics.gradients import Gradient
from foxprint.typeset.steps import Face, Picture, Shape, Step, walk

Cover = dict[str, Any]  # the values that the box layouts print
_MOST_COLUMNS = 9
_PALEST_GROUND = 0.8


def game_cover(kit: Kit, title: str, picture: CoverPicture | None, bench: Workbench) -> Cover:
    table = [{"head": bench.worded(head), "cell": bench.worded(cell)} for head, cell in kit.table]
    return {
        "title": title,
        "subtitle": "",
        "blurb": bench.worded(kit.blurb),
        "table": table if len(table) <= _MOST_COLUMNS else [],
        "facts": " · ".join(map(bench.worded, kit.facts)),
        "imprint": bench.worded(kit.imprint),
        "contents": "",
        "look": bench.looks["covers"][kit.cover or "plain"],
        "photo": picture and _photo(picture),
    }


def _photo(picture: CoverPicture) -> dict[str, Any]:
    aspect = round(picture.aspect, 4)
    return {"art": picture.name, "aspect": aspect, "width": round(LONGER_SIDE * min(aspect, 1), 2)}


def category_cover(game: Cover, category: Category, bench: Workbench) -> Cover:
    own = {"color": category.color, "accent": category.tint, "icon": category.icon} if category.color else {}
    return game | {
        "title": bench.printable(category.title),
        "subtitle": game["title"],
        "blurb": bench.printable(category.reminder),
        "look": game["look"] | own,
    }


def matching(cover: Cover, back: Face) -> Cover:
    """In the first strong colour of the cards' back."""
    fills = (color for step, _ in walk(back.steps) for color in _fills(step))
    color = next((color for color in fills if color.luminance < _PALEST_GROUND), None)
    if color is None:
        return cover
    return cover | {"look": cover["look"] | {"color": color.hex}}


def _fills(step: Step) -> list[Color]:
    if isinstance(step, Picture) and isinstance(step.raster, Gradient):
        return sorted(step.raster.colors, key=lambda color: color.luminance)
    return [step.fill] if isinstance(step, Shape) and step.fill else []
