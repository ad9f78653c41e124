"""A deck's files for a shop. Raises a ContentError if any fails its preflight."""

from collections import Counter
from collections.abc import Mapping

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
    job = Job(checked, order, preset, _items(cards, selection), output)
    earlier = manifest.earlier_files(output.folder)
    if job.items:
        _add_files(job, Manifest(entries(cards), ()))
    else:
        output.notes.append(nothing_to_print(checked.deck.name, selection))
        if selection.is_partial and earlier:
            output.notes += left_over([output.folder])
    output.notes += cards_to_take_out(cards, selection)
    if not job.items and (selection.is_partial or not earlier):
        return output
    output.outdated = sorted(set(earlier) - {*output.files, manifest.NAME})
    output.files[manifest.NAME] = Manifest(
        entries(cards), tuple(sorted(output.files)), checked.language
    ).encoded()
    output.notes += _strays(output)
    return output


def _strays(output: Output) -> list[str]:
    """Pictures that aren't ours stay, but whoever uploads the whole folder would get them printed."""
    ours = {*output.files, *output.outdated}
    found = (
        f"{folder}/{path.name}"
        for folder in ("fronts", "backs")
        for path in (output.folder / folder).glob("*.png")
    )
    strays = shortened(", ".join(sorted(name for name in found if name not in ours)), 200)
    folder = shown_path(output.folder)
    return [f"Not part of this build, so don't upload them from {folder}: {strays}"] if strays else []


def preflight_problems(checked: Checked, choices: Choices) -> list[Problem]:
    """Those that a build would meet in the cards' content, from a PDF of each design."""
    order, designs = Order(choices=choices), Designs()
    job = Job(checked, order, _preset(order), _items(by_manifest_id(checked), Selection()), Output(order.out))
    for side in (side for item in job.items for side in item.sides):
        designs.number(side)
    if not (sides := designs.sides):
        return []
    files = job.preset.files
    if isinstance(files, PdfFiles):
        return job.preflight("the cards", as_pdfx(job.pdf(sides, Separation(files).inks), files), sides)
    return job.preflight("the cards", job.pdf(sides), sides)


def _preset(order: Order) -> Preset:
    preset = read_preset(find_preset(order.choices.target))
    if order.sheets_url and not isinstance(preset.files, TabletopFiles):
        raise CallError("--sheets-url is for Tabletop Simulator: add --for tts, or leave it out")
    return preset


def _items(cards: Mapping[str, TypesetCard], selection: Selection) -> list[Item]:
    copies = Counter(map(id, selected(cards, selection)))
    items = (Item(number, card, copies[id(card)]) for number, card in enumerate(cards.values(), 1))
    return [item for item in items if item.copies]


def _add_files(job: Job, record: Manifest) -> None:
    files, output = job.preset.files, job.output
    if isinstance(files, PdfFiles):
        names = tuple(sorted([*pages_by_file(job, files), note.NAME]))
        steps = add_pdfs(job, files, record._replace(files=names).encoded())
    else:
        steps = add_images(job, files) if isinstance(files, ImageFiles) else add_tabletop(job, files)
    output.files[note.NAME] = note.note(job, steps)
    output.details[note.NAME] = note.summary(job)
    if change := note.size_change(job):
        output.notes.append(change)
    if job.order.choices.ink_saver:
        output.notes.append(
            "--ink-saver is meant for home printers; without it the cards are in full colour."
        )
    output.notes.append("All files passed preflight.")
