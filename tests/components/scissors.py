"""Cuts out and folds what a PDF's own lines show. Lengths are in mm from the page's top left."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, dist

import pikepdf

from pdf_reading import MM
from support import succeeded

CUT_WIDTH = 0.6


def built(deck, out, *options):
    result = succeeded("build", deck, "--part", "components", "--out", out, *options)
    (path,) = out.glob("*/components.pdf")
    return path, result


@dataclass(frozen=True)
class Line:
    ends: tuple
    width: float
    is_dashed: bool


def lines(path):
    """For each page, the straight black lines that are no part of a picture."""
    with pikepdf.open(path) as pdf:
        return [list(_lines(page)) for page in pdf.pages]


def _lines(page):
    height = float(page.mediabox[3])
    state, stack, path = {"cm": pikepdf.Matrix()}, [], []
    for operands, operator in pikepdf.parse_content_stream(page):
        name = str(operator)
        if name == "q":
            stack.append(dict(state))
        elif name == "Q":
            state = stack.pop()
        elif name == "cm":
            state["cm"] = pikepdf.Matrix(*operands) @ state["cm"]
        elif name in ("w", "d", "RG"):
            state[name] = list(operands)
        elif name in ("m", "l", "c"):
            x, y = state["cm"].transform((float(operands[-2]), float(operands[-1])))
            path.append((name, (round(x / MM, 3), round((height - y) / MM, 3))))
        elif name == "h":
            path.append(("l", next(point for kind, point in reversed(path) if kind == "m")))
        elif name in ("S", "n", "f", "f*", "B", "B*"):
            if name == "S" and not any(state["RG"]):
                drawn = [(a, b) for (_, a), (kind, b) in pairwise(path) if kind == "l" and a != b]
                yield from (Line(ends, float(state["w"][0]), len(state["d"][0]) > 0) for ends in drawn)
            path = []


@dataclass
class Net:
    panels: list  # each a list of corners
    folds: set
    cuts: set

    @property
    def bounds(self):
        return bounds([corner for panel in self.panels for corner in panel])


def nets(path):
    """For each page, what falls out of it, from the top left."""
    return [_nets(above_legend(page)) for page in lines(path)]


def above_legend(drawn):
    """The legend holds a page's lowest dashed line. A page without one has nothing to cut."""
    legend = max((line.ends[0][1] for line in drawn if line.is_dashed), default=0)
    return [line for line in drawn if line.ends[0][1] < legend - 2]


def _nets(drawn):
    folds = {frozenset(line.ends) for line in drawn if line.is_dashed}
    cuts = {frozenset(line.ends) for line in drawn if not line.is_dashed and line.width == CUT_WIDTH}
    neighbours = defaultdict(list)
    for a, b in folds | cuts:
        neighbours[a].append(b)
        neighbours[b].append(a)
    assert all(len(others) > 1 for others in neighbours.values()), "a line ends in mid-air"
    panels, found = _faces(neighbours), []
    while panels:
        joined = [panels.pop()]
        for panel in joined:
            for other in [other for other in panels if edges(panel) & edges(other) & folds]:
                panels.remove(other)
                joined.append(other)
        own = set().union(*map(edges, joined))
        found.append(Net(joined, own & folds, own & cuts))
    return sorted(found, key=lambda net: (round(net.bounds[0][1]), net.bounds[0][0]))


def _faces(neighbours):
    """Walks along the lines, always taking the sharpest turn."""
    for (x, y), others in neighbours.items():
        others.sort(key=lambda other, x=x, y=y: atan2(other[1] - y, other[0] - x))
    left, faces = {(a, b) for a, others in neighbours.items() for b in others}, []
    while left:
        a, b = min(left)
        face = []
        while (a, b) in left:
            left.remove((a, b))
            face.append(a)
            a, b = b, neighbours[b][neighbours[b].index(a) - 1]
        faces.append(face)
    return [face for face in faces if area(face) > 0]


def area(panel):
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*panel, panel[0]])) / 2


def edges(panel):
    return {frozenset(pair) for pair in pairwise([*panel, panel[0]])}


def bounds(points):
    return tuple(map(min, zip(*points, strict=True))), tuple(map(max, zip(*points, strict=True)))


def extent(points):
    return [high - low for low, high in zip(*bounds(points), strict=True)]


def folded(net):
    """Each panel's corners in space, with every fold turned back by a right angle."""
    first = max(net.panels, key=area)
    placed = [(first, lambda point: point)]
    for panel, place in placed:
        for other in net.panels:
            hinge = edges(panel) & edges(other) & net.folds
            if hinge and all(other is not done for done, _ in placed):
                placed.append((other, _hinged(*hinge.pop(), other, place)))
    return [[place((*corner, 0)) for corner in panel] for panel, place in placed]


def _hinged(a, b, panel, place):
    axis = 0 if abs(a[0] - b[0]) < 0.01 else 1
    assert abs(a[axis] - b[axis]) < 0.01, "a box has no slanted fold"
    side = 1 if sum(corner[axis] for corner in panel) / len(panel) > a[axis] else -1

    def turned(point):
        moved = list(point)
        moved[axis], moved[2] = a[axis] - side * point[2], side * (point[axis] - a[axis])
        return place(tuple(moved))

    return turned


def walls(net):
    """The folded net's sides, from short to long, and how many of its six faces a panel fills exactly.

    Panels that meet along edges of unequal length leave a face too small, or push the others' bounds out.
    """
    panels = folded(net)
    low, high = bounds([corner for panel in panels for corner in panel])
    filled = 0
    for axis in range(3):
        for plane in (low[axis], high[axis]):
            face = [(*end[:axis], plane, *end[axis + 1 :]) for end in (low, high)]
            filled += any(
                all(dist(a, b) < 0.02 for a, b in zip(bounds(panel), face, strict=True)) for panel in panels
            )
    return sorted(b - a for a, b in zip(low, high, strict=True)), filled


def tuck_boxes(path):
    return [net for page in nets(path) for net in page if len(net.panels) == 13]


def cross(one, other):
    """Whether two lines pass through each other."""

    def sides(line, points):
        (ax, ay), (bx, by) = line
        first, second = ((bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in points)
        return first * second < 0

    return sides(one, other) and sides(other, one)


def cropped(image, low, high, dpi):
    """The size depends on the distance alone, so that equal areas give equal pictures."""
    left, top = (round(value / 25.4 * dpi) for value in low)
    width, height = (round((b - a) / 25.4 * dpi) for a, b in zip(low, high, strict=True))
    return image.crop((left, top, left + width, top + height))
