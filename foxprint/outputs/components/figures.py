"""Stand-up figures: a strip that folds into a tent."""

from typing import Any

from foxprint.model.units import MM
from foxprint.outputs.components.nets import Corners, Panel, Piece, corners_of, edge, flap, glued, net
from foxprint.outputs.components.pages import Section
from foxprint.outputs.components.workbench import Workbench
from foxprint.typeset.steps import Box

WIDTH, DEPTH = 16 * MM, 12 * MM  # what a figure stands on
_HEIGHT = 32 * MM


def figures(count: int, bench: Workbench) -> Section:
    pieces = [_figure(index, bench) for index in range(count)]
    return Section(bench.say("figures", count=count), bench.say("figures_note"), pieces)


def _look(index: int, bench: Workbench) -> dict[str, Any]:
    """Each time round the list, a pattern meets another outline and another colour."""
    looks = bench.looks["figures"]
    lap = index // len(looks)
    outline, colors = looks[(index + lap) % len(looks)], looks[(index + 3 * lap) % len(looks)]
    return {**colors, "pattern": looks[index % len(looks)]["pattern"], "outline": outline["outline"]}


def _figure(index: int, bench: Workbench) -> Piece:
    look = _look(index, bench)
    profile = [
        (float(down) / 100, float(wide) / 100) for down, wide in bench.looks["outlines"][look["outline"]]
    ]
    front, back = Box(0, 0, WIDTH, _HEIGHT), Box(0, -_HEIGHT, WIDTH, _HEIGHT)
    base = Box(0, _HEIGHT, WIDTH, DEPTH)
    return net(
        [
            Panel(_outline(profile, 1), bench.face("figure", front, look=look, number=index + 1)),
            Panel(_outline(profile, -1), bench.face("figure", back, 180, look=look, number=index + 1)),
            Panel(corners_of(base), bench.face("ground", base, look=look)),
            glued(flap(edge(back, "top"), DEPTH - MM, MM), bench),
        ]
    )


def _outline(profile: list[tuple[float, float]], direction: int) -> Corners:
    """From the ridge at y = 0 to the full width at the foot."""
    right = [(WIDTH * (1 + wide) / 2, direction * down * _HEIGHT) for down, wide in [*profile, (1, 1)]]
    return (*right, *((WIDTH - x, y) for x, y in reversed(right)))
