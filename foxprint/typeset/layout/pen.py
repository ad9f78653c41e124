"""What gathers while one face is drawn."""

from foxprint.model.color import Color
from foxprint.model.problem import Location, Problem
from foxprint.typeset.drawing import bounds
from foxprint.typeset.graphics.photos import Photo
from foxprint.typeset.layout.grounds import Ground
from foxprint.typeset.steps import IDENTITY, Box, Matrix, Outline, Step
from foxprint.typeset.templates.values import Unknown

SHARP_DPI = 300


class Pen:
    def __init__(self, ground: Ground) -> None:
        self.steps: list[Step] = []
        self.matrix: Matrix = IDENTITY  # from the current element to the card
        self.ground = ground
        self.problems: list[Problem] = []
        self.unknown: list[Unknown] = []
        self.content: list[str] = []  # the texts set, and the art and repeats that the card's fields chose
        self.drawn = 0

    def on_card(self, box: Box) -> Box:
        return box if self.matrix is IDENTITY else bounds(box, self.matrix)

    def cover(self, outline: Outline, color: Color | None) -> None:
        """Notes what now lies there: a colour, or None for art."""
        self.ground = self.ground.covered(outline, self.matrix, color)

    def beneath(self, box: Box) -> tuple[Color, bool]:
        return self.ground.beneath(self.on_card(box))

    def check_resolution(self, raster: Photo, scale: float, named_at: Location) -> None:
        """`scale` is in points per pixel."""
        if (dpi := round(72 / scale)) < SHARP_DPI:
            width, height = (
                round(side * SHARP_DPI / 72 * scale + 0.49) for side in (raster.width, raster.height)
            )
            message = f"`{raster.path.name}` prints at {dpi} dpi, and so will look blurred"
            help = f"use at least {width} × {height} pixels for {SHARP_DPI} dpi, or print it smaller"
            self.problems.append(Problem(named_at, "low-resolution", message, help, "warning"))
