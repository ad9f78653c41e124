"""Judges recorded games of Der Phrasenfuchs."""

from typing import Any

from foxprint.games.phrasenfuchs.categories import CATEGORIES, PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.play.engine import Call, Match, new_match
from foxprint.games.phrasenfuchs.setup import Setup
from foxprint.model.contracts.engine import IllegalAction
from foxprint.model.contracts.record import (
    Record,
    Ruling,
    as_list,
    as_object,
    as_whole_number,
    judging,
    standing,
    wrong_value,
)
from foxprint.model.wording import counted


def judge(setup: Setup, record: Record) -> Ruling:
    with judging(None):
        match = new_match(setup, as_whole_number(record.get("players"), "`players`"))
        turns = as_list(record.get("turns"), "`turns`")
    for index, turn in enumerate(turns):
        with judging(index, "turn"):
            match = _turn(match, turn)
    positions, winners = match.positions, match.winners
    sentence = f"positions {', '.join(map(str, positions))} after {counted(len(turns), 'card')}"
    return Ruling({"positions": positions, "winners": winners}, f"{sentence}; {standing(positions, winners)}")


def _turn(match: Match, entry: Any) -> Match:
    match.refuse_if_over()
    turn = as_object(entry, "a turn")
    category = turn.get("category")
    if not isinstance(category, str) or category not in CATEGORIES:
        raise wrong_value(category, "`category`", f"one of {', '.join(CATEGORIES)}")
    match = match.apply(category)
    tasks = as_list(turn.get("tasks"), "`tasks`")
    if len(tasks) != PHRASES_PER_CARD:
        raise IllegalAction(f"a card has {PHRASES_PER_CARD} tasks, but this turn has {len(tasks)}")
    for ordinal, task in zip(("first", "second", "third"), tasks, strict=True):
        try:
            match = _task(match, as_object(task, "a task"))
        except IllegalAction as error:
            raise IllegalAction(f"in the {ordinal} task, {error}") from None
    return match


def _task(match: Match, task: Record) -> Match:
    solvers = tuple(as_whole_number(each, "a solver") for each in as_list(task.get("solvers"), "`solvers`"))
    chip, award = (
        None if task.get(key) is None else as_whole_number(task[key], f"`{key}`") for key in _OPTIONAL
    )
    after = match.apply(Call(solvers, chip))
    if after.step == "award":
        return after.apply(award)
    if award is not None and not solvers:
        raise IllegalAction("nobody solved it, so there is no chip to award")
    if award is not None and award != (due := match.furthest_behind(solvers)[0]):
        whom = "the caller with the fewest points" if len(solvers) > 1 else "the first right caller"
        raise IllegalAction(f"the chip goes to {whom}, player {due}, not to player {award}")
    return after


_OPTIONAL = ("chip", "award")
