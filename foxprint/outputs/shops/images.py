"""A deck as one PNG for each side of each design."""

from collections.abc import Mapping, Sequence
from contextlib import closing

from foxprint.model.preset import ImageFiles, pixels
from foxprint.model.problem import Problem
from foxprint.model.spilling import Content, Store
from foxprint.model.wording import counted
from foxprint.outputs.shops.job import Item, Job, refuse
from foxprint.outputs.shops.pages import Designs
from foxprint.outputs.shops.preflight.images import image_faults
from foxprint.outputs.shops.words import say
from foxprint.pdf.painter import Inks
from foxprint.pdf.rendering import Rendering, rendered
from foxprint.source.files.file_names import slug


def add_images(job: Job, files: ImageFiles) -> list[str]:
    """Returns the note's steps."""
    designs, size = Designs(), pixels(job.preset.page(job.size), files.dpi)
    digits, items = max(3, len(str(len(job.checked.cards) + bool(job.blanks)))), [*job.items, *job.padding]

    def named(index: int, side: str, items: Sequence[Item]) -> dict[str, int]:
        folder = f"{side}s{job.suffix}"
        return {
            f"{folder}/{_stem(item, digits)}-{side}.png": designs.number(item.sides[index]) for item in items
        }

    fronts, backs = named(0, "front", items), named(1, "back", job.items)
    if len(shared := set(backs.values())) == 1:  # the white cards get it too, which saves sorting backs
        backs = {f"backs{job.suffix}/all-back.png": shared.pop()}
        back_step = say("shared_back", file=next(iter(backs)))
    else:
        backs |= named(1, "back", job.padding)
        back_step = say("own_backs", folder=f"backs{job.suffix}")
    wanted = {name: Rendering((page,), size, files.dpi) for name, page in (fronts | backs).items()}
    pngs = checked_pngs(job, designs, wanted)
    job.output.files.update({name: pngs[rendering] for name, rendering in wanted.items()})
    for folder, names in (("fronts", fronts), ("backs", backs)):
        job.output.details[folder + job.suffix] = (
            f"{counted(len(names), 'image')} of {size[0]} × {size[1]} pixels"
        )
    most = max(item.copies for item in items)
    steps = [say("fronts", folder=f"fronts{job.suffix}", fronts=counted(len(items), "front")), back_step]
    return steps + [say("repeated_images", most=most)] * (most > 1)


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
