"""Draws a report with plots on A4 pages, in two columns."""

from collections.abc import Iterator, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from foxprint.language import FALLBACK
from foxprint.model.color import Palette
from foxprint.model.spilling import whole
from foxprint.model.units import MM, PAPERS
from foxprint.pdf.document import Page, write_pdf
from foxprint.referee.plot_data import BarPlot, Histogram, Mark, PlotRow, Report
from foxprint.typeset.drawing import Point, label, moved, polyline, rectangle
from foxprint.typeset.steps import Box, Shape, Step, Stroke
from foxprint.typeset.text.fonts import house_font

PAGE = PAPERS["a4"]
MARGIN, GUTTER, GAP = 18 * MM, 10 * MM, 7 * MM
WIDTH = PAGE.width - 2 * MARGIN
COLUMN = (WIDTH - GUTTER) / 2
BOTTOM = PAGE.height - MARGIN - 6
SERIES = ("fox", "lake")
TITLE_HEIGHT, BAR, VALUE_WIDTH, HISTOGRAM_HEIGHT = 18, 8, 34, 84
SMALL, TINY = 8.5, 7.5
STRETCHES = (2.0, 1.6, 1.3, 1.15, 1.0)  # plots are as tall as one page allows


class _Panel(NamedTuple):
    steps: list[Step]
    height: float


def report_pdf(report: Report, palette: Palette) -> bytes:
    for stretch in STRETCHES:
        pages = _pages(report, _Plotter(palette, len(report.series), stretch))
        if len(pages) == 1:
            break
    return whole(write_pdf([Page(PAGE, page) for page in pages], report.title, language=FALLBACK))


def _pages(report: Report, draw: "_Plotter") -> list[list[Step]]:
    heading = draw.heading(report)
    panels = [
        draw.histogram(plot) if isinstance(plot, Histogram) else draw.bars(plot) for plot in report.plots
    ]
    pages: list[list[Step]] = []
    steps: list[Step] = [moved(heading.steps, MARGIN, MARGIN)]
    top = MARGIN + heading.height + GAP
    while panels:
        for index, column in enumerate(_columns(panels, BOTTOM - top)):
            y = top
            for panel in column:
                steps.append(moved(panel.steps, MARGIN + index * (COLUMN + GUTTER), y))
                y += panel.height + GAP
            panels = panels[len(column) :]
        steps.append(draw.text(report.footer, (MARGIN, PAGE.height - MARGIN + 12), TINY, "grey"))
        pages.append(steps)
        steps, top = [], MARGIN
    return pages


def _columns(panels: list[_Panel], room: float) -> tuple[list[_Panel], list[_Panel]]:
    """As many of the panels as fit, in order, in two columns of the most even heights."""

    def height(columns: tuple[list[_Panel], list[_Panel]]) -> float:
        return max(sum(panel.height + GAP for panel in column) for column in columns) - GAP

    for count in range(len(panels), 1, -1):
        best = min(((panels[:cut], panels[cut:count]) for cut in range(1, count)), key=height)
        if height(best) <= room:
            return best
    return panels[:1], []


def _ticks(highest: float) -> list[float]:
    """Round numbers from 0 to the first that covers this one."""
    rough = (highest or 1) / 4
    magnitude = 10.0 ** floor(log10(rough))
    step = next(factor * magnitude for factor in (1, 2, 2.5, 5, 10) if factor * magnitude >= rough)
    return [index * step for index in range(ceil((highest or 1) / step - 1e-9) + 1)]


def _printable(text: str, weight: str, width: float) -> str:
    """Cut to a width in em, and with `?` for what the font can't set: a deck's title may hold anything."""
    font = house_font(weight)
    letters = ("?" if font.lacks(letter) else letter for letter in " ".join(text.split())[:200])
    return font.clipped("".join(letters), width)


