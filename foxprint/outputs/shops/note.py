"""The note in a shop's folder: what to order, and which file goes where."""

import textwrap
from collections.abc import Sequence

from foxprint.model.preset import PdfFiles
from foxprint.model.units import MM, same_size
from foxprint.model.wording import counted
from foxprint.outputs.shops.job import Job

NAME = "README.txt"
_WIDTH = 78


def note(job: Job, steps: Sequence[str]) -> bytes:
    preset = job.preset
    product = preset.product(job.size)
    designs = f" ({len(job.items):,} different ones)" if job.copies > len(job.items) else ""
    facts = [
        f"Product: {product.name}" if product.name else "",
        f"Size:    {product.size}"
        + f", plus {preset.bleed / MM:.4g} mm of bleed on each side" * bool(preset.bleed),
        f"Cards:   {job.copies:,}{designs}",
    ]
    is_partial = job.order.selection.is_partial
    paragraphs = [
        f"{job.title} for {preset.name}",
        "\n".join(filter(None, facts)),
        "\n".join(_wrapped(step, "- ") for step in steps),
        _wrapped("These are only the chosen cards, not the whole deck." * is_partial),
        _wrapped(size_change(job)),
        _wrapped(" ".join(_cautions(job))),
    ]
    return ("\n\n".join(filter(None, paragraphs)) + "\n").encode()


def size_change(job: Job) -> str:
    own = job.checked.deck.size
    if job.order.choices.size or same_size(own, job.size):
        return ""
    others = " Choose another with --size." * (len(job.preset.products) > 1)
    return f"{job.preset.name} makes no cards of {own}, so these are laid out for {job.size}.{others}"


def summary(job: Job) -> str:
    return f"{counted(job.copies, 'card')} of {job.size} for {job.preset.name}, and how to use the files"


def _cautions(job: Job) -> list[str]:
    preset = job.preset
    cautions = [f"Source of the figures: {preset.source}"] if preset.source and preset.products else []
    if preset.second_hand:
        cautions.append("These figures are second-hand, not the shop's own.")
    if isinstance(preset.files, PdfFiles):
        cautions.append(f"The files are structurally checked for {preset.files.standard}, not certified.")
    if preset.products or preset.bleed or preset.second_hand:
        cautions.append("Look at every card in the shop's own preview before you order.")
    return cautions


def _wrapped(text: str, bullet: str = "") -> str:
    return textwrap.fill(
        text,
        _WIDTH,
        initial_indent=bullet,
        subsequent_indent=" " * len(bullet),
        break_long_words=False,
        break_on_hyphens=False,
    )
