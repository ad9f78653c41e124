"""Divides a deck's cards into the orders that a shop takes: one for each size, and for each full deck."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from foxprint.model.units import Size, size_name
from foxprint.outputs.shops.job import Item, Job


def by_page_size(whole: Job) -> list[Job]:
    """The deck's own size first. Cards on their side join the upright ones where the page is the same."""
    preset = whole.preset
    usual = preset.page(whole.checked.typesetter.stage.size)
    groups: dict[Size, list[Item]] = {usual: []}
    for item in whole.items:
        groups.setdefault(preset.page(item.card.front.size), []).append(item)
    return [
        replace(whole, items=items, suffix="" if page == usual else f"-{size_name(items[0].card.front.size)}")
        for page, items in groups.items()
        if items
    ]


def in_decks(job: Job, deck_size: int) -> list[Job]:
    if not deck_size:
        return [job]
    decks = list(_dealt(job.items, deck_size))
    return [
        replace(
            job,
            items=items,
            suffix=job.suffix + f"-{number}" * (len(decks) > 1),
            blanks=deck_size - sum(item.copies for item in items),
        )
        for number, items in enumerate(decks, 1)
    ]


def _dealt(items: Sequence[Item], deck_size: int) -> Iterator[list[Item]]:
    """A card's copies may run on into the next deck."""
    deck: list[Item] = []
    room = deck_size
    for item in items:
        left = item.copies
        while left:
            deck.append(item._replace(copies=(taken := min(left, room))))
            left, room = left - taken, room - taken
            if not room:
                yield deck
                deck, room = [], deck_size
    if deck:
        yield deck
