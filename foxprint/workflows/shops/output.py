"""A deck's files for a shop. Raises a ContentError if any fails its preflight."""

from collections import Counter
from collections.abc import Mapping

from foxprint.model.preset import ImageFiles, PdfFiles, Preset, TabletopFiles
from foxprint.model.problem import CallError
from foxprint.press import manifest
from foxprint.press.manifest import Manifest
from foxprint.source.presets import find_preset, read_preset
from foxprint.typeset.cards import TypesetCard
from foxprint.workflows.check import Checked
from foxprint.workflows.order import Order, Output
from foxprint.workflows.selection import Selection, by_manifest_id, entries, selected
from foxprint.workflows.shops import note
from foxprint.workflows.shops.images import add_images
from foxprint.workflows.shops.job import Item, Job
from foxprint.workflows.shops.pdfs import add_pdfs, pages_by_file
from foxprint.workflows.shops.tabletop import add_tabletop

_PROOF_CARDS = 9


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
        reason = ", since none has changed" if selection.since else ""
        output.notes.append(f"{checked.deck.name}: no card to print{reason}.")
        if selection.is_partial or not earlier:
            return output
    output.outdated = sorted(set(earlier) - {*output.files, manifest.NAME})
    output.files[manifest.NAME] = Manifest(entries(cards), tuple(sorted(output.files))).encoded()
    return output


def _preset(order: Order) -> Preset:
    preset = read_preset(find_preset(order.choices.target))
    if order.sheets_url and not isinstance(preset.files, TabletopFiles):
        raise CallError("--sheets-url is for Tabletop Simulator: add --for tts, or leave it out")
    return preset


def _items(cards: Mapping[str, TypesetCard], selection: Selection) -> list[Item]:
    copies = Counter(map(id, selected(cards, selection, _PROOF_CARDS)))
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
