"""A deck's files for a shop. Raises a ContentError if any fails its preflight."""

from collections import Counter
from collections.abc import Mapping, Sequence

from foxprint.checking.check import Choices
from foxprint.checking.checked import Checked
from foxprint.model.preset import ImageFiles, PdfFiles, Preset, TabletopFiles
from foxprint.model.problem import CallError, Problem, shown_path
from foxprint.model.wording import shortened
from foxprint.outputs import manifest
from foxprint.outputs.manifest import Manifest
from foxprint.outputs.order import Order, Output
from foxprint.outputs.selection import (
    Selection,
    by_manifest_id,
    cards_to_take_out,
    entries,
    left_over,
    nothing_to_print,
    selected,
)
from foxprint.outputs.shops import note
from foxprint.outputs.shops.dividing import by_page_size, in_decks
from foxprint.outputs.shops.images import add_images
from foxprint.outputs.shops.job import Item, Job
from foxprint.outputs.shops.pages import Designs
from foxprint.outputs.shops.pdfs import add_pdfs, pages_by_file
from foxprint.outputs.shops.tabletop import add_tabletop
from foxprint.pdf.pdfx import as_pdfx
from foxprint.pdf.separation import Separation
from foxprint.source.presets import find_preset, read_preset
from foxprint.typeset.cards import TypesetCard


def shop_output(checked: Checked, order: Order) -> Output:
    """Chosen cards get a folder of their own, so that they can't be taken for the whole deck."""
    preset, selection = _preset(order), order.selection
    folder = order.out / checked.deck.name / preset.key
    output = Output(folder / "partial" if selection.is_partial else folder)
    cards = by_manifest_id(checked)
    offered = {name: card for name, card in cards.items() if preset.offers(card.front.size)}
    chosen = selected(cards, selection)
    left_out = [card for card in chosen if not preset.offers(card.front.size)]
    job = Job(checked, order, preset, _items(cards, chosen, preset), output)
    earlier = manifest.earlier_files(output.folder)
    if job.items:
        _add_files(job, Manifest(entries(offered), ()), left_out)
    elif left_out:
        size, file = left_out[0].front.size, shown_path(left_out[0].card.location.file)
        raise CallError(
            f"{size} at {preset.name}: foxprint's preset has no such size, and there is no other card "
            f"to print. Print these at home, or take `size` out of {file}"
        )
    else:
        output.notes.append(nothing_to_print(checked.deck.name, selection))
        if selection.is_partial and earlier:
            output.notes += left_over([output.folder])
    output.notes += cards_to_take_out(cards, selection)
    if not job.items and (selection.is_partial or not earlier):
        return output
    output.outdated = sorted(set(earlier) - {*output.files, manifest.NAME})
    output.files[manifest.NAME] = Manifest(
        entries(offered), tuple(sorted(output.files)), checked.language
    ).encoded()
    output.notes += _strays(output)
    return output


def _strays(output: Output) -> list[str]:
    """Pictures that aren't ours stay, but whoever uploads the whole folder would get them printed."""
    ours = {*output.files, *output.outdated}
    paths = (path for side in ("fronts", "backs") for path in output.folder.glob(f"{side}*/*.png"))
    found = (path.relative_to(output.folder).as_posix() for path in paths)
    strays = shortened(", ".join(sorted(name for name in found if name not in ours)), 200)
    folder = shown_path(output.folder)
    return [f"Not part of this build, so don't upload them from {folder}: {strays}"] if strays else []


def preflight_problems(checked: Checked, choices: Choices) -> list[Problem]:
    """Those that a build would meet in the cards' content, from a PDF of each design."""
    order, cards = Order(choices=choices), by_manifest_id(checked)
    preset = _preset(order)
    whole = Job(
        checked, order, preset, _items(cards, selected(cards, Selection()), preset), Output(order.out)
    )
    return [problem for job in by_page_size(whole) for problem in _design_problems(job)]


def _design_problems(job: Job) -> list[Problem]:
    designs = Designs()
    for side in (side for item in job.items for side in item.sides):
        designs.number(side)
    files, sides = job.preset.files, designs.sides
    if isinstance(files, PdfFiles):
        return job.preflight("the cards", as_pdfx(job.pdf(sides, Separation(files).inks), files), sides)
    return job.preflight("the cards", job.pdf(sides), sides)


def _preset(order: Order) -> Preset:
    preset = read_preset(find_preset(order.choices.target))
    if order.atlases_url and not isinstance(preset.files, TabletopFiles):
        raise CallError("--sheets-url is for Tabletop Simulator: add --for tts, or leave it out")
    if order.deck_size and isinstance(preset.files, TabletopFiles):
        raise CallError(f"{preset.name} takes any number of cards: leave out --deck-size")
    return preset


def _items(cards: Mapping[str, TypesetCard], chosen: Sequence[TypesetCard], preset: Preset) -> list[Item]:
    copies = Counter(map(id, chosen))
    items = (Item(number, card, copies[id(card)]) for number, card in enumerate(cards.values(), 1))
    return [item for item in items if item.copies and preset.offers(item.card.front.size)]


def _add_files(whole: Job, record: Manifest, left_out: Sequence[TypesetCard]) -> None:
    files, output = whole.preset.files, whole.output
    jobs = [deck for job in by_page_size(whole) for deck in in_decks(job, whole.order.deck_size)]
    parts: list[note.Part]
    if isinstance(files, PdfFiles):
        names = tuple(sorted([*(name for job in jobs for name in pages_by_file(job, files)), note.NAME]))
        embedded = record._replace(files=names).encoded()
        parts = [([job], add_pdfs(job, files, embedded)) for job in jobs]
    elif isinstance(files, ImageFiles):
        parts = [([job], add_images(job, files)) for job in jobs]
    else:
        parts = [(jobs, add_tabletop(jobs, files))]
    warnings = note.warnings_of(jobs, left_out)
    output.files[note.NAME] = note.note(parts, warnings)
    output.details[note.NAME] = note.summary(jobs)
    output.notes.append("All files passed preflight.")
    output.notes += warnings
    if whole.order.choices.ink_saver:
        output.notes.append(
            "--ink-saver is meant for home printers; without it the cards are in full colour."
        )
