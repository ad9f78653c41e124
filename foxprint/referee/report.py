"""What a report on a simulation shows."""

import re
from collections.abc import Sequence

from foxprint import __version__
from foxprint.model.contracts.refereeing import Estimate, Unit
from foxprint.referee.plot_data import BarPlot, Histogram, Mark, PlotRow, Report
from foxprint.referee.results import headline, number
from foxprint.referee.simulation import Figure, Group, Run, Simulation

# These keep a report to two pages.
MOST_ROWS = 16
MOST_NOTES = 6
MOST_BINS = 20
FOOTER = re.compile(r"foxprint \S+ · referee\s*\Z")  # how the first page of any version's report ends


def report_of(simulation: Simulation) -> Report:
    runs = [run for run in (simulation.run, simulation.against) if run]
    notes = simulation.notes
    if len(notes) > MOST_NOTES:
        notes = [*notes[: MOST_NOTES - 1], "The command's output has more notes."]
    key = "Whiskers show 95 % intervals, dashes an even share."
    if simulation.against:
        key += " Lines in bold differ by more than chance would explain."
    return Report(
        title=simulation.run.title,
        subtitle=f"Simulation: {headline(simulation)}",
        notes=[*notes, key],
        series=[run.deck for run in runs],
        plots=[_histogram(runs), *(_bars(group, len(runs)) for group in simulation.shown_groups)],
        footer=f"foxprint {__version__} · referee",
    )


def _histogram(runs: Sequence[Run]) -> Histogram:
    lowest, highest = min(min(run.spread) for run in runs), max(max(run.spread) for run in runs)
    width = (highest - lowest) // MOST_BINS + 1
    bins = [range(start, start + width) for start in range(lowest, highest + 1, width)]
    names = [f"{each[0]}–{each[-1]}" if width > 1 else str(each[0]) for each in bins]
    shares = [
        [100 * sum(run.spread[value] for value in each) / run.spread.total() for each in bins] for run in runs
    ]
    return Histogram(f"Games by their number of {runs[0].spread_key}", names, shares)


def _bars(group: Group, series: int) -> BarPlot:
    rows = [_row(figure, group.unit, series) for figure in group.figures[:MOST_ROWS]]
    left_out = len(group.figures) - len(rows)
    note = f"The command's output has {left_out} more." if left_out else ""
    if group.unit == "share":
        return BarPlot(group.title, rows, " %", note, least_end=5)  # so that next to nothing looks like it
    return BarPlot(group.title, rows, note=note)


def _row(figure: Figure, unit: Unit, series: int) -> PlotRow:
    marks = [estimate and _mark(estimate, unit) for estimate in (figure.own, figure.against)[:series]]
    changed = figure.change is not None and figure.change.excludes(0)
    return PlotRow(figure.label, marks, figure.even and figure.even * 100, changed)


def _mark(estimate: Estimate, unit: Unit) -> Mark:
    scale, suffix = (100, " %") if unit == "share" else (1, "")
    value, low, high = (scale * (estimate.value if part is None else part) for part in estimate)
    return Mark(value, low, high, number(estimate.value, unit) + suffix)
