"""Lints decks and prints them. Nothing is written unless all of them are sound, or a draft is asked for."""

from collections.abc import Callable, Sequence
from pathlib import Path

from foxprint.checking.check import HOME, check
from foxprint.checking.checked import Checked
from foxprint.checking.leftovers import example_notes, with_examples
from foxprint.model.problem import CallError, ContentError, Problem, has_errors, shown_path
from foxprint.outputs.home.output import home_output
from foxprint.outputs.languages import replaced_language_notes
from foxprint.outputs.order import Order, Output
from foxprint.outputs.selection import refuse_unmatched
from foxprint.source.files.writing import refuse_installed, write_files


def build(folders: Sequence[Path], order: Order, warn: Callable[[list[Problem]], None]) -> list[Output]:
    _refuse_clashes(folders, order)
    decks = _printable_decks(folders, order, warn)
    refuse_unmatched(order.selection.only, decks)
    outputs = [_output(checked, order) for checked in decks]
    for output, checked in zip(outputs, decks, strict=True):
        output.notes += replaced_language_notes(output, checked.language, order.out)
        if output.is_faulty:
            continue
        output.notes += [f"{checked.deck.name}: {note}" for note in checked.game.notes(checked.deck)]
        printed = [each.card for each in checked.cards]
        if order.choices.meanings and not checked.game.leaflets().entries(checked.deck, printed):
            output.notes.append(
                f"{checked.deck.name}: --meanings adds nothing, since no phrase has a `meaning`."
            )
        output.notes += example_notes(with_examples(checked.deck, checked.game), checked.game)
    write_files(
        ((output.folder / name, content) for output in outputs for name, content in output.files.items()),
        remove=[output.folder / name for output in outputs for name in output.outdated],
    )
    for output in outputs:  # where the disk ignores case, an outdated name may now be a new file's
        output.outdated = [name for name in output.outdated if not (output.folder / name).exists()]
    return outputs


def _output(checked: Checked, order: Order) -> Output:
    if order.choices.target == HOME:
        return home_output(checked, order)
    from foxprint.outputs.shops.output import shop_output

    return shop_output(checked, order)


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


def _printable_decks(
    folders: Sequence[Path], order: Order, warn: Callable[[list[Problem]], None]
) -> list[Checked]:
    decks, problems = [], []
    for folder in folders:
        try:
            decks.append(checked := check(folder, order.choices))
            problems += checked.problems
        except ContentError as error:
            problems += error.problems
    if has_errors(problems) and not (order.draft and len(decks) == len(folders)):
        raise ContentError(*dict.fromkeys(problems))
    warn(list(dict.fromkeys(problems)))
    return decks