class _Plotter:
    def __init__(self, palette: Palette, series: int, stretch: float) -> None:
        self.colors, self.series, self.stretch = palette.named, series, stretch
        self.bar = BAR * stretch**0.8

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        color: str = "black",
        align: str = "left",
        weight: str = "regular",
        width: float = WIDTH,
    ) -> Step:
        return label(
            _printable(text, weight, width / size), at, size, self.colors[color], align, house_font(weight)
        )

    def line(
        self, *points: Point, color: str = "silver", width: float = 0.5, dash: Sequence[float] = ()
    ) -> Step:
        return Shape(polyline(*points), stroke=Stroke(self.colors[color], width, tuple(dash)))

    def block(self, box: Box, series: int) -> Step:
        return Shape(rectangle(box), self.colors[SERIES[series]])

    def heading(self, report: Report) -> _Panel:
        steps = [
            self.text(report.title, (0, 18), 24, "pine", weight="extrabold"),
            self.text(report.subtitle, (0, 36), 11.5, "pine", weight="medium"),
            self.line((0, 45), (WIDTH, 45), color="fox", width=1.2),
        ]
        y = 48.0
        for note in report.notes:
            y += 12
            steps.append(self.text(note, (0, y), 9, "grey"))
        if self.series > 1:
            y += 20
            for index, name in enumerate(report.series):
                x = index * (COLUMN + GUTTER)
                steps.append(self.block(Box(x, y - 7.5, 16, BAR), index))
                steps.append(self.text(name, (x + 22, y), 10.5, weight="bold", width=COLUMN - 22))
        return _Panel(steps, y)

    def title(self, text: str) -> Step:
        return self.text(text, (0, 10), 11.5, "pine", weight="bold", width=COLUMN)

    def bars(self, plot: BarPlot) -> _Panel:
        widest = max(house_font("bold").width(row.label) for row in plot.rows) * SMALL
        left = min(max(widest + 8, 68), COLUMN * 0.55)
        pitch = self.series * (self.bar + 1) + 4 * self.stretch**1.5
        bottom = TITLE_HEIGHT + pitch * len(plot.rows)
        ends = [mark.high for row in plot.rows for mark in row.marks if mark]
        ticks = _ticks(max(plot.least_end, *ends, *(row.reference or 0 for row in plot.rows)))
        scale = (COLUMN - VALUE_WIDTH - left) / ticks[-1]
        steps = [self.title(plot.title)]
        for tick in ticks:
            x = left + tick * scale
            steps.append(self.line((x, TITLE_HEIGHT), (x, bottom)))
            steps.append(
                self.text(
                    f"{tick:g}{plot.unit * (tick == ticks[-1])}", (x, bottom + 9), TINY, "grey", "center"
                )
            )
        for index, row in enumerate(plot.rows):
            steps += self._row(row, Box(left, TITLE_HEIGHT + index * pitch, 0, pitch), scale)
        if plot.note:
            steps.append(self.text(plot.note, (0, bottom + 20), TINY, "grey", width=COLUMN))
        return _Panel(steps, bottom + (22 if plot.note else 10))

    def _row(self, row: PlotRow, origin: Box, scale: float) -> Iterator[Step]:
        weight = "bold" if row.stressed else "regular"
        yield self.text(row.label, (0, origin.center[1] + 2.7), SMALL, weight=weight, width=origin.x - 4)
        for series, mark in enumerate(row.marks):
            y = origin.center[1] + (series - (self.series - 1) / 2) * (self.bar + 1)
            yield self.text(
                mark.text if mark else "–", (COLUMN, y + 2.7), SMALL, align="right", weight=weight
            )
            if mark:
                yield self.block(Box(origin.x, y - self.bar / 2, mark.value * scale, self.bar), series)
                yield from self._whisker(mark, origin.x, y, scale)
        if row.reference is not None:
            x = origin.x + row.reference * scale
            yield self.line((x, origin.y + 0.5), (x, origin.bottom - 0.5), color="black", dash=(1.5, 1))

    def _whisker(self, mark: Mark, left: float, y: float, scale: float) -> Iterator[Step]:
        low, high = left + mark.low * scale, left + mark.high * scale
        yield self.line((low, y), (high, y), color="bark", width=0.7)
        for x in (low, high):
            yield self.line((x, y - 2), (x, y + 2), color="bark", width=0.7)

    def histogram(self, plot: Histogram) -> _Panel:
        ticks = _ticks(max(map(max, plot.shares)))
        left, tall = 26, HISTOGRAM_HEIGHT * self.stretch
        bottom = TITLE_HEIGHT + 4 + tall
        scale, pitch = tall / ticks[-1], (COLUMN - left) / len(plot.bins)
        steps = [self.title(plot.title)]
        for tick in ticks:
            y = bottom - tick * scale
            steps.append(self.line((left, y), (COLUMN, y)))
            steps.append(self.text(f"{tick:g} %", (left - 4, y + 2.4), TINY, "grey", "right"))
        width = min(pitch * 0.8 / self.series, 28)
        every = ceil((max(map(house_font().width, plot.bins)) * TINY + 4) / pitch)
        for index, name in enumerate(plot.bins):
            middle = left + (index + 0.5) * pitch
            for series, shares in enumerate(plot.shares):
                x, height = middle + (series - self.series / 2) * width, shares[index] * scale
                steps.append(self.block(Box(x, bottom - height, width, height), series))
            if index % every == 0:
                steps.append(self.text(name, (middle, bottom + 9), TINY, "grey", "center"))
        return _Panel(steps, bottom + 10)
