"""Lints decks: the checks of a build, and those that only `lint` offers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from foxprint.checking.check import HOME, Choices, are_side_by_side, check, check_on_cores
from foxprint.checking.checked import Checked
from foxprint.checking.leftovers import with_examples
from foxprint.language import language_named
from foxprint.lint.runner import in_file_order, run_extra_rules
from foxprint.model.deck import Deck
from foxprint.model.problem import ContentError, Problem, has_errors
from foxprint.workers.crew import Crew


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
    linter = partial(_Linter, choices, spelling, phrasebook, together, preflight)
    is_shared = not together and choices.target == HOME and are_side_by_side(folders)
    with Crew(len(folders) if is_shared else 1) as crew:
        decks = list(crew.map(linter, folders, ahead=1))
    return Linted(
        in_file_order(problem for deck in decks for problem in deck.problems),
        [file for deck in decks for file in deck.files],
        sum(deck.cards for deck in decks),
        [note for deck in decks for note in deck.notes],
    )


@dataclass
class _Linter:
    choices: Choices
    spelling: bool
    phrasebook: bool
    together: bool
    preflight: Callable[[Checked, Choices], list[Problem]]
    earlier: list[Deck] = field(default_factory=list)

    def __call__(self, folder: Path) -> Linted:
        choices, books = self.choices, {"spelling": self.spelling, "phrasebook": self.phrasebook}
        is_home = choices.target == HOME  # else preflight needs the faces
        try:
            checked = check_on_cores(folder, choices, paints=False) if is_home else check(folder, choices)
        except ContentError as error:  # the other decks are still worth a look
            return Linted(list(error.problems), [], 0, [])
        deck, problems = checked.deck, list(checked.problems)
        if not is_home and not has_errors(problems):
            problems += self.preflight(checked, choices)
        problems += run_extra_rules(deck, checked.game, checked.problems, others=self.earlier, **books)
        if self.together:
            self.earlier.append(deck)
        notes = [f"{deck.name}: {note}" for note in _notes(checked, **books)]
        return Linted(problems, _files(deck), len(deck.cards), notes)


def _notes(checked: Checked, *, spelling: bool, phrasebook: bool) -> Iterator[str]:
    yield from checked.game.notes(with_examples(checked.deck, checked.game))
    code = checked.deck.content_language
    if code and not language_named(code).name:
        for book, is_asked in (("dictionary", spelling), ("phrasebook", phrasebook)):
            if is_asked:
                yield f"foxprint has no {book} for `{code}`, so the phrases were not looked up."


def _files(deck: Deck) -> list[Path]:
    return [deck.file, *(file.document.location.file for file in deck.card_files)]
