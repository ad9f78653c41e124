"""A report with plots, as data."""

from collections.abc import Sequence
from typing import NamedTuple


class Mark(NamedTuple):
    """A value with its interval, and the way to print it."""

    value: float
    low: float
    high: float
    text: str


class PlotRow(NamedTuple):
    label: str
    marks: Sequence[Mark | None]  # by series
    reference: float | None = None
    stressed: bool = False


class BarPlot(NamedTuple):
    title: str
    rows: Sequence[PlotRow]
    unit: str = ""  # after the numbers of the axis
    note: str = ""
    least_end: float = 0  # the axis reaches at least this far


class Histogram(NamedTuple):
    title: str
    bins: Sequence[str]
    shares: Sequence[Sequence[float]]  # in per cent, by series and then by bin


class Report(NamedTuple):
    title: str
    subtitle: str
    notes: Sequence[str]
    series: Sequence[str]  # their names
    plots: Sequence[BarPlot | Histogram]
    footer: str
