"""Judges drafted cards in the deck that they would give, before anything is written."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from foxprint.authoring.edits.card_edits import edited_files, is_change, refuse_side_effects, retyped
from foxprint.authoring.edits.clashes import Clashes
from foxprint.authoring.edits.draft_limits import past_limits
from foxprint.authoring.spreadsheets.cell_faults import Origins
from foxprint.checking.leftovers import with_examples
from foxprint.checking.load import load
from foxprint.model import limits
from foxprint.model.contracts.authoring import Draft, Plan, Sheets
from foxprint.model.contracts.game import Game
from foxprint.model.contracts.table import CellFault
from foxprint.model.deck import Deck
from foxprint.model.problem import CallError, ContentError, Location, Problem, Related, has_errors, shown_path
from foxprint.source.files.writing import refuse_installed, write_files


class Target(NamedTuple):
    """A deck that cards can be added to."""

    deck: Deck
    game: Game
    sheets: Sheets
    unsaved: Mapping[Path, str]  # the files of a deck that is not there yet


class Edit(NamedTuple):
    changes: list[Draft]
    unchanged: int
    faults: list[CellFault]
    files: dict[Path, bytes]
    other_errors: list[Problem]  # the edited deck's, apart from the changed cards
    edited: Deck | None = None  # the deck as it would be, if anything changes

    @property
    def is_sound(self) -> bool:
        return not any(fault.severity == "error" for fault in self.faults)


def open_target(folder: Path, unsaved: Mapping[Path, str] | None = None) -> Target:
    deck, game, problems = load(folder, unsaved)
    sheets = game.authoring().sheets
    if isinstance(sheets, str):
        raise CallError(sheets)
    refuse_installed(folder)
    if not (deck.folder / "cards").resolve().is_relative_to(deck.folder.resolve()):
        raise CallError(f"{shown_path(deck.folder / 'cards')} is a link to a place outside the deck's folder")
    if has_errors(problems):
        raise ContentError(*problems)
    _refuse_shared_ids(deck)
    return Target(with_examples(deck, game), game, sheets, unsaved or {})


def _refuse_shared_ids(deck: Deck) -> None:
    first: dict[str, Location] = {}
    for card in deck.cards:
        if card.id in first:
            message, related = (
                f"two cards have the id `{card.id}`",
                (Related(first[card.id], "the other one"),),
            )
            help = "give one of them another id, then try again"
            raise ContentError(Problem(card.location, "duplicate-id", message, help, "error", related))
        first[card.id] = card.location


def judge(target: Target, plan: Plan, *, retype: bool = True) -> Edit:
    """What the plan would change, with the faults that lint finds in the changed cards."""
    changes = [draft for draft in plan.drafts if is_change(draft)]
    edit = Edit(changes, len(plan.drafts) - len(changes), plan.faults, {}, [])
    if not changes:
        return edit
    if faults := list(past_limits(target.deck, changes)):
        return edit._replace(faults=[*plan.faults, *faults])
    files = edited_files(target.deck, str(target.game.card_schema), changes, target.unsaved)
    contents = {path: text.encode() for path, text in target.unsaved.items()}
    contents |= {path: file.encode(file.text) for path, file in files.items()}
    _refuse_too_large(contents)
    edited, problems = _checked(
        target, {**target.unsaved, **{path: each.text for path, each in files.items()}}
    )
    if retype and (drafts := retyped(plan.drafts, edited)) != plan.drafts:
        return judge(target, plan._replace(drafts=drafts), retype=False)
    origins = Origins(edited, changes)
    traced = [(problem, origins.fault(problem, target.sheets.helps)) for problem in problems]
    others = [problem for problem, fault in traced if fault is None and problem.severity == "error"]
    clashes = Clashes(target.deck, origins)
    faults = [*plan.faults, *(clashes.reworded(fault, problem) for problem, fault in traced if fault)]
    edit = Edit(
        changes, edit.unchanged, faults, contents, others, replace(edited, examples=target.deck.examples)
    )
    if edit.is_sound:
        refuse_side_effects(target.deck, edited, changes)
    return edit


def _checked(target: Target, texts: Mapping[Path, str]) -> tuple[Deck, Sequence[Problem]]:
    from foxprint.checking.check import check  # `add` asks its first question before this is needed

    checked = check(target.deck.folder, unsaved=texts)
    return checked.deck, checked.problems


def _refuse_too_large(contents: Mapping[Path, bytes]) -> None:
    for path, content in contents.items():
        if len(content) > limits.FILE_BYTES:
            message = f"this file would grow past the limit of {limits.FILE_BYTES >> 20} MB"
            raise ContentError(
                Problem(Location(path), "limit", message, "split the cards over several decks")
            )


def save(edit: Edit) -> None:
    """A card file that is a link stays one."""
    write_files((path.resolve(), content) for path, content in edit.files.items())
