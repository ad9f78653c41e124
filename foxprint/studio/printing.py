"""Prints a deck as `build` does, and says beforehand what that will give."""

import base64
import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple

from foxprint.checking.check import HOME
from foxprint.checking.checked import Checked
from foxprint.model.problem import CallError, Problem, shown_path
from foxprint.model.spilling import whole
from foxprint.outputs import manifest
from foxprint.outputs.build import build
from foxprint.outputs.home.imposition import grid
from foxprint.outputs.home.output import home_output
from foxprint.outputs.home.sheets import Sheets
from foxprint.outputs.manifest import Manifest, read_manifest
from foxprint.outputs.order import EXTRA_PARTS, PARTS, Order
from foxprint.outputs.selection import Selection, by_manifest_id, entries, selected
from foxprint.outputs.shops import note
from foxprint.source.files.writing import write_files
from foxprint.studio.editing.desk import Desk
from foxprint.studio.showing.messages import in_each_language
from foxprint.studio.showing.pictures import PRESS, first_page_png, page_png
from foxprint.studio.showing.proofing import sides_of
from foxprint.studio.showing.state import problem_data
from foxprint.typeset.fingerprints import Fingerprints

_PRINTED = "printed.json"  # a manifest of the cards as each was last printed, in a partial print too
ALL_PARTS = (*PARTS, *EXTRA_PARTS)
_SHEET_DPI = 75
_MOST_ERRORS = 20


class Wish(NamedTuple):
    order: Order
    changed_only: bool = False


@dataclass
class Job:
    progress: float | None = None  # of the file that is being made
    making: str = ""
    is_done: bool = False
    failure: Exception | None = None
    files: dict[str, tuple[Path, str]] = field(default_factory=dict)  # with what each holds, by name
    notes: list[str] = field(default_factory=list)
    instructions: str = ""  # a shop's
    folder: Path = Path()

    @contextmanager
    def track(self, label: str, total: int) -> Iterator[Callable[[], None]]:
        def advance() -> None:
            self.progress = (self.progress or 0) + 1 / max(total, 1)

        self.making, self.progress = label.rpartition("/")[2], 0
        yield advance
        self.making, self.progress = "", None

    def view(self) -> dict[str, Any]:
        if self.failure:
            raise self.failure
        return {
            "done": self.is_done,
            "progress": self.progress,
            "making": self.making,
            "instructions": self.instructions,
            "folder": str(self.folder),
            "files": [
                {"name": name, "holds": in_each_language(holds)}
                for name, (_, holds) in list(self.files.items())
            ],
            "notes": list(map(in_each_language, self.notes)),
        }

    def archive(self) -> bytes:
        with zipfile.ZipFile(content := io.BytesIO(), "w", strict_timestamps=False) as archive:
            for name, (path, _) in self.files.items():
                archive.write(path, name)
        return content.getvalue()


def plan(desk: Desk, wish: Wish) -> dict[str, Any]:
    desk.file_all()
    with PRESS:
        order = _order(desk, wish)
        checked = _checked(desk, order)
        errors = [problem for problem in checked.problems if problem.severity == "error"]
        cards, last = by_manifest_id(checked), _last_print(desk, order)
        found: dict[str, Any] = {
            "errors": [_blamed(problem) for problem in errors[:_MOST_ERRORS]],
            "errorCount": len(errors),
            "parts": _offered_parts(checked),
            "size": str(checked.typesetter.stage.size),
            "changed": last and len(selected(cards, Selection(since=last))),
        }
        if order.choices.target != HOME:
            copies, stage = selected(cards, order.selection), checked.typesetter.stage
            sides = sides_of(copies[0], checked, Fingerprints()) if copies else ()
            shape = {**(copies[0].front.size if copies else stage.size)._asdict(), "bleed": stage.bleed}
            return found | {"cards": len(copies), "sides": desk.live.pictures.offer(sides), "stage": shape}
        if "cards" not in order.parts:
            return found | {"sheet": None if errors else _first_page(checked, order)}
        copies = selected(cards, order.selection, lambda size: len(grid(size, order.printing).slots))
        if not copies:
            return found | {"cards": 0, "sheets": 0}
        sheets = Sheets(copies, order.printing, checked.language)
        picture = base64.b64encode(page_png(next(sheets.pages()), _SHEET_DPI)).decode()
        return found | {"cards": len(copies), "sheets": sheets.count, "sheet": picture}


