"""A bare list of phrases into a deck."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from foxprint import bundled
from foxprint.authoring.consulting import with_phrasebook
from foxprint.authoring.edits.drafts import as_edits
from foxprint.authoring.edits.judging import Target, Verdict, judge, open_target
from foxprint.authoring.edits.kinds import SetValue
from foxprint.authoring.edits.opening import open_deck
from foxprint.authoring.edits.proposals import in_turn, propose
from foxprint.authoring.importing import open_or_found
from foxprint.authoring.lists.lines import bare
from foxprint.authoring.lists.reading import Listing, Source, open_list, read_list
from foxprint.authoring.spreadsheets.cell_faults import cell_fault, sheet_problems
from foxprint.authoring.spreadsheets.column_keys import ColumnKeys
from foxprint.authoring.spreadsheets.grids import SheetFile, SheetOptions
from foxprint.authoring.starting import bare_deck
from foxprint.language import KNOWN, language_named
from foxprint.language.detection import best_spelt, likeliest_language, plain_language
from foxprint.lint.rules.typography import typeset_right
from foxprint.model.contracts.composing import MEANING, TEXT, Composer, Doubt
from foxprint.model.contracts.sheet import Cell, CellFault, Row
from foxprint.model.problem import CallError, ContentError, Location, Problem, has_errors
from foxprint.model.wording import counted, shortened

_MOST_NAMED = 12
_PLAIN_TITLE = re.compile(r"[0-9A-Za-zÀ-ž ,.:!?&/()'’–-]{3,40}")  # what the backs have room and letters for
_REMARK = re.compile(r"\s*[(\[][^()\[\]]*[)\]]")
_TITLE_BREAK = re.compile(r"\s+[-–—|]\s|[:,]\s")
_ENOUGH_KNOWN = 0.25  # of a list's phrases, for its language to be beyond doubt


class ListWishes(NamedTuple):
    categories: Sequence[str] = ()  # none for all that suit
    language: str | None = None  # of a new deck's phrases
    options: SheetOptions = SheetOptions()


class Composed(NamedTuple):
    """What a list would add to a deck. `verdict.changes` are the cards."""

    target: Target
    verdict: Verdict
    problems: list[Problem]  # at the list's lines
    doubts: Sequence[Doubt]
    remarks: list[str]
    phrases: int  # how many the list has

    @property
    def is_sound(self) -> bool:
        return not has_errors(self.problems)


def compose(file: SheetFile, folder: Path, wishes: ListWishes, *, dry_run: bool = False) -> Composed:
    """Writes nothing if there is an error."""

    def work() -> Composed:
        composed = plan_list(file, folder, wishes)
        if composed.is_sound and not dry_run:
            composed.verdict.save(f"compose {file.path.name}")
        return composed

    return in_turn(folder, work, dry_run=dry_run)


def plan_list(file: SheetFile, folder: Path, wishes: ListWishes = ListWishes()) -> Composed:  # noqa: B008
    """Writes nothing. The same list and deck give the same plan."""
    target = open_or_found(folder, wishes.language)
    if (load := target.game.authoring().composer) is None:
        deck = target.deck
        raise CallError(
            f"{deck.name} is a {deck.game} deck, and compose makes phrase cards: use foxprint import"
        )
    composer = load()
    source = open_list(file, wishes.options, ColumnKeys(target.deck, target.sheets, wishes.options.columns))
    if target.is_new and not wishes.language:
        language, listing = _in_its_language(source, composer)
    else:
        language = target.deck.content_language
        listing = read_list(source, composer, language)
        if not wishes.language:
            _refuse_foreign_list(listing, target)
    if not listing.rows:
        help = "write one phrase on each line, and save the file"
        raise ContentError(Problem(Location(file.path), "empty-file", "the list has no phrase", help))
    if not target.is_new:
        return _planned(file, target, listing, composer, wishes, source)
    new_deck = partial(_new_deck, folder, language, listing)
    composed = _planned(file, new_deck(meanings=True), listing, composer, wishes, source)
    if long := [each for each in composed.problems if each.rule == "text-overflow"]:
        bare = _planned(file, new_deck(meanings=False), listing, composer, wishes, source)
        if bare.is_sound:
            bare.remarks.append(
                f"The meanings stay off the cards, since one is too long for them ({long[0].location}). "
                "Shorten it on its card, then write `meanings: true` into deck.yaml."
            )
            return bare
    return composed


def _in_its_language(source: Source, composer: Composer) -> tuple[str, Listing]:
    """By the small words; where they leave a doubt, by the phrasebook or dictionary that knows more."""
    texts = [row.text(TEXT) for row in read_list(source, composer, "").rows]
    likeliest, plain = likeliest_language(texts) or KNOWN[0], plain_language(texts)
    tried = []
    for code in dict.fromkeys((likeliest, *(KNOWN if not plain or plain in KNOWN else ()))):
        listing = read_list(source, composer, code)
        known = sum(composer.is_known(code, row.text(TEXT)) for row in listing.rows)
        if known > _ENOUGH_KNOWN * len(listing.rows):
            return code, listing
        tried.append((0 if plain else known, code, listing))
    if not plain and likeliest in KNOWN:
        likeliest = best_spelt(texts, likeliest)
    return max(tried, key=lambda each: (each[0], each[1] == likeliest))[1:]


def _new_deck(folder: Path, language: str, listing: Listing, *, meanings: bool) -> Target:
    files = bare_deck(folder, language)
    files[folder / "deck.yaml"] += (bundled.TEMPLATES / "starters/composed.yaml").read_text(encoding="utf-8")
    edits = [SetValue(None, ("meanings",), meanings)]
    # A teacher may give the meanings in the class's own language, which then suits the instructions too.
    if (explaining := plain_language(filter(None, (row.text(MEANING) for row in listing.rows)))) in KNOWN:
        edits.append(SetValue(None, ("language",), explaining))
    if title := _title(listing.title):
        edits.append(SetValue(None, ("title",), typeset_right(title, language_named(language))))
    return open_target(folder, propose(open_deck(folder, files), edits).unsaved)


def _title(heading: str) -> str:
    """Without a remark in brackets, such as a date; and of a long one, what comes before a dash or colon."""
    whole = bare(_REMARK.sub("", heading))
    starts = (whole[: match.start()] for match in reversed(list(_TITLE_BREAK.finditer(whole))))
    return next((each for each in (whole, *starts) if _PLAIN_TITLE.fullmatch(each)), "")


def _refuse_foreign_list(listing: Listing, target: Target) -> None:
    own = language_named(target.deck.content_language)
    found = plain_language(row.text(TEXT) for row in listing.rows)
    if own.name and found and found != own.code:
        raise CallError(
            f"the list looks {language_named(found).name or f'like `{found}`'}, but the phrases of "
            f"{target.deck.name} are {own.name}: name a new deck for it, or give --phrase-language {own.code}"
        )


def _planned(
    file: SheetFile, target: Target, listing: Listing, composer: Composer, wishes: ListWishes, source: Source
) -> Composed:
    faults, verdict, doubts = list(listing.faults), Verdict(), list[Doubt]()
    remarks = [*listing.remarks, *_skipped(listing.skipped)]
    if not has_errors(faults):
        rows = [_well_typed(row, target) for row in listing.rows]
        composition = composer.compose(target.deck, rows, wishes.categories)
        verdict = with_phrasebook(target, judge(target, composition.drafts))
        if verdict.proposal:
            settings = (SetValue(None, path, value) for path, value in composition.settings.items())
            verdict = verdict._replace(
                proposal=propose(target.opened, [*as_edits(verdict.changes), *settings])
            )
        faults += [*composition.faults, *(cell_fault(flaw, target.sheets.helps) for flaw in verdict.flaws)]
        doubts, remarks = composition.doubts, remarks + composition.remarks
    if source.indents is None:
        problems = sheet_problems(file.path, faults, with_sheet=len({row.sheet for row in listing.rows}) > 1)
    else:
        problems = [
            _at_line(file.path, fault) for fault in sorted(faults, key=lambda each: each.cells[0].row)
        ]
    return Composed(target, verdict, problems, doubts, remarks, len(listing.rows))


def _well_typed(row: Row, target: Target) -> Row:
    phrases, others = (language_named(code) for code in (target.deck.content_language, target.deck.language))
    cells = {
        key: cell._replace(text=typeset_right(cell.text, others if key == MEANING else phrases))
        for key, cell in row.cells.items()
    }
    return row._replace(cells=cells)


def _at_line(path: Path, fault: CellFault) -> Problem:
    return Problem(Location(path, fault.cells[0].row), fault.rule, fault.message, fault.help, fault.severity)


def _skipped(cells: Sequence[Cell]) -> Iterator[str]:
    if cells:
        named = ", ".join(f"`{shortened(cell.text)}`" for cell in cells[:_MOST_NAMED])
        more = f" and {counted(len(cells) - _MOST_NAMED, 'more line')}" * (len(cells) > _MOST_NAMED)
        yield f"Taken for a title, heading or note, not for a phrase: {named}{more}."
