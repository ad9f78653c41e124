"""A pasted list or a dropped spreadsheet: the cards that it would make, and then into the deck with them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from foxprint.authoring.composing import ListWishes, compose
from foxprint.authoring.edits.judging import Target, Verdict
from foxprint.authoring.edits.kinds import SetValue
from foxprint.authoring.edits.proposals import change
from foxprint.authoring.importing import Wishes, import_sheet, open_or_found
from foxprint.authoring.spreadsheets.grids import SheetFile, SheetOptions
from foxprint.authoring.spreadsheets.tables import read_rows
from foxprint.model.contracts.composing import Doubt
from foxprint.model.problem import CallError, ContentError, Problem, has_errors
from foxprint.model.translation import Translator
from foxprint.studio.editing.settings import SETTINGS_LABEL
from foxprint.studio.showing.messages import in_each_language
from foxprint.studio.showing.pictures import PRESS, Pictures
from foxprint.studio.showing.proofing import sides_of, typed_texts
from foxprint.studio.showing.state import errors_first, problem_data, stage_data
from foxprint.typeset.fingerprints import Fingerprints

_MOST_SHOWN, _MOST_PROBLEMS = 300, 50


class Taken(NamedTuple):
    target: Target
    verdict: Verdict
    problems: Sequence[Problem]
    remarks: Sequence[str]
    doubts: Sequence[Doubt] = ()
    is_composed: bool = False


def take(file: SheetFile, folder: Path, wishes: ListWishes, *, dry_run: bool) -> Taken:
    """Rows that are cards already are imported as they stand. Of any other list, cards are composed."""

    def imported(*, dry_run: bool) -> Taken:
        found = import_sheet(file, str(folder), Wishes(dry_run=dry_run, language=wishes.language))
        return Taken(found.target, found.verdict, found.problems, found.remarks)

    with PRESS:
        target = open_or_found(folder, wishes.language)
        columns = _filled_columns(file, target)
        if not target.game.authoring().composer or "card" in columns:
            return imported(dry_run=dry_run)
        if "category" in columns and not has_errors((tried := imported(dry_run=True)).problems):
            return tried if dry_run else imported(dry_run=False)
        made = compose(file, folder, wishes, dry_run=dry_run)
        return Taken(made.target, made.verdict, made.problems, made.remarks, made.doubts, is_composed=True)


def _filled_columns(file: SheetFile, target: Target) -> set[str]:
    with suppress(CallError, ContentError):
        rows = read_rows(file, target.deck, target.sheets, SheetOptions(), is_whole=False)[0]
        return {key for row in rows for key in row.cells}
    return set()


def entitle(taken: Taken, title: str) -> None:
    """For a deck that the list has just started."""
    with PRESS:
        change(taken.target.deck.folder, [SetValue(None, ("title",), title)], SETTINGS_LABEL)


def list_view(taken: Taken, pictures: Pictures) -> dict[str, Any]:
    deck, changes = taken.target.deck, taken.verdict.changes
    translate = Translator(deck, deck.language)
    urgent = errors_first(taken.problems)[:_MOST_PROBLEMS]
    return {
        "title": str(translate.title),
        "language": deck.content_language,
        "isSound": not has_errors(taken.problems),
        "categories": list(taken.target.game.category_titles(deck, translate).items()) * taken.is_composed,
        "added": sum(draft.replaces is None for draft in changes),
        "changed": sum(draft.replaces is not None for draft in changes),
        "problems": [problem_data(problem) | {"row": problem.location.line} for problem in urgent],
        "remarks": list(map(in_each_language, taken.remarks)),
        **_cards(taken, pictures),
    }


def _cards(taken: Taken, pictures: Pictures) -> dict[str, Any]:
    if not taken.verdict.proposal:
        return {"cards": []}
    with PRESS:
        checked, fingerprint = taken.verdict.proposal.check(), Fingerprints()
    drafts = {draft.id: draft for draft in taken.verdict.changes[:_MOST_SHOWN]}
    cards = [
        {
            "id": each.card.id,
            "sides": pictures.offer(sides := sides_of(each, checked, fingerprint)),
            "shape": sides[0].face.size._asdict(),
            "words": " ".join(typed_texts(drafts[each.card.id].entry)).replace("_", ""),
            "isNew": drafts[each.card.id].replaces is None,
            "doubts": [_doubt(doubt) for doubt in taken.doubts if doubt.card == each.card.id],
        }
        for each in checked.cards
        if each.card.id in drafts
    ]
    return {"cards": cards, "stage": stage_data(checked.typesetter.stage)}


def _doubt(doubt: Doubt) -> dict[str, Any]:
    return {"text": doubt.text, "reasons": list(map(in_each_language, doubt.reason.split("; ")))}
