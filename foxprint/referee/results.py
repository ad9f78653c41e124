"""A simulation as text and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from foxprint import __version__
from foxprint.model.contracts.refereeing import Estimate, Unit
from foxprint.model.wording import counted
from foxprint.referee.simulation import Figure, Group, Run, Simulation
from foxprint.referee.verdict import changes, verdict


def columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Rows of cells as aligned lines."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "   ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()


def number(value: float, unit: Unit, sign: str = "") -> str:
    """Without its unit: a share is in per cent."""
    return f"{value * 100:{sign}z.1f}" if unit == "share" else f"{value:{sign}z.2f}"


def shown(estimate: Estimate | None, unit: Unit, *, change: bool = False) -> str:
    if estimate is None:
        return "–"
    sign = "+" if change else ""
    value = number(estimate.value, unit, sign) + (" %" if unit == "share" and not change else "")
    if estimate.low is None or estimate.high is None:
        return value
    return f"{value} ({number(estimate.low, unit, sign)} to {number(estimate.high, unit, sign)})"


def headline(simulation: Simulation) -> str:
    games = counted(simulation.run.games, "game")
    return f"{games} for each line-up, seed {simulation.seed}, with 95 % intervals"


def as_text(simulation: Simulation) -> Iterator[str]:
    run, against = simulation.run, simulation.against
    yield from verdict(simulation).values()
    yield ""
    if against:
        yield from (*changes(simulation), "")
    yield f"{run.deck}{f' against {against.deck}' if against else ''}: {headline(simulation)}"
    yield from simulation.notes
    rows: list[tuple[str, ...]] = []
    for group in simulation.shown_groups:
        heading = (group.title, run.deck, against.deck, "change") if against else (group.title, "", "")
        rows += [("",) * len(heading), heading]
        rows += [_row(figure, group.unit, compared=bool(against)) for figure in group.figures]
    yield from columns(rows)
    if against:
        yield "\n* The interval of the change leaves out 0. By chance alone, up to 1 line in 20 does that."
        yield "Shares change by percentage points."


def _row(figure: Figure, unit: Unit, *, compared: bool) -> tuple[str, ...]:
    start = (f"  {figure.label}", shown(figure.own, unit))
    if not compared:
        return (*start, _beside_even(figure))
    mark = " *" if figure.change and figure.change.excludes(0) else ""
    return (*start, shown(figure.against, unit), shown(figure.change, unit, change=True) + mark)


def _beside_even(figure: Figure) -> str:
    if figure.even is None or figure.own is None:
        return ""
    side = "above" if figure.own.value > figure.even else "below"
    verdict = side if figure.own.excludes(figure.even) else "not clearly off"
    return f"{verdict} an even {number(figure.even, 'share')} %"


def as_json(simulation: Simulation) -> dict[str, Any]:
    measures = {
        figure.key: _measure(figure, group) for group in simulation.groups for figure in group.figures
    }
    return {
        "foxprint": __version__,
        "game": simulation.game,
        "seed": simulation.seed,
        "confidence": 0.95,
        **_run(simulation.run),
        "verdict": verdict(simulation),
        "findings": {each.topic: each.finding for each in simulation.run.verdict},
        "measures": measures,
        **(
            {"against": _run(simulation.against), "changes": list(changes(simulation))}
            if simulation.against
            else {}
        ),
    }


def _run(run: Run) -> dict[str, Any]:
    return {
        "deck": run.deck,
        "games": run.games,
        "conditions": dict(run.conditions),
        "notes": run.notes,
        "histogram": {
            "of": run.spread_key,
            "games": {str(value): run.spread[value] for value in sorted(run.spread)},
        },
    }


def _measure(figure: Figure, group: Group) -> dict[str, Any]:
    values = {"section": group.title, "label": figure.label, "unit": group.unit, **_estimate(figure.own)}
    extras = {
        "even": figure.even and round(figure.even, 6),
        "against": figure.against and _estimate(figure.against),
        "change": figure.change and _estimate(figure.change),
    }
    return values | {name: extra for name, extra in extras.items() if extra is not None}


def _estimate(estimate: Estimate | None) -> dict[str, float | None]:
    parts = zip(Estimate._fields, estimate or (None, None, None), strict=True)
    return {name: None if part is None else round(part, 6) for name, part in parts}
