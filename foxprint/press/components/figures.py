"""Stand-up figures: a strip that folds into a tent."""

from typing import Any

from foxprint.model.units import MM
from foxprint.press.components.nets import Corners, Panel, Piece, corners_of, edge, flap, glued, net
from foxprint.press.components.pages import Section
from foxprint.press.components.workshop import Workshop
from foxprint.typeset.steps import Box

WIDTH, DEPTH = 16 * MM, 12 * MM  # what a figure stands on
_HEIGHT = 32 * MM


def figures(count: int, shop: Workshop) -> Section:
    pieces = [_figure(index, shop) for index in range(count)]
    return Section(shop.say("figures", count=count), shop.say("figures_note"), pieces)


def _look(index: int, shop: Workshop) -> dict[str, Any]:
    """Each time round the list, a pattern meets another outline and another colour."""
    looks = shop.looks["figures"]
    lap = index // len(looks)
    outline, colors = looks[(index + lap) % len(looks)], looks[(index + 3 * lap) % len(looks)]
    return {**colors, "pattern": looks[index % len(looks)]["pattern"], "outline": outline["outline"]}


def _figure(index: int, shop: Workshop) -> Piece:
    look = _look(index, shop)
    profile = [
        (float(down) / 100, float(wide) / 100) for down, wide in shop.looks["outlines"][look["outline"]]
    ]
    front, back = Box(0, 0, WIDTH, _HEIGHT), Box(0, -_HEIGHT, WIDTH, _HEIGHT)
    base = Box(0, _HEIGHT, WIDTH, DEPTH)
    return net(
        [
            Panel(_outline(profile, 1), shop.face("figure", front, look=look, number=index + 1)),
            Panel(_outline(profile, -1), shop.face("figure", back, 180, look=look, number=index + 1)),
            Panel(corners_of(base), shop.face("ground", base, look=look)),
            glued(flap(edge(back, "top"), DEPTH - MM, MM), shop),
        ]
    )


def _outline(profile: list[tuple[float, float]], direction: int) -> Corners:
    """From the ridge at y = 0 to the full width at the foot."""
    right = [(WIDTH * (1 + wide) / 2, direction * down * _HEIGHT) for down, wide in [*profile, (1, 1)]]
    return (*right, *((WIDTH - x, y) for x, y in reversed(right)))
