"""Lints decks: the checks of a build, and those that only `lint` offers."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from foxprint.checking.check import HOME, Choices, check, check_on_cores
from foxprint.checking.checked import Checked
from foxprint.checking.leftovers import with_examples
from foxprint.language import language_named
from foxprint.lint.runner import in_file_order, run_extra_rules
from foxprint.model.deck import Deck
from foxprint.model.problem import ContentError, Problem, has_errors


class Linted(NamedTuple):
    problems: list[Problem]
    files: list[Path]
    cards: int
    notes: list[str]


def lint(
    folders: Sequence[Path],
    choices: Choices,
    *,
    spelling: bool,
    phrasebook: bool,
    together: bool,
    preflight: Callable[[Checked, Choices], list[Problem]],
) -> Linted:
    """`preflight` finds what a shop's files would fail in."""
    problems: list[Problem] = []
    decks: list[Deck] = []
    notes: list[str] = []
    for folder in folders:
        try:
            is_home = choices.target == HOME  # else preflight needs the faces
            checked = check_on_cores(folder, choices, paints=False) if is_home else check(folder, choices)
        except ContentError as error:  # the other decks are still worth a look
            problems += error.problems
            continue
        problems += checked.problems
        if choices.target != HOME and not has_errors(checked.problems):
            problems += preflight(checked, choices)
        earlier = decks if together else []
        problems += run_extra_rules(
            checked.deck,
            checked.game,
            checked.problems,
            others=earlier,
            spelling=spelling,
            phrasebook=phrasebook,
        )
        notes += [
            f"{checked.deck.name}: {note}"
            for note in _notes(checked, spelling=spelling, phrasebook=phrasebook)
        ]
        decks.append(checked.deck)
    files = [file for deck in decks for file in _files(deck)]
    return Linted(in_file_order(problems), files, sum(len(deck.cards) for deck in decks), notes)


def _notes(checked: Checked, *, spelling: bool, phrasebook: bool) -> Iterator[str]:
    yield from checked.game.notes(with_examples(checked.deck, checked.game))
    code = checked.deck.content_language
    if code and not language_named(code).name:
        for book, is_asked in (("dictionary", spelling), ("phrasebook", phrasebook)):
            if is_asked:
                yield f"foxprint has no {book} for `{code}`, so the phrases were not looked up."


def _files(deck: Deck) -> list[Path]:
    return [deck.file, *(file.document.location.file for file in deck.card_files)]
