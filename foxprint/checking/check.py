"""Loads, typesets and lints a deck. Lint, build and preview all go this way, so they agree."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from foxprint import bundled
from foxprint.checking.checked import Checked
from foxprint.checking.leaflet_check import with_leaflet_problems
from foxprint.checking.load import load
from foxprint.lint.runner import reported, run_rules
from foxprint.model.deck import Deck
from foxprint.model.problem import Problem, Related, has_errors
from foxprint.model.translation import Translator
from foxprint.model.units import Size
from foxprint.source.files.assets import Assets
from foxprint.source.layouts import LayoutReader, house_palette
from foxprint.typeset.cards import Typesetter
from foxprint.typeset.layout.boxes import LEAST_BLEED, Stage
from foxprint.typeset.layout.compiled import Stock

HOME = "home"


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
    deck, game, found = load(folder, unsaved)
    if choices.meanings is not None:
        deck = replace(deck, settings=deck.settings.with_flag("meanings", choices.meanings))
    found += run_rules(deck, game)  # first, so that the faces reuse the memory that the checks took
    assets = Assets.of(deck)
    layouts, stock = LayoutReader(assets), Stock(assets, house_palette(), deck.settings.get("fallback_fonts"))
    translate = Translator(deck, choices.language or deck.language)
    stage = replace(stage_for(deck, choices), language=translate.language)
    typesetter = Typesetter(stage, stock, layouts, deck.size)
    bases = deck.lineage[:0:-1] if choices.with_base and deck.inherited else ()
    cards = []
    for owner in (*bases, deck):
        sound = [card for card in owner.cards if not card.damaged]
        cards += typesetter.cards(game.printables(deck, sound, translate))
    found += [_mendable(problem, deck) for problem in dict.fromkeys(typesetter.problems)]
    problems = reported(deck, game, [*found, *stock.fonts.problems, *layouts.warnings, *translate.problems])
    for base in bases:  # what prints must be right, whoever wrote it
        problems += [each for each in reported(base, game, run_rules(base, game)) if has_errors([each])]
    checked = Checked(deck, game, list(dict.fromkeys(problems)), cards, typesetter, translate.language)
    return with_leaflet_problems(checked) if choices.target == HOME else checked


def stage_for(deck: Deck, choices: Choices) -> Stage:
    if choices.target != HOME:
        from foxprint.checking.shop_stage import shop_stage

        return shop_stage(choices.target, choices.size, deck.size, ink_saver=choices.ink_saver)
    return Stage(choices.size or deck.size, max(choices.bleed, LEAST_BLEED), ink_saver=choices.ink_saver)


def _mendable(problem: Problem, deck: Deck) -> Problem:
    """Nobody can mend foxprint's own files: where their text doesn't fit, the card's size is the cause."""
    if not problem.location.file.is_relative_to(bundled.TEMPLATES):
        own = (each for each in problem.related if not each.location.file.is_relative_to(bundled.TEMPLATES))
        return replace(problem, related=tuple(own))
    if problem.rule in ("text-overflow", "invalid-value"):
        message, help = "the game's own layout doesn't fit on a card of this size", "choose a larger size"
        return Problem(deck.blame(("size",)), "text-overflow", message, help)
    related = (Related(problem.location, "in the game's own layout"),)
    return replace(problem, location=deck.blame(), related=related)