def _offered_parts(checked: Checked) -> list[str]:
    leaflets, cards = checked.game.leaflets(), [each.card for each in checked.cards]
    lacking = {
        "rules": not (leaflets.sheets or checked.deck.settings.value("rule_sheet")),
        "worksheets": not leaflets.practised(checked.deck, cards),
        "glossary": not leaflets.entries(checked.deck, cards),
    }
    return [part for part in ALL_PARTS if not lacking.get(part)]


def _first_page(checked: Checked, order: Order) -> str | None:
    for part in order.parts:
        files = home_output(checked, replace(order, parts=(part,), selection=Selection())).files
        for name in sorted(files, key=lambda name: not name.endswith(f"-{checked.language}.pdf")):
            return base64.b64encode(first_page_png(files[name], _SHEET_DPI)).decode()
    return None


def start(desk: Desk, wish: Wish) -> Job:
    job = Job()

    def work() -> None:
        try:
            desk.file_all()
            with PRESS:
                _print(desk, replace(_order(desk, wish), progress=job.track), job)
        except Exception as error:  # the page that asks for the progress is told
            job.failure = error
        job.is_done = True

    Thread(target=work, daemon=True).start()
    return job


def _print(desk: Desk, order: Order, job: Job) -> None:
    orders, others = [order], tuple(part for part in order.parts if part != "cards")
    if order.draft:
        orders = [replace(order, parts=("cards",))]
    elif order.selection.is_partial:  # a build of chosen cards makes nothing else
        orders = [replace(order, parts=("cards",))] if "cards" in order.parts else []
        orders += [replace(order, parts=others, selection=Selection())] if others else []
    last, files = _last_print(desk, order), dict[str, tuple[Path, str]]()
    for each in orders:
        (output,) = build([desk.folder], each, lambda warnings: None)
        names = [name for name in output.files if Path(name).name != manifest.NAME]
        files |= {name: (output.folder / name, output.details.get(name, "")) for name in names}
        job.notes += [note for note in output.notes if note not in job.notes]
        job.folder = output.folder
        if note.NAME in output.files:
            job.instructions = whole(output.files[note.NAME]).decode()
    if "cards" in order.parts and not (order.selection.proof or order.draft):
        _record(desk, order, last)
    job.files = dict(sorted(files.items(), key=lambda pair: not pair[0].startswith(("cards", "backs"))))


def _record(desk: Desk, order: Order, last: Manifest | None) -> None:
    cards = by_manifest_id(_checked(desk, order))
    printed = {id(each) for each in selected(cards, order.selection)}
    now = entries({name: each for name, each in cards.items() if id(each) in printed})
    record = Manifest({**(last.cards if last else {}), **now} if order.selection.only else entries(cards), ())
    write_files([(_folder(desk, order) / _PRINTED, record.encoded())])


def _checked(desk: Desk, order: Order) -> Checked:
    return desk.live.checked() if order.choices == desk.live.choices else desk.live.check(None, order.choices)


def _order(desk: Desk, wish: Wish) -> Order:
    order = wish.order
    if not _folder(desk, order).resolve().is_relative_to(order.out.parent.resolve()):
        raise CallError(
            f"{shown_path(_folder(desk, order))} leads out of the studio's folder: remove that link"
        )
    since = (_last_print(desk, order) or Manifest({}, ())) if wish.changed_only else None
    return replace(order, selection=replace(order.selection, since=since))


def _folder(desk: Desk, order: Order) -> Path:
    target = order.choices.target
    return order.out / desk.folder.name / ("" if target == HOME else target)


def _last_print(desk: Desk, order: Order) -> Manifest | None:
    """The studio's own record, unless `build` has printed since."""
    paths: Sequence[Path] = [_folder(desk, order) / name for name in (_PRINTED, manifest.NAME)]
    with suppress(ValueError, OSError, CallError):
        return read_manifest(max(filter(Path.is_file, paths), key=lambda path: path.stat().st_mtime_ns))
    return None


def _blamed(problem: Problem) -> dict[str, Any]:
    return problem_data(problem) | {"card": problem.card}
