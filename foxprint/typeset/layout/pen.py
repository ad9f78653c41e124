"""What gathers while one face is drawn."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from foxprint.model.problem import Location, Problem
from foxprint.typeset.drawing import Point
from foxprint.typeset.graphics.photos import Photo
from foxprint.typeset.layout.grounds import Ground, Patch, Seen, Shown
from foxprint.typeset.steps import Step
from foxprint.typeset.templates.values import Unknown

if TYPE_CHECKING:
    from foxprint.typeset.layout.legibility import Letters

SHARP_DPI = 300


class Pen:
    def __init__(self, ground: Ground) -> None:
        self.steps: list[Step] = []
        self.ground = ground
        self.pictures: list[Shown] = []  # one for each patch of the ground that has no colour
        self.texts: list[Letters] = []
        self.has_looked = False  # closely at the ground, so that its pictures may have mattered
        self.problems: list[Problem] = []
        self.unknown: list[Unknown] = []
        self.content: list[str] = []  # the texts set, and the art and repeats that the card's fields chose
        self.placed = 0

    def cover(self, patch: Patch, picture: Shown | None = None) -> None:
        self.ground = self.ground.covered(patch, patch.location)
        if picture:
            self.pictures.append(picture)

    def seen(self, points: Sequence[Point], floor: Ground | None = None) -> list[Seen]:
        self.has_looked = True
        return self.ground.seen(points, self.pictures, floor) if points else []

    def picture_of(self, layer: Ground | None) -> Shown | None:
        return self.pictures[layer.pictures - 1] if layer and layer.patch and not layer.patch.color else None

    def check_resolution(self, raster: Photo, scale: float, named_at: Location) -> None:
        """`scale` is in points per pixel."""
        if (dpi := round(72 / scale)) < SHARP_DPI:
            width, height = (
                round(side * SHARP_DPI / 72 * scale + 0.49) for side in (raster.width, raster.height)
            )
            message = f"`{raster.path.name}` prints at {dpi} dpi, and so will look blurred"
            help = f"use at least {width} × {height} pixels for {SHARP_DPI} dpi, or print it smaller"
            self.problems.append(Problem(named_at, "low-resolution", message, help, "warning"))
