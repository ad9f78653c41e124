"""A deck's files for printing at home."""

from collections.abc import Mapping
from fnmatch import fnmatch
from pathlib import Path

from foxprint.checking.checked import Checked
from foxprint.model.problem import CallError
from foxprint.model.translation import Translator
from foxprint.model.units import MM
from foxprint.model.wording import counted
from foxprint.outputs import manifest
from foxprint.outputs.home.imposition import Printing, grid
from foxprint.outputs.home.sheets import Sheets
from foxprint.outputs.manifest import Manifest
from foxprint.outputs.order import Order, Output
from foxprint.outputs.selection import (
    by_manifest_id,
    cards_to_take_out,
    entries,
    left_over,
    nothing_to_print,
    selected,
)
from foxprint.pdf.document import write_pdf
from foxprint.typeset.cards import TypesetCard

_PART_FILES = {
    "cards.pdf": "cards",
    "backs.pdf": "cards",
    "rules-*.pdf": "rules",
    "components.pdf": "components",
    "glossary.pdf": "glossary",
}
_PARTIAL_FILES = ("cards-partial.pdf", "backs-partial.pdf")
_ROUNDING = 0.005 * MM
_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_HOW_TO_PRINT = {
    "long-edge": "two-sided, flipped on the long edge",
    "short-edge": "two-sided, flipped on the short edge",
    "separate": "one-sided. Then put the stack back in, turned over like a book's page, and print the backs",
    "fold": "one-sided. Fold each sheet on its dashed line, glue it, then cut",
    "none": "one-sided",
}


def home_output(checked: Checked, order: Order) -> Output:
    output = Output(order.out / checked.deck.name)
    cards = by_manifest_id(checked)
    if order.selection.is_partial:
        _add_cards(output, checked, cards, order, "-partial", [])
        others = (output.folder / name for name in _PARTIAL_FILES if name not in output.files)
        output.notes += left_over(filter(Path.exists, others)) + cards_to_take_out(cards, order.selection)
        return output
    earlier = manifest.earlier_files(output.folder)
    if "rules" in order.parts or "glossary" in order.parts:
        from foxprint.outputs.leaflets import add_leaflets

        add_leaflets(output, checked, order)
    if "components" in order.parts:
        from foxprint.outputs.components.output import add_components

        add_components(output, checked, order)
    if "cards" in order.parts:
        kept = [name for name in earlier if _part_of(name) not in (*order.parts, None)]
        _add_cards(output, checked, cards, order, "", [*output.files, *kept])
    output.outdated = [name for name in earlier if _part_of(name) in order.parts and name not in output.files]
    return output


def _part_of(name: str) -> str | None:
    return next((part for pattern, part in _PART_FILES.items() if fnmatch(name, pattern)), None)


def _add_cards(
    output: Output,
    checked: Checked,
    cards: Mapping[str, TypesetCard],
    order: Order,
    suffix: str,
    others: list[str],
) -> None:
    deck, printing, size = checked.deck, order.printing, checked.typesetter.stage.size
    copies = selected(cards, order.selection, len(grid(size, printing).slots))
    if not copies:
        output.notes.append(nothing_to_print(deck.name, order.selection))
        return
    sheets = Sheets(copies, printing, checked.language)
    if any(printing.back_offset) and printing.backs != "none":
        output.notes += _offset_notes(sheets.room_around_backs(), printing, deck.name)
    fronts, backs = f"cards{suffix}.pdf", f"backs{suffix}.pdf"
    pages = {fronts: sheets.pages()} | ({backs: sheets.back_pages()} if printing.backs == "separate" else {})
    record = Manifest(entries(cards), tuple(sorted([*pages, *others]))).encoded()
    title = Translator(deck, checked.language).title
    duplex = _DUPLEX.get(printing.backs, "Simplex")
    for name, each in pages.items():
        tracked = order.tracked(each, f"{deck.name}/{name}", sheets.count * (1 + (printing.backs in _DUPLEX)))
        output.files[name] = write_pdf(
            tracked, title, language=checked.language, manifest=record, duplex=duplex
        )
        what = counted(len(copies), "card" if name == fronts else "back")
        output.details[name] = f"{what} of {size} on {counted(sheets.count, 'sheet')}"
    if not suffix:
        output.files[manifest.NAME] = record
    if order.choices.ink_saver and not checked.typesetter.saves_ink:
        output.notes.append(
            f"{deck.name}: its layouts have no `ink_saver` version, so the cards are in full colour."
        )
    if (sets := order.selection.sets) > 1:
        output.notes.append(
            f"{fronts} holds {sets} sets, one after the other. Print other files as often as you need them."
        )
    output.notes.append(_how_to_print(printing))


def _offset_notes(room: float, printing: Printing, deck_name: str) -> list[str]:
    if room < -_ROUNDING:
        raise CallError(
            f"--back-offset moves the backs of {deck_name} {-room / MM:.2f} mm off the paper: "
            "choose a smaller offset, or a larger --margin"
        )
    if room >= printing.margin - _ROUNDING:
        return []
    return [
        f"{deck_name}: --back-offset moves the backs into the margin, to {abs(room) / MM:.2f} mm from the "
        "paper's edge. If your printer doesn't reach that far, choose a larger --margin."
    ]


def _how_to_print(printing: Printing) -> str:
    paper, sides = printing.paper.title(), _HOW_TO_PRINT[printing.backs]
    return f"Print the cards on {paper} at actual size (100 %, not “fit to page”), {sides}."
