"""Lets bots play one deck, or two side by side."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from foxprint.model.contracts.refereeing import Conditions, Study
from foxprint.model.deck import Deck
from foxprint.model.problem import CallError
from foxprint.model.translation import Translator
from foxprint.referee.decks import playable
from foxprint.referee.simulation import Simulation, run_study


class Plan(NamedTuple):
    """A simulation whose decks are sound: the deck's study, then that of the one it is set against."""

    studies: list[tuple[Deck, Study]]
    games: int

    @property
    def total(self) -> int:
        return self.games * sum(len(study.batches) for _, study in self.studies)

    def run(self, seed: int, advance: Callable[[int], None]) -> Simulation:
        runs = [run_study(study, _names(deck), self.games, seed, advance) for deck, study in self.studies]
        if len(runs) == 2 and runs[0].deck == runs[1].deck:
            runs[1] = runs[1]._replace(deck=f"the other {runs[1].deck}")
        return Simulation(self.studies[0][0].game, seed, *runs)


def plan(folders: Sequence[Path], conditions: Conditions, games: int) -> Plan:
    sound = [playable(folder, lambda rule: rule.severity == "error") for folder in folders]
    (deck, _), (other, _) = sound[0], sound[-1]
    if deck.game != other.game:
        raise CallError(f"--against needs another {deck.game} deck, but {other.name} is a {other.game} deck")
    return Plan([(deck, referee.study(deck, conditions)) for deck, referee in sound], games)


def _names(deck: Deck) -> tuple[str, str]:
    return deck.name, str(Translator(deck, deck.language).title)
