"""A deck for Tabletop Simulator: atlases of cards, and a saved object with a pile for each category."""

from collections.abc import Sequence
from hashlib import blake2b

from foxprint.model.preset import TabletopFiles
from foxprint.model.spilling import Content, whole
from foxprint.model.translation import Translator
from foxprint.model.wording import counted, shortened
from foxprint.outputs.shops.images import checked_pngs
from foxprint.outputs.shops.job import Item, Job, refuse
from foxprint.outputs.shops.pages import Designs
from foxprint.outputs.shops.preflight.tabletop import saved_object_faults
from foxprint.outputs.shops.tabletop_format import Atlas, Hosted, Pile, PiledCard, atlas, saved_object
from foxprint.outputs.shops.words import say
from foxprint.pdf.rendering import Rendering
from foxprint.source.files.file_names import slug

_FOLDER = "sheets"
_LONGEST_NAME = 60


def add_tabletop(jobs: Sequence[Job], limits: TabletopFiles) -> list[str]:
    """One saved object for the jobs of all sizes. Returns the note's steps."""
    first, output = jobs[0], jobs[0].output
    piles: list[Pile] = []
    hosted: list[Hosted] = []
    pictures: dict[str, Content] = {}
    for job in jobs:
        designs = Designs()
        own, atlases, stems = _arranged(job, limits, designs, len(hosted))
        pngs = checked_pngs(job, designs, {f"{stem}.png": rendering for rendering, stem in stems.items()})
        urls = {rendering: _add_picture(job, stem, pngs[rendering]) for rendering, stem in stems.items()}
        piles += own
        hosted += [Hosted(each, urls[each.fronts], urls[each.backs]) for each in atlases]
        pictures |= {url: pngs[rendering] for rendering, url in urls.items()}
    name, copies = f"{slug(first.checked.deck.name, 'deck')}-cards.json", sum(job.copies for job in jobs)
    output.files[name] = saved = saved_object(first.title, piles, hosted, first.checked.typesetter.stage.size)
    refuse(first.problems(name, saved_object_faults(saved, pictures, limits, copies)))
    output.details[_FOLDER] = counted(len(pictures), "image")
    output.details[name] = f"{counted(copies, 'card')} in {counted(len(piles), 'pile')}"
    url, spawning = first.order.atlases_url, say("spawn", piles=counted(len(piles), "pile"))
    return [
        say("hosted", url=url) if url else say("local"),
        say("install", file=name),
        f"{spawning} {say('join')}" if len(piles) > len(jobs) else spawning,
    ]


def _add_picture(job: Job, stem: str, png: Content) -> str:
    """Returns its address. The game keeps a picture while that is the same, so a new look gets a new name."""
    name, folder = f"{stem}-{blake2b(whole(png), digest_size=4).hexdigest()}.png", job.output.folder / _FOLDER
    job.output.files[f"{_FOLDER}/{name}"] = png
    address = job.order.atlases_url or f"file:///{folder.resolve().as_posix().lstrip('/')}"
    return f"{address.rstrip('/')}/{name}"


def _arranged(
    job: Job, limits: TabletopFiles, designs: Designs, earlier: int
) -> tuple[list[Pile], list[Atlas], dict[Rendering, str]]:
    """The piles, their atlases, and the start of each picture's name. So many atlases come `earlier`."""
    deck, game, per_atlas = job.checked.deck, job.checked.game, limits.columns * limits.rows
    translate = Translator(deck, job.checked.language)
    titles = game.category_titles(deck, translate)
    printables = game.printables(deck, [item.card.card for item in job.items], translate)
    names = {id(each.card): _legible(game.card_name(each)) or each.card.id for each in printables}
    by_category: dict[str, list[Item]] = {}
    for item in job.items:
        by_category.setdefault(item.card.card.category, []).append(item)
    piles: list[Pile] = []
    atlases: list[Atlas] = []
    stems: dict[Rendering, str] = {}
    for category, items in by_category.items():
        piles.append(pile := Pile(str(titles.get(category) or category or job.title), job.size, []))
        for start in range(0, len(items), per_atlas):
            part = items[start : start + per_atlas]
            fronts, backs = ([designs.number(item.sides[side]) for item in part] for side in (0, 1))
            atlases.append(atlas(fronts, backs, job.size, limits))
            number = earlier + len(atlases)
            for slot, item in enumerate(part):
                card = item.card.card
                pile.cards.extend([PiledCard(names[id(card)], card.id, number, slot)] * item.copies)
            for rendering, side in zip(atlases[-1], ("fronts", "back"), strict=True):
                stems.setdefault(rendering, f"{number:02}-{slug(category, 'cards')}-{side}")
    return piles, atlases, stems


def _legible(name: str) -> str:
    return shortened(" ".join(name.replace("\xad", "").split()), _LONGEST_NAME)
