"""A deck's files for printing at home."""

from collections.abc import Mapping
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path

from foxprint.checking.checked import Checked
from foxprint.model.problem import CallError, has_errors
from foxprint.model.translation import Translator
from foxprint.model.units import MM, millimetres, same_size
from foxprint.model.wording import counted
from foxprint.outputs import manifest
from foxprint.outputs.home.imposition import Printing, grid
from foxprint.outputs.home.sheets import Sheets
from foxprint.outputs.home.style import sheet_words
from foxprint.outputs.manifest import Manifest
from foxprint.outputs.order import PARTS, Order, Output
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
    "worksheets.pdf": "worksheets",
}
_SMALLEST_FOR_DOCUMENTS = millimetres(176, 250)  # B5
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
    if order.draft:
        return _draft_output(output, checked, order)
    cards = by_manifest_id(checked)
    if order.selection.is_partial:
        return _partial_output(output, checked, cards, order)
    earlier = manifest.earlier_files(output.folder)
    if set(order.parts) - {"cards"}:
        _add_documents(output, checked, order)
    if "cards" in order.parts:
        kept = [name for name in earlier if _part_of(name) not in (*order.parts, None)]
        _add_cards(output, checked, cards, order, "", [*output.files, *kept])
        output.notes += _left_over(output, "-draft")
    output.outdated = [name for name in earlier if _part_of(name) in order.parts and name not in output.files]
    return output


def _partial_output(
    output: Output, checked: Checked, cards: Mapping[str, TypesetCard], order: Order
) -> Output:
    made = {"cards"} if order.selection.proof else {"cards", "worksheets"}
    if "worksheets" in made.intersection(order.parts):
        _add_documents(output, checked, replace(order, parts=("worksheets",)))
    if "cards" in order.parts:
        _add_cards(output, checked, cards, order, "-partial", [])
        output.notes += _left_over(output, "-partial") + cards_to_take_out(cards, order.selection)
    if order.parts != PARTS and (others := [part for part in order.parts if part not in made]):
        output.notes.append(
            f"Not printed: {', '.join(others)}. Leave out --only, --changed-since and --proof for that."
        )
    return output


def _add_documents(output: Output, checked: Checked, order: Order) -> None:
    """All but the cards. Paper that suits a few cards may be too small for these."""
    given = order.printing.paper
    if given.size.width < _SMALLEST_FOR_DOCUMENTS.width or given.size.height < _SMALLEST_FOR_DOCUMENTS.height:
        order = replace(order, printing=replace(order.printing, paper=Printing().paper))
    if "rules" in order.parts or "glossary" in order.parts:
        from foxprint.outputs.leaflets import add_leaflets

        add_leaflets(output, checked, order)
    if "worksheets" in order.parts:
        from foxprint.outputs.worksheets import add_worksheets

        add_worksheets(output, checked, order)
    if "components" in order.parts:
        from foxprint.outputs.components.output import add_components

        add_components(output, checked, order)
    if output.files and order.printing.paper != given:
        output.notes.append(
            f"{checked.deck.name}: {given.name} is too small for {', '.join(output.files)}, so print "
            f"{'it' if len(output.files) == 1 else 'these'} on {order.printing.paper.name}. For other paper, "
            "build that --part with its own --paper."
        )


def _draft_output(output: Output, checked: Checked, order: Order) -> Output:
    from foxprint.outputs.home.draft import draft_notes, drafted

    draft = drafted(checked)
    _add_cards(output, checked, by_manifest_id(checked._replace(cards=draft.cards)), order, "-draft", [])
    output.notes += _left_over(output, "-draft") + draft_notes(draft, checked)
    output.is_faulty = has_errors(checked.problems)
    return output


def _left_over(output: Output, suffix: str) -> list[str]:
    names = (f"{side}{suffix}.pdf" for side in ("cards", "backs"))
    return left_over(
        filter(Path.exists, (output.folder / name for name in names if name not in output.files))
    )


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
    """A draft carries no manifest, so that no later build takes its cards for printed."""
    deck, printing = checked.deck, order.printing
    copies = selected(cards, order.selection, lambda size: len(grid(size, printing).slots))
    if not copies:
        output.notes.append(nothing_to_print(deck.name, order.selection))
        return
    sheets = Sheets(copies, printing, checked.language, is_draft=order.draft)
    if any(printing.back_offset) and printing.backs != "none":
        output.notes += _offset_notes(sheets.room_around_backs(), printing, deck.name)
    fronts, backs = f"cards{suffix}.pdf", f"backs{suffix}.pdf"
    pages = {fronts: sheets.pages()} | ({backs: sheets.back_pages()} if printing.backs == "separate" else {})
    record = Manifest(entries(cards), tuple(sorted([*pages, *others]))).encoded()
    title = str(Translator(deck, checked.language).title)
    if order.draft:
        title, record = f"{sheet_words(checked.language)['draft']}: {title}", b""
    duplex = _DUPLEX.get(printing.backs, "Simplex")
    for name, each in pages.items():
        tracked = order.tracked(each, f"{deck.name}/{name}", sheets.count * (1 + (printing.backs in _DUPLEX)))
        output.files[name] = write_pdf(
            tracked, title, language=checked.language, manifest=record, duplex=duplex
        )
        noun = "card" if name == fronts else "back"
        what = ", ".join(f"{counted(len(own), noun)} of {size}" for size, own in sheets.by_size.items())
        output.details[name] = f"{what} on {counted(sheets.count, 'sheet')}"
    if not suffix:
        output.files[manifest.NAME] = record
    if order.choices.size and (kept := _sizes_kept(checked, copies)):
        output.notes.append(
            f"{deck.name}: --size leaves the cards of {kept} at the size that their file gives."
        )
    if order.choices.ink_saver and not checked.typesetter.saves_ink:
        output.notes.append(
            f"{deck.name}: its layouts have no `ink_saver` version, so the cards are in full colour."
        )
    if (sets := order.selection.sets) > 1:
        output.notes.append(
            f"{fronts} holds {sets} sets, one after the other. Print other files as often as you need them."
        )
    output.notes.append(_how_to_print(printing))


def _sizes_kept(checked: Checked, cards: list[TypesetCard]) -> str:
    sizes = dict.fromkeys(each.card.size for each in cards)
    return " and ".join(str(size) for size in sizes if size and not same_size(size, checked.deck.size))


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
    paper, sides = printing.paper.name, _HOW_TO_PRINT[printing.backs]
    return f"Print the cards on {paper} at actual size (100 %, not “fit to page”), {sides}."
