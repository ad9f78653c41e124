"""Which of a deck's cards a build prints."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import chain, zip_longest
from pathlib import Path

from foxprint.checking.checked import Checked
from foxprint.model import limits
from foxprint.model.deck import Card
from foxprint.model.problem import CallError, shown_path
from foxprint.model.units import Size
from foxprint.model.wording import shortened, suggest
from foxprint.outputs.manifest import Entry, Manifest
from foxprint.typeset.cards import TypesetCard


@dataclass(frozen=True)
class Selection:
    only: tuple[str, ...] = ()
    since: Manifest | None = None
    proof: bool = False
    sets: int = 1  # one after the other, so that the cut cards need no sorting

    @property
    def is_partial(self) -> bool:
        return bool(self.only or self.since is not None or self.proof)


def by_manifest_id(checked: Checked) -> dict[str, TypesetCard]:
    """A base's card whose id the deck has too goes by `BASE/ID`."""
    found: dict[str, TypesetCard] = {}
    for typeset in reversed(checked.cards):
        name = typeset.card.id
        while name in found:
            name = f"{typeset.card.location.file.parent.parent.name}/{name}"
        found[name] = typeset
    return dict(reversed(found.items()))


def entries(cards: Mapping[str, TypesetCard]) -> dict[str, Entry]:
    return {name: Entry(each.hash, each.card.copies) for name, each in cards.items() if each.card.copies}


def _matches(card: Card, pattern: str) -> bool:
    names = (card.id.casefold(), card.category.casefold())
    return any(name == pattern.casefold() or fnmatchcase(name, pattern.casefold()) for name in names if name)


def refuse_unmatched(patterns: Sequence[str], decks: Sequence[Checked]) -> None:
    cards = [typeset.card for checked in decks for typeset in checked.cards]
    for pattern in patterns:
        if not any(_matches(card, pattern) for card in cards):
            names = {name for card in cards for name in (card.id, card.category)}
            hint = suggest(pattern, names, "give a card's id or a category; * stands for any text")
            raise CallError(f"--only {pattern} matches no card: {hint}")


def selected(
    cards: Mapping[str, TypesetCard], selection: Selection, per_proof: Callable[[Size], int] = lambda size: 9
) -> list[TypesetCard]:
    """Each copy that is to be printed. A proof takes so many of each size."""
    wanted = []
    for name, typeset in cards.items():
        if selection.only and not any(_matches(typeset.card, pattern) for pattern in selection.only):
            continue
        earlier = selection.since.cards.get(name) if selection.since else None
        printed = earlier.copies if earlier and earlier.hash == typeset.hash else 0
        wanted += [typeset] * (typeset.card.copies - printed)
    if selection.sets > 1 and len(wanted) * selection.sets > limits.CARDS:
        raise CallError(
            f"--copies {selection.sets} gives more than {limits.CARDS:,} cards: print fewer at once"
        )
    if not selection.proof:
        return wanted * selection.sets
    return [card for size, own in by_size(wanted).items() for card in _sample(own, per_proof(size))]


def by_size(cards: Iterable[TypesetCard]) -> dict[Size, list[TypesetCard]]:
    found: dict[Size, list[TypesetCard]] = {}
    for card in cards:
        found.setdefault(card.front.size, []).append(card)
    return found


def _sample(cards: list[TypesetCard], count: int) -> list[TypesetCard]:
    """Every category in turn, and each design before any copy."""
    by_category: dict[str, list[int]] = {}
    seen: Counter[int] = Counter()
    copy_numbers = []
    for index, typeset in enumerate(cards):
        by_category.setdefault(typeset.card.category, []).append(index)
        copy_numbers.append(seen[id(typeset)])
        seen[id(typeset)] += 1
    in_turn = [index for index in chain(*zip_longest(*by_category.values())) if index is not None]
    return [cards[index] for index in sorted(sorted(in_turn, key=copy_numbers.__getitem__)[:count])]


def nothing_to_print(deck_name: str, selection: Selection) -> str:
    reason = ", since none has changed" if selection.since else ""
    return f"{deck_name}: no card to print{reason}."


def left_over(paths: Iterable[Path]) -> list[str]:
    """Notes on an earlier partial build's files, which could be taken for this one's."""
    return [f"{shown_path(path)} is from an earlier build: don't print it again." for path in paths]


def cards_to_take_out(cards: Mapping[str, TypesetCard], selection: Selection) -> list[str]:
    if selection.since is None:
        return []
    now = entries(cards)
    gone = [name for name in selection.since.cards if name not in now]
    return [f"No longer in the deck: {shortened(', '.join(gone), 400)}"] if gone else []
