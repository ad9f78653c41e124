"""The rules of Der Phrasenfuchs. The Question Fox makes the choices; who calls an answer is chance."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from foxprint.games.phrasenfuchs.categories import PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.setup import START, Setup, card_moves
from foxprint.model.contracts.engine import CHANCE, IllegalAction

# The actions of the steps are a category, a Call, and the player who gets the chip.
Step = Literal["draw", "call", "award"]


class Call(NamedTuple):
    """Who called a task's answer at the same moment, and the chip that was drawn for it."""

    solvers: tuple[int, ...] = ()
    chip: int | None = None


class View(NamedTuple):
    step: Step
    positions: tuple[int, ...]
    piles: Mapping[str, int]
    question_fox: int
    chips_held: tuple[int, ...]  # how many each has; they lie face down, even for their owner


class Match(NamedTuple):
    setup: Setup
    positions: tuple[int, ...]
    piles: Mapping[str, int]  # the cards that are left
    face_down: tuple[int, ...]  # the chips that nobody has taken
    won: tuple[tuple[int, ...], ...]  # each player's chips on this card
    cards_played: int = 0
    step: Step = "draw"
    task: int = 0
    level_call: Call = Call()  # what the Question Fox has to settle, with only those who may get the chip
    ran_out: frozenset[str] = frozenset()  # piles that a space asked for when they were empty

    @property
    def question_fox(self) -> int:
        return self.cards_played % len(self.positions)

    @property
    def player(self) -> int:
        return CHANCE if self.step == "call" else self.question_fox

    @property
    def finished(self) -> bool:
        return max(self.positions) >= self.setup.finish

    @property
    def over(self) -> bool:
        return self.step == "draw" and (self.finished or not any(self.piles.values()))

    @property
    def winners(self) -> tuple[int, ...]:
        best = max(self.positions)
        return tuple(seat for seat, at in enumerate(self.positions) if at == best) if self.over else ()

    @property
    def space(self) -> str | None:
        """The colour under the Question Fox's figure; None on START."""
        return self.setup.category_at(self.positions[self.question_fox])

    def view(self, player: int) -> View:
        return View(self.step, self.positions, self.piles, self.question_fox, tuple(map(len, self.won)))

    def legal_actions(self) -> Sequence[str | int]:
        if self.step != "draw" or self.over:
            return self.level_call.solvers
        if (space := self.space) and self.piles.get(space):
            return (space,)
        return [category for category, left in self.piles.items() if left]

    def apply(self, action: Any) -> "Match":
        if self.step == "draw":
            return self._draw(action)
        return self._call(action) if self.step == "call" else self._award(action)

    def refuse_if_over(self) -> None:
        if self.over:
            reason = "a figure has reached FINISH" if self.finished else "every pile is empty"
            raise IllegalAction(f"the game is over: {reason}")

    def furthest_behind(self, solvers: Sequence[int]) -> tuple[int, ...]:
        """By their place on the track: hidden chips don't count."""
        fewest = min(self.positions[solver] for solver in solvers)
        return tuple(solver for solver in solvers if self.positions[solver] == fewest)

    def _draw(self, category: str) -> "Match":
        self.refuse_if_over()
        space, fox = self.space, self.question_fox
        if space and self.piles.get(space) and category != space:
            raise IllegalAction(
                f"the space under the Question Fox names the pile: player {fox} stands on space "
                f"{self.positions[fox]} and must draw {space}, not {category}"
            )
        if not self.piles.get(category):
            raise IllegalAction(f"the {category} pile is empty, so the Question Fox must pick another")
        ran_out = self.ran_out | {space} if space and space != category else self.ran_out
        piles = {**self.piles, category: self.piles[category] - 1}
        return self._replace(piles=piles, step="call", ran_out=ran_out)

    def _call(self, call: Call) -> "Match":
        if not call.solvers:
            if call.chip is not None:
                raise IllegalAction("a task that nobody solves gives no chip")
            return self._next_task(self.face_down, self.won)
        self._refuse_false_solvers(call.solvers)
        if call.chip is None:
            raise IllegalAction("the first right caller takes a chip, but none is given")
        if call.chip not in self.face_down:
            left = ", ".join(map(str, self.face_down))
            raise IllegalAction(f"no chip worth {call.chip} lies face down; the ones there are worth {left}")
        behind = self.furthest_behind(call.solvers)
        if len(behind) > 1:
            return self._replace(step="award", level_call=Call(behind, call.chip))
        return self._give(call.chip, behind[0])

    def _refuse_false_solvers(self, solvers: tuple[int, ...]) -> None:
        for solver in solvers:
            if not 0 <= solver < len(self.positions):
                raise IllegalAction(f"there is no player {solver}: they are 0 to {len(self.positions) - 1}")
            if solver == self.question_fox:
                raise IllegalAction(
                    f"player {solver} is the Question Fox, who sets the tasks and can't guess"
                )
        if len(set(solvers)) < len(solvers):
            raise IllegalAction("a player is named twice among the solvers")

    def _award(self, player: int | None) -> "Match":
        level, chip = self.level_call
        if player is None or chip is None or player not in level:
            instead = "but no `award` says whom" if player is None else f"not player {player}"
            raise IllegalAction(
                f"players {' and '.join(map(str, level))} called at once and have the fewest points, "
                f"so the Question Fox picks one of them, {instead}"
            )
        return self._give(chip, player)

    def _give(self, chip: int, player: int) -> "Match":
        index = self.face_down.index(chip)
        won = (*self.won[:player], (*self.won[player], chip), *self.won[player + 1 :])
        return self._next_task(self.face_down[:index] + self.face_down[index + 1 :], won)

    def _next_task(self, face_down: tuple[int, ...], won: tuple[tuple[int, ...], ...]) -> "Match":
        setup, positions, piles, played = self.setup, self.positions, self.piles, self.cards_played
        if self.task + 1 < PHRASES_PER_CARD:
            return Match(
                setup, positions, piles, face_down, won, played, "call", self.task + 1, Call(), self.ran_out
            )
        moves = card_moves(won, self.question_fox)
        moved = tuple([at + move for at, move in zip(positions, moves, strict=True)])
        return Match(setup, moved, piles, setup.chips, ((),) * len(won), played + 1, ran_out=self.ran_out)


def new_match(setup: Setup, players: int) -> Match:
    if players not in setup.players:
        raise IllegalAction(f"this deck is for {player_counts(setup)} players, not {players}")
    return Match(setup, (START,) * players, dict(setup.piles), setup.chips, ((),) * players)


def player_counts(setup: Setup) -> str:
    counts = setup.players
    return f"{counts.start} to {counts.stop - 1}" if len(counts) != 1 else str(counts.start)
