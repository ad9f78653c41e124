"""A deck for Tabletop Simulator: sheets of cards, and a saved object with a pile for each category."""

from hashlib import blake2b

from foxprint.model.preset import TabletopFiles
from foxprint.model.spilling import whole
from foxprint.model.translation import Translator
from foxprint.model.wording import counted
from foxprint.outputs.shops.images import checked_pngs
from foxprint.outputs.shops.job import Item, Job, refuse
from foxprint.outputs.shops.pages import Designs
from foxprint.outputs.shops.preflight.tabletop import saved_object_faults
from foxprint.outputs.shops.tabletop_format import Pile, PiledCard, Sheet, saved_object, sheet
from foxprint.pdf.rendering import Rendering
from foxprint.source.files.file_names import slug


def add_tabletop(job: Job, limits: TabletopFiles) -> list[str]:
    """Returns the note's steps."""
    designs, output = Designs(), job.output
    piles, sheets, stems = _arranged(job, limits, designs)
    pngs = checked_pngs(job, designs, {f"{stem}.png": rendering for rendering, stem in stems.items()})
    address = job.order.sheets_url or f"file:///{(output.folder / 'sheets').resolve().as_posix().lstrip('/')}"
    urls = {}
    for rendering, stem in stems.items():
        # The game keeps a picture for as long as its address is the same, so a new look needs a new name.
        name = f"{stem}-{blake2b(whole(pngs[rendering]), digest_size=4).hexdigest()}.png"
        output.files[f"sheets/{name}"] = pngs[rendering]
        urls[rendering] = f"{address.rstrip('/')}/{name}"
    name = f"{slug(job.checked.deck.name, 'deck')}-cards.json"
    output.files[name] = saved = saved_object(job.title, piles, sheets, urls, job.size)
    hosted = {url: pngs[rendering] for rendering, url in urls.items()}
    refuse(job.problems(name, saved_object_faults(saved, hosted, limits, job.copies)))
    output.details["sheets"] = counted(len(stems), "image")
    output.details[name] = f"{counted(job.copies, 'card')} in {counted(len(piles), 'pile')}"
    return _steps(name, job.order.sheets_url, len(piles))


def _arranged(
    job: Job, limits: TabletopFiles, designs: Designs
) -> tuple[list[Pile], list[Sheet], dict[Rendering, str]]:
    """The piles, their sheets, and the start of each picture's name."""
    deck, per_sheet = job.checked.deck, limits.columns * limits.rows
    titles = job.checked.game.category_titles(deck, Translator(deck, job.checked.language))
    by_category: dict[str, list[Item]] = {}
    for item in job.items:
        by_category.setdefault(item.card.card.category, []).append(item)
    piles: list[Pile] = []
    sheets: list[Sheet] = []
    stems: dict[Rendering, str] = {}
    for category, items in by_category.items():
        piles.append(pile := Pile(str(titles.get(category) or category or job.title), []))
        for start in range(0, len(items), per_sheet):
            part = items[start : start + per_sheet]
            fronts, backs = ([designs.number(item.sides[side]) for item in part] for side in (0, 1))
            sheets.append(sheet(fronts, backs, job.size, limits))
            for slot, item in enumerate(part):
                pile.cards.extend([PiledCard(item.card.card.id, len(sheets), slot)] * item.copies)
            for rendering, side in zip(sheets[-1], ("fronts", "back"), strict=True):
                stems.setdefault(rendering, f"{len(sheets):02}-{slug(category, 'cards')}-{side}")
    return piles, sheets, stems


def _steps(saved: str, url: str, piles: int) -> list[str]:
    hosting = (
        f"Upload the pictures in sheets/ to {url}, keeping their names."
        if url
        else "Leave sheets/ where it is. Only this computer can see it: to play with others, "
        "build again with --sheets-url and the address where you will host the pictures."
    )
    return [
        hosting,
        f'Copy {saved} into the folder "Saved Objects", inside the game\'s folder "Saves".',
        f"In a game, choose Objects, then Saved Objects. You get {counted(piles, 'pile')}, face down."
        + " Drop one on another to join them." * (piles > 1),
    ]
