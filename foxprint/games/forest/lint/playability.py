"""Faults in deck.yaml that make a forest deck unplayable. They are lint errors, and stop a build."""

from collections.abc import Iterator

from foxprint.games.forest.lint.rule_examples import table, variant
from foxprint.games.forest.setup import Setup, setup_of
from foxprint.games.setting_faults import fault, unreadable
from foxprint.model.contracts.rule import Finding, rule
from foxprint.model.deck import Deck
from foxprint.model.document import KeyPath
from foxprint.model.problem import Related
from foxprint.model.wording import counted

HAND: KeyPath = ("rules", "hand")
SCORING: KeyPath = ("rules", "scoring")


def span(counts: range) -> str:
    return f"{counts.start}–{counts.stop - 1} tricks" if len(counts) > 1 else counted(counts.start, "trick")


def tricks_of(row: int) -> KeyPath:
    return (*SCORING, row, "tricks")


def _sweep(setup: Setup) -> Iterator[tuple[int, range, int | None, int]]:
    """Each row in reach, low to high, with the row that reaches furthest before it and where that stops."""
    cut = [range(row.tricks.start, min(row.tricks.stop, setup.hand + 1)) for row in setup.scoring]
    furthest, covered = None, 0
    for index in sorted(
        (index for index in range(len(cut)) if cut[index]), key=lambda index: cut[index].start
    ):
        yield index, cut[index], furthest, covered
        if cut[index].stop > covered:
            furthest, covered = index, cut[index].stop


def gaps(setup: Setup) -> Iterator[tuple[range, int]]:
    """The trick counts without a row, each with a row beside them."""
    last, end = 0, 0
    for index, counts, before, covered in _sweep(setup):
        if counts.start > covered:
            yield range(covered, counts.start), index if before is None else before
        if counts.stop > end:
            last, end = index, counts.stop
    if end <= setup.hand:
        yield range(end, setup.hand + 1), last


@rule(
    "scoring-gap",
    "error",
    "A player can end a round with any number of tricks from none to a whole hand. "
    "Where the table has no row for that number, nobody knows what they score.",
    variant(table(("0-5", 1), ("7-13", 6)), table(("0-6", 1), ("7-13", 6))),
    mandatory=True,
)
def scoring_gap(deck: Deck) -> Iterator[Finding]:
    if not unreadable(deck, "rules.hand", "rules.scoring"):
        setup = setup_of(deck)
        for counts, row in gaps(setup):
            help = (
                f"add a row, or widen one: a hand of {setup.hand} needs every number from 0 to {setup.hand}"
            )
            yield fault(deck, [tricks_of(row), HAND], f"no row of the table scores {span(counts)}", help)


@rule(
    "scoring-overlap",
    "error",
    "Where two rows of the table cover the same number of tricks, the players can't tell which counts.",
    variant(table(("0-7", 1), ("7-13", 6)), table(("0-6", 1), ("7-13", 6))),
    mandatory=True,
)
def scoring_overlap(deck: Deck) -> Iterator[Finding]:
    if unreadable(deck, "rules.hand", "rules.scoring"):
        return
    for index, counts, before, covered in _sweep(setup_of(deck)):
        if before is not None and counts.start < covered:
            message = f"two rows of the table score {span(range(counts.start, min(counts.stop, covered)))}"
            earlier, later = sorted((before, index))
            found = fault(deck, [tricks_of(later), HAND], message, "narrow one of them")
            other = Related(deck.settings.at(*tricks_of(earlier)), "the other row")
            yield found._replace(related=(*found.related, other))


@rule(
    "scoring-out-of-reach",
    "error",
    "A round has as many tricks as a hand has cards. A row for more than that would print on the "
    "reference card and the rule sheet, and never count.",
    variant(table(("0-6", 1), ("7-13", 6), ("14", 9)), table(("0-6", 1), ("7-12", 6), ("13", 9))),
)
def scoring_out_of_reach(deck: Deck) -> Iterator[Finding]:
    if unreadable(deck, "rules.hand", "rules.scoring"):
        return
    setup = setup_of(deck)
    for index, (counts, _) in enumerate(setup.scoring):
        if not counts:
            message = f"`{deck.settings.value(*tricks_of(index))}` runs backwards, so this row never counts"
            yield fault(deck, [tricks_of(index)], message, f"write {counts.stop - 1}-{counts.start}")
        elif counts.start > setup.hand:
            message = (
                f"the row for {span(counts)} is out of reach: a round has {counted(setup.hand, 'trick')}"
            )
            yield fault(deck, [tricks_of(index), HAND], message, "write a table that fits `hand`")


def cards_needed(setup: Setup) -> tuple[int, str]:
    """How many, and what for."""
    if setup.ranks_with("woodcutter"):
        return (
            2 * setup.hand + 2,
            f"two hands of {setup.hand}, the decree and a card for the Woodcutter to draw",
        )
    return 2 * setup.hand + 1, f"two hands of {setup.hand} and the decree"


@rule(
    "too-few-cards",
    "error",
    "A deal takes two hands and the decree. A Woodcutter also needs a card in the pile to draw.",
    variant(table(("0-7", 1), ("8-16", 6), hand=16), table(("0-7", 1), ("8-15", 6), hand=15)),
    mandatory=True,
)
def too_few_cards(deck: Deck) -> Iterator[Finding]:
    if unreadable(deck, "rules.hand", "suits", "ranks"):
        return
    setup = setup_of(deck)
    (needed, purpose), cards = cards_needed(setup), len(setup.suits) * len(setup.ranks)
    if cards < needed:
        fitting = setup.hand - (needed - cards + 1) // 2
        help = "add a suit or ranks" + (f", or set `hand` to {fitting} or less" if fitting > 0 else "")
        message = f"{purpose} take {needed} cards, but the deck has {cards}"
        yield fault(deck, [HAND, ("suits",), ("ranks",)], message, help)


@rule(
    "no-points",
    "error",
    "If no row of the table gives points and no card is a Treasure, nobody ever reaches the target.",
    variant(
        "ranks:\n  - {rank: 7, omit: true}\n" + table(("0-6", 0), ("7-13", 0)),
        "ranks:\n  - {rank: 7, omit: true}\n" + table(("0-6", 0), ("7-13", 6)),
    ),
    mandatory=True,
)
def no_points(deck: Deck) -> Iterator[Finding]:
    if not unreadable(deck, "rules.hand", "rules.scoring", "ranks") and not can_score(setup_of(deck)):
        message = "no round can score, so the game never ends: no row gives points and there is no Treasure"
        yield fault(deck, [SCORING, ("ranks",), HAND], message, "give points for some number of tricks")


def can_score(setup: Setup) -> bool:
    in_reach = (row for row in setup.scoring if row.tricks and row.tricks.start <= setup.hand)
    return bool(setup.ranks_with("treasure")) or any(row.points for row in in_reach)


RULES = (scoring_gap, scoring_overlap, scoring_out_of_reach, too_few_cards, no_points)
