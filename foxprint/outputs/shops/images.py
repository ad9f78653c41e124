"""A deck as one PNG for each side of each design."""

from collections.abc import Mapping
from contextlib import closing

from foxprint.model.preset import ImageFiles, pixels
from foxprint.model.problem import Problem
from foxprint.model.spilling import Content, Store
from foxprint.model.wording import counted
from foxprint.outputs.shops.job import Item, Job, refuse
from foxprint.outputs.shops.pages import Designs
from foxprint.outputs.shops.preflight.images import image_faults
from foxprint.pdf.painter import Inks
from foxprint.pdf.rendering import Rendering, rendered
from foxprint.source.files.file_names import slug

_SHARED_BACK = "backs/all-back.png"


def add_images(job: Job, files: ImageFiles) -> list[str]:
    """Returns the note's steps."""
    designs, size = Designs(), pixels(job.preset.page(job.size), files.dpi)
    digits = max(3, len(str(len(job.checked.cards))))
    fronts, backs = (
        {f"{side}s/{_stem(item, digits)}-{side}.png": designs.number(item.sides[index]) for item in job.items}
        for index, side in enumerate(("front", "back"))
    )
    if len(shared := set(backs.values())) == 1:
        backs = {_SHARED_BACK: shared.pop()}
    wanted = {name: Rendering((page,), size, files.dpi) for name, page in (fronts | backs).items()}
    pngs = checked_pngs(job, designs, wanted)
    job.output.files.update({name: pngs[rendering] for name, rendering in wanted.items()})
    for folder, names in (("fronts", fronts), ("backs", backs)):
        job.output.details[folder] = f"{counted(len(names), 'image')} of {size[0]} × {size[1]} pixels"
    return _steps(job, shares_back=_SHARED_BACK in backs)


def checked_pngs(job: Job, designs: Designs, wanted: Mapping[str, Rendering]) -> dict[Rendering, Content]:
    """Pixels don't say how large type is, so preflight also reads the PDF that they are made from."""
    pdf = job.pdf(designs.sides, Inks(dpi=max(rendering.dpi for rendering in wanted.values())))
    refuse(job.preflight("the cards", pdf, designs.sides))
    names = {rendering: name for name, rendering in wanted.items()}
    pngs: dict[Rendering, Content] = {}
    problems: list[Problem] = []
    store = Store()
    with closing(rendered(pdf, list(names))) as results:
        tracked = job.order.tracked(results, job.label("images"), len(names))
        for content, (rendering, name) in zip(tracked, names.items(), strict=True):
            pngs[rendering] = store.kept(content)
            problems += job.problems(name, image_faults(content, rendering.size, rendering.dpi))
    refuse(problems)
    return pngs


def _stem(item: Item, digits: int) -> str:
    """The number keeps the deck's order, and parts two ids that give the same slug."""
    copies = f"x{item.copies}" if item.copies > 1 else ""
    return f"{item.number:0{digits}}-{slug(item.card.card.id, 'card')}{copies and '.'}{copies}"


def _steps(job: Job, *, shares_back: bool) -> list[str]:
    backs = (
        f"{_SHARED_BACK} is the back of all cards."
        if shares_back
        else "backs/ holds each card's back under the same number: sorted by name, the two folders match."
    )
    steps = [f"fronts/ holds {counted(len(job.items), 'front')}, numbered in the deck's order.", backs]
    if job.copies > len(job.items):
        most = max(item.copies for item in job.items)
        steps.append(
            f"Each design is there once. Where a name has .x{most} in it, use it {most} times, and so on."
        )
    return steps
