"""Loads, typesets and lints a deck. Lint, build and preview all go this way, so they agree."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from foxprint import bundled
from foxprint.checking.checked import Checked
from foxprint.checking.kept_faces import KeptFaces
from foxprint.checking.leaflet_check import with_leaflet_problems
from foxprint.checking.load import Loaded, load
from foxprint.lint.runner import reported, run_rules
from foxprint.model.contracts.game import Printable
from foxprint.model.deck import Deck
from foxprint.model.document import Document
from foxprint.model.problem import CallError, ContentError, Problem, Related, has_errors
from foxprint.model.translation import Translator
from foxprint.model.units import Size
from foxprint.source.files.assets import Assets
from foxprint.source.files.decoding import read_bytes
from foxprint.source.files.discovery import card_paths
from foxprint.source.layouts import LayoutReader, house_palette
from foxprint.typeset.cards import Typesetter
from foxprint.typeset.layout.boxes import LEAST_BLEED, Stage
from foxprint.typeset.layout.compiled import Stock
from foxprint.workers.crew import Crew, cores

if TYPE_CHECKING:
    from foxprint.checking.shared_faces import SharedFaces

HOME = "home"
_CARDS_PER_WORKER, _MOST_PROCESSES = 500, 4


@dataclass(frozen=True)
class Choices:
    """What the command line may decide instead of the deck."""

    size: Size | None = None
    language: str | None = None
    target: str = HOME
    ink_saver: bool = False
    bleed: float = 0
    with_base: bool = False
    meanings: bool | None = None


def check(folder: Path, choices: Choices = Choices(), unsaved: Mapping[Path, str] | None = None) -> Checked:
    """Raises a ContentError only if deck.yaml is beyond reading."""
    return checked_deck(load(folder, unsaved), choices)[0]


def check_on_cores(folder: Path, choices: Choices, *, paints: bool) -> Checked:
    """As `check`. With `paints` the faces can print at home if all cards do; without, they are of no use."""
    with Crew(_processes_for(folder)) as crew:
        if not crew.has_workers:
            return check(folder, choices)
        from foxprint.checking.shared_faces import SharedFaces

        return checked_deck(load(folder), choices, share=partial(SharedFaces, crew, paints=paints))[0]


def are_side_by_side(folders: Sequence[Path]) -> bool:
    """Whether each deck is best left to one process. A large one uses all cores by itself."""
    return len(folders) > 1 and cores() > 1 and max(map(_processes_for, folders)) == 1


def _processes_for(folder: Path) -> int:
    """By a rough count of the cards. More would only wait for the one that reads and lints."""
    cards = 0
    with suppress(CallError, ContentError, OSError):  # the reader reports that
        cards = sum(read_bytes(path).count(b"id:") for path in card_paths(folder) if path.is_file())
    return min(1 + cards // _CARDS_PER_WORKER, _MOST_PROCESSES)


def checked_deck(
    loaded: Loaded,
    choices: Choices,
    kept: KeptFaces | None = None,
    share: "Callable[[Callable[[], KeptFaces], Iterator[Printable]], SharedFaces] | None" = None,
) -> tuple[Checked, KeptFaces]:
    """`kept` is what an earlier call gave, if only card files have changed since."""
    deck, game, found = loaded
    if choices.meanings is not None:
        deck = replace(deck, settings=deck.settings.with_flag("meanings", choices.meanings))
    translate = Translator(deck, choices.language or deck.language)
    bases = deck.lineage[:0:-1] if choices.with_base and deck.inherited else ()

    def printables() -> Iterator[Printable]:
        for owner in (*bases, deck):
            yield from game.printables(deck, [card for card in owner.cards if not card.damaged], translate)

    no_faces = partial(
        _no_faces, Assets.of(deck), deck.settings, deck.size, stage_for(deck, choices), choices
    )
    shared = share and share(no_faces, printables())
    found += run_rules(deck, game)  # before the faces, which then reuse the memory that the rules took
    if shared:
        kept = shared.finished()
    elif kept and not kept.update(list(printables())):
        kept = None
    if kept is None:
        kept = no_faces()
        kept.start(printables())
    found += [_mendable(problem, deck) for problem in dict.fromkeys(kept.problems)]
    found += [*kept.typesetter.stock.fonts.problems, *kept.layouts.warnings, *translate.problems]
    problems = reported(deck, game, found)
    for base in bases:  # what prints must be right, whoever wrote it
        problems += [each for each in reported(base, game, run_rules(base, game)) if has_errors([each])]
    checked = Checked(
        deck, game, list(dict.fromkeys(problems)), kept.cards, kept.typesetter, translate.language
    )
    return with_leaflet_problems(checked) if choices.target == HOME else checked, kept


def _no_faces(assets: Assets, settings: Document, size: Size, stage: Stage, choices: Choices) -> KeptFaces:
    stage = replace(stage, language=choices.language or settings.data["language"])
    layouts, stock = LayoutReader(assets), Stock(assets, house_palette(), settings.get("fallback_fonts"))
    return KeptFaces(Typesetter(stage, stock, layouts, size, partial(own_stage, choices)), layouts)


def stage_for(deck: Deck, choices: Choices) -> Stage:
    if choices.target != HOME:
        from foxprint.checking.shop_stage import shop_stage

        return shop_stage(choices.target, choices.size, deck.size, ink_saver=choices.ink_saver)
    return Stage(choices.size or deck.size, max(choices.bleed, LEAST_BLEED), ink_saver=choices.ink_saver)


def own_stage(choices: Choices, size: Size) -> Stage:
    """For cards that have a size of their own, which --size leaves alone."""
    if choices.target != HOME:
        from foxprint.checking.shop_stage import is_on_offer, shop_stage

        if is_on_offer(choices.target, size):
            return shop_stage(choices.target, None, size, ink_saver=choices.ink_saver, is_own=True)
    return Stage(size, max(choices.bleed, LEAST_BLEED), ink_saver=choices.ink_saver)


def _mendable(problem: Problem, deck: Deck) -> Problem:
    """Nobody can mend foxprint's own files: where their text doesn't fit, the card's size is the cause."""
    if not problem.location.file.is_relative_to(bundled.TEMPLATES):
        own = (each for each in problem.related if not each.location.file.is_relative_to(bundled.TEMPLATES))
        return replace(problem, related=tuple(own))
    if problem.rule in ("text-overflow", "invalid-value"):
        message, help = "the game's own layout doesn't fit on a card of this size", "choose a larger size"
        sized = [each for each in problem.related if each.location.file.parent.name == "cards"]
        place = sized[-1].location if sized else deck.blame(("size",))
        return Problem(place, "text-overflow", message, help, related=tuple(sized[-1:]))
    related = (Related(problem.location, "in the game's own layout"),)
    return replace(problem, location=deck.blame(), related=related)
