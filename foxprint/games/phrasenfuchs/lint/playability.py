"""Faults in deck.yaml that make a phrase deck unplayable. They are lint errors, and stop a build."""

from collections.abc import Iterator

from foxprint.games.phrasenfuchs.categories import PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.lint.rule_examples import with_rules
from foxprint.games.phrasenfuchs.setup import setup_of
from foxprint.games.setting_faults import fault, unreadable
from foxprint.model.contracts.rule import Finding, rule
from foxprint.model.deck import Deck
from foxprint.model.document import KeyPath
from foxprint.model.units import number_range
from foxprint.model.wording import counted

CHIPS: KeyPath = ("rules", "chips")
PLAYERS: KeyPath = ("rules", "players")
TRACK: KeyPath = ("rules", "track")
SPACES: KeyPath = ("rules", "spaces")
FEWEST_PLAYERS = 2  # a Question Fox and a guesser


@rule(
    "chip-count",
    "error",
    "Each of a card's three tasks wins one chip. With fewer chips a right answer goes unpaid; "
    "with more, the rule sheet no longer tells the truth.",
    with_rules("chips: [1, 2]", "chips: [1, 2, 3]"),
    mandatory=True,
)
def chip_count(deck: Deck) -> Iterator[Finding]:
    chips = len(deck.settings.value(*CHIPS))
    if chips != PHRASES_PER_CARD and not unreadable(deck, "rules.chips"):
        message = (
            f"a card has {PHRASES_PER_CARD} tasks and needs a chip for each, found {counted(chips, 'chip')}"
        )
        yield fault(deck, [CHIPS], message, "give three values, like [1, 1, 2]")


@rule(
    "player-count",
    "error",
    "The game needs a Question Fox and at least one guesser, and the rule sheet prints the range as given.",
    with_rules("players: 1-6", "players: 3-6"),
    mandatory=True,
)
def player_count(deck: Deck) -> Iterator[Finding]:
    if unreadable(deck, "rules.players"):
        return
    stated = deck.settings.value(*PLAYERS)
    if not (counts := number_range(str(stated))):
        yield fault(deck, [PLAYERS], f"`{stated}` runs backwards", f"write {counts.stop - 1}-{counts.start}")
    elif counts.start < FEWEST_PLAYERS:
        message = f"{counted(counts.start, 'player')} can't play: it takes a Question Fox and a guesser"
        yield fault(deck, [PLAYERS], message, f"start at {FEWEST_PLAYERS} or more, like 3-8")


@rule(
    "too-few-figures",
    "error",
    "Every player moves a figure of their own along the track.",
    with_rules("players: 3-10", "players: 3-10\n  figures: 10"),
)
def too_few_figures(deck: Deck) -> Iterator[Finding]:
    counts, figures = (
        number_range(str(deck.settings.value(*PLAYERS))),
        deck.settings.value("rules", "figures"),
    )
    if counts and counts[-1] > figures and not unreadable(deck, "rules.players", "rules.figures"):
        message = f"up to {counts[-1]} can play, but the box has {counted(figures, 'figure')}"
        help = f"set `figures` to {counts[-1]}, or lower `players`"
        yield fault(deck, [("rules", "figures"), PLAYERS], message, help)


@rule(
    "track-without-cards",
    "error",
    "The space under the Question Fox names the pile to draw from, so each colour on the track needs cards. "
    "A deck that gives no `track` gets one made of the categories that it has.",
    with_rules("track: [painting, two-words]", "track: [painting, painting]"),
)
def track_without_cards(deck: Deck) -> Iterator[Finding]:
    track = deck.settings.value(*TRACK)
    if not track or unreadable(deck, "rules.track", "cards"):
        return
    piles = setup_of(deck).piles
    for category in dict.fromkeys(track):
        if category not in piles:
            spaces = counted(track.count(category), f"{category} space")
            message = f"the track has {spaces}, but no card is of that category"
            help = f"add {category} cards, or take the category off the track"
            yield fault(deck, [(*TRACK, track.index(category))], message, help)


RULES = (chip_count, player_count, too_few_figures, track_without_cards)
