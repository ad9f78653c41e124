"""Lints decks and prints them. Nothing is written unless all of them are sound, or a draft is asked for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from foxprint.checking.check import HOME, are_side_by_side, check, check_on_cores
from foxprint.checking.checked import Checked
from foxprint.checking.leftovers import example_notes, with_examples
from foxprint.model.problem import CallError, ContentError, Problem, has_errors, shown_path
from foxprint.model.spilling import Content, copied
from foxprint.outputs.home.output import home_output
from foxprint.outputs.languages import replaced_language_notes
from foxprint.outputs.last_build import note_out
from foxprint.outputs.order import Order, Output, no_progress
from foxprint.outputs.selection import refuse_unmatched
from foxprint.source.files.writing import refuse_installed, write_files
from foxprint.workers.crew import Crew

Warn = Callable[[list[Problem]], None]


def build(folders: Sequence[Path], order: Order, warn: Warn) -> list[Output]:
    _refuse_clashes(folders, order)
    is_plain = order.choices.target == HOME and not order.selection.only  # a shop's pictures use all cores
    outputs = (_side_by_side if is_plain and are_side_by_side(folders) else _in_turn)(folders, order, warn)
    write_files(
        ((output.folder / name, content) for output in outputs for name, content in output.files.items()),
        remove=[output.folder / name for output in outputs for name in output.outdated],
    )
    for output in outputs:  # where the disk ignores case, an outdated name may now be a new file's
        output.outdated = [name for name in output.outdated if not (output.folder / name).exists()]
    if "cards" in order.parts and not (order.selection.is_partial or order.draft):
        for folder in folders:
            note_out(folder, order.out)
    return outputs


def _in_turn(folders: Sequence[Path], order: Order, warn: Warn) -> list[Output]:
    results = [_checked(folder, order) for folder in folders]
    decks = [checked for checked, _ in results if checked]
    _judge(
        [problem for _, problems in results for problem in problems], len(decks) == len(folders), order, warn
    )
    refuse_unmatched(order.selection.only, decks)
    return [_output(checked, order) for checked in decks]


def _side_by_side(folders: Sequence[Path], order: Order, warn: Warn) -> list[Output]:
    printer, results = partial(_Printer, replace(order, progress=no_progress)), []
    with Crew(len(folders)) as crew:
        for result in order.tracked(crew.map(printer, folders, ahead=1), "decks", len(folders)):
            if isinstance(output := result.output, Output):
                output.files = {name: copied(content) for name, content in output.files.items()}
            results.append(result)
    problems = [problem for result in results for problem in result.problems]
    _judge(problems, all(result.output for result in results), order, warn)
    for result in results:
        if isinstance(result.output, Exception):
            raise result.output
    return [result.output for result in results if isinstance(result.output, Output)]


class _Printed(NamedTuple):
    problems: list[Problem]
    output: Output | CallError | ContentError | None = None


class _Printer:
    def __init__(self, order: Order) -> None:
        self._order = order
        self._spilled: list[Content] = []  # so that they last until the main process has read them

    def __call__(self, folder: Path) -> _Printed:
        checked, problems = _checked(folder, self._order)
        if not checked or (has_errors(problems) and not self._order.draft):
            return _Printed(problems)
        try:
            output = _output(checked, self._order)
        except (CallError, ContentError) as error:  # another deck's faults are told first
            return _Printed(problems, error)
        self._spilled += [content for content in output.files.values() if not isinstance(content, bytes)]
        return _Printed(problems, output)


def _checked(folder: Path, order: Order) -> tuple[Checked | None, list[Problem]]:
    is_whole = "cards" in order.parts and not (order.selection.is_partial or order.draft)
    try:
        if is_whole and order.choices.target == HOME:
            checked = check_on_cores(folder, order.choices, paints=True)
        else:
            checked = check(folder, order.choices)
    except ContentError as error:
        return None, list(error.problems)
    return checked, checked.problems


def _judge(problems: list[Problem], are_all_read: bool, order: Order, warn: Warn) -> None:
    if has_errors(problems) and not (order.draft and are_all_read):
        raise ContentError(*dict.fromkeys(problems))
    warn(list(dict.fromkeys(problems)))


def _output(checked: Checked, order: Order) -> Output:
    if order.choices.target == HOME:
        output = home_output(checked, order)
    else:
        from foxprint.outputs.shops.output import shop_output

        output = shop_output(checked, order)
    output.notes += replaced_language_notes(output, checked.language, order.out)
    if not output.is_faulty:
        output.notes += _notes(checked, order)
    return output


def _notes(checked: Checked, order: Order) -> Iterator[str]:
    deck, game = checked.deck, checked.game
    yield from (f"{deck.name}: {note}" for note in game.notes(deck))
    if order.choices.meanings and not game.leaflets().entries(deck, [each.card for each in checked.cards]):
        yield f"{deck.name}: --meanings adds nothing, since no phrase has a `meaning`."
    yield from example_notes(with_examples(deck, game), game)


def _refuse_clashes(folders: Sequence[Path], order: Order) -> None:
    seen: dict[str, Path] = {}
    for folder in folders:
        if (other := seen.setdefault(folder.name.casefold(), folder)) != folder:
            raise CallError(
                f"{shown_path(other)} and {shown_path(folder)} would both print into "
                f"{shown_path(order.out / folder.name)}: build them one by one, each with its own --out"
            )
        refuse_installed(order.out / folder.name)
    if order.selection.since and len(folders) > 1:
        raise CallError("--changed-since compares one deck with its own earlier print: name that deck")
