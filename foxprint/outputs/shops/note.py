"""The note in a shop's folder: what to order, and which file goes where."""

import textwrap
from collections.abc import Iterator, Sequence

from foxprint.model.preset import PdfFiles
from foxprint.model.units import MM, same_size, size_name
from foxprint.model.wording import counted
from foxprint.outputs.selection import by_size
from foxprint.outputs.shops.job import Job
from foxprint.outputs.shops.words import say
from foxprint.typeset.cards import TypesetCard

NAME = "README.txt"
_WIDTH = 78
Part = tuple[Sequence[Job], Sequence[str]]  # what is ordered at once, and the steps that do it


def note(parts: Sequence[Part], warnings: Sequence[str]) -> bytes:
    jobs = [job for each, _ in parts for job in each]
    paragraphs = [say("heading", title=jobs[0].title, shop=jobs[0].preset.name)]
    for number, (each, steps) in enumerate(parts, 1):
        heading = [say("order", number=number, of=len(parts))] * (len(parts) > 1)
        paragraphs.append("\n".join([*heading, *(fact for job in each for fact in _facts(job))]))
        paragraphs.append("\n".join(_wrapped(step, "- ") for step in steps))
    partial = [say("partial")] * jobs[0].order.selection.is_partial
    paragraphs += map(_wrapped, [*partial, *warnings, " ".join(_cautions(jobs))])
    return ("\n\n".join(filter(None, paragraphs)) + "\n").encode()


def _facts(job: Job) -> Iterator[str]:
    product, bleed = job.preset.product(job.size), job.preset.bleed
    if product.name:
        yield say("product", name=product.name)
    yield say(
        "size",
        size=say("with_bleed", size=product.size, bleed=f"{bleed / MM:.4g}") if bleed else product.size,
    )
    count = f"{job.copies:,}"
    if job.copies > len(job.items):
        count = say(
            "designs" if len(job.items) > 1 else "one_design", count=count, designs=f"{len(job.items):,}"
        )
    if job.blanks:
        count = say("filled_up", total=f"{job.copies + job.blanks:,}", count=count, blanks=f"{job.blanks:,}")
    yield say("cards", count=count)


def warnings_of(jobs: Sequence[Job], left_out: Sequence[TypesetCard]) -> list[str]:
    """What both the note and the build's summary say, since it may cost an order."""
    shop = jobs[0].preset.name
    found = [*_size_change(jobs[0]), *(each for job in jobs for each in _deck_count(job))]
    for size, cards in by_size(left_out).items():
        files = ", ".join(dict.fromkeys(each.card.location.file.name for each in cards))
        found.append(say("left_out", cards=counted(len(cards), "card"), size=size, files=files, shop=shop))
    return list(dict.fromkeys(found))


def _size_change(job: Job) -> Iterator[str]:
    preset, own, size = job.preset, job.checked.deck.size, job.checked.typesetter.stage.size
    if job.order.choices.size or same_size(own, size):
        return
    if same_size(own, preset.product(own).size):
        yield say("size_on_request", size=size, shop=preset.name, own=own, name=size_name(own))
        return
    others = [
        size_name(each.size.held_like(own)) for each in preset.products if not same_size(each.size, size)
    ]
    choice = [say("choose_size", sizes=", ".join(others))] * bool(others)
    yield " ".join([say("other_size", own=own, shop=preset.name, size=size), *choice])


def _deck_count(job: Job) -> Iterator[str]:
    known, count = job.preset.deck_sizes, job.copies + job.blanks
    if not known or count in known:
        return
    listed = " or ".join(map(str, known))
    if job.order.deck_size:
        yield say("unknown_deck", shop=job.preset.name, count=count, known=listed)
    else:
        best = min(known, key=lambda size: (-(-count // size), size))  # the fewest orders
        yield say("whole_decks", shop=job.preset.name, known=listed, count=f"{count:,}", best=best)


def summary(jobs: Sequence[Job]) -> str:
    counts = dict.fromkeys((job.size for job in jobs), 0)
    for job in jobs:
        counts[job.size] += job.copies
    cards = ", ".join(f"{counted(count, 'card')} of {size}" for size, count in counts.items())
    if deck_size := jobs[0].order.deck_size:
        blanks = sum(job.blanks for job in jobs)
        cards += (
            f" and {counted(blanks, 'white one')}" * bool(blanks)
            + f" in {counted(len(jobs), 'deck')} of {deck_size}"
        )
    return f"{cards} for {jobs[0].preset.name}, and how to use the files"


def _cautions(jobs: Sequence[Job]) -> Iterator[str]:
    preset = jobs[0].preset
    if preset.source and preset.products:
        yield say("source", source=preset.source)
    if preset.second_hand:
        yield say("second_hand")
    for product in dict.fromkeys(preset.product(job.size) for job in jobs):
        if product.second_hand and not preset.second_hand:
            yield say("second_hand_size", size=product.size)
    if isinstance(preset.files, PdfFiles):
        yield say("checked", standard=preset.files.standard)
    if preset.products or preset.bleed or preset.second_hand:
        yield say("preview")


def _wrapped(text: str, bullet: str = "") -> str:
    return textwrap.fill(
        text,
        _WIDTH,
        initial_indent=bullet,
        subsequent_indent=" " * len(bullet),
        break_long_words=False,
        break_on_hyphens=False,
    )
