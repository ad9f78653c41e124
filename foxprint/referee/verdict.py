"""A simulation in plain sentences: what the game is like, and what a variant changes."""

from collections.abc import Iterator

from foxprint.model.contracts.refereeing import Unit
from foxprint.referee.simulation import Simulation
from foxprint.source.templates import template_data

_MOST_NUMBERS = 16


def verdict(simulation: Simulation, language: str = "") -> dict[str, str]:
    """A sentence for each topic: in this language if the referee speaks it, else in its first."""
    words = template_data(f"referee/{simulation.game}.yaml").data
    sentences = {}
    for topic, finding, values in simulation.run.verdict:
        versions = words[topic][finding]
        sentences[topic] = versions.get(language, next(iter(versions.values()))).format_map(values)
    return sentences


def changes(simulation: Simulation) -> Iterator[str]:
    """How the deck's numbers differ from the other's, and what that does to the game."""
    run, against = simulation.run, simulation.against
    if against is None:
        return
    differing = [
        f"  {name}: {against.numbers.get(name, 'none')} → {run.numbers.get(name, 'none')}"
        for name in {**run.numbers, **against.numbers}
        if run.numbers.get(name) != against.numbers.get(name)
    ]
    if differing:
        yield f"Changed from {against.deck}:"
        yield from differing[:_MOST_NUMBERS]
        if len(differing) > _MOST_NUMBERS:
            yield f"  and {len(differing) - _MOST_NUMBERS:,} more"
    else:
        yield "Both decks are played by the same numbers."
    effects = list(_effects(simulation))
    yield "In play:" if effects else "In play, no main figure changes by more than chance would explain."
    yield from effects


def _effects(simulation: Simulation) -> Iterator[str]:
    names = simulation.run.key_figures
    for group in simulation.groups:
        for figure in group.figures:
            if figure.key in names and figure.own and figure.against and figure.change:
                before, after = (_rounded(each.value, group.unit) for each in (figure.against, figure.own))
                if figure.change.excludes(0) and before != after:
                    way = "up" if figure.change.value > 0 else "down"
                    yield f"  {names[figure.key]}: {way} from {before} to {after}"


def _rounded(value: float, unit: Unit) -> str:
    return f"{value * 100:.0f} %" if unit == "share" else f"{value:.1f}"
