"""Judges drafted cards in the deck that they would give, before anything is written."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from foxprint.authoring.edits.blame import Blame
from foxprint.authoring.edits.drafts import as_edits, is_change, past_limits, retyped
from foxprint.authoring.edits.kinds import RemoveCard
from foxprint.authoring.edits.opening import Opened, open_deck
from foxprint.authoring.edits.proposals import Proposal, propose
from foxprint.checking.leftovers import with_examples
from foxprint.model.contracts.authoring import Draft, Flaw, Sheets
from foxprint.model.contracts.game import Game
from foxprint.model.deck import Card, Deck
from foxprint.model.problem import CallError, ContentError, Location, Problem, Related, has_errors, shown_path
from foxprint.source.files.writing import refuse_installed
from foxprint.source.history.records import FileChange


class Target(NamedTuple):
    """A sound deck that cards can be added to."""

    deck: Deck  # with its examples
    game: Game
    sheets: Sheets
    opened: Opened

    @property
    def is_new(self) -> bool:
        return bool(self.opened.founding)


class Verdict(NamedTuple):
    changes: Sequence[Draft] = ()
    unchanged: int = 0
    removed: Sequence[Card] = ()
    flaws: Sequence[Flaw] = ()
    proposal: Proposal | None = None
    other_errors: Sequence[Problem] = ()  # the edited deck's, apart from the changed cards
    edited: Deck | None = None  # the deck as it would be, if anything changes

    @property
    def is_sound(self) -> bool:
        return not has_errors(self.flaws)

    def save(self, label: str, beside: Mapping[Path, FileChange] | None = None) -> None:
        if self.proposal:
            self.proposal.save(label, beside=beside)


def open_target(folder: Path, founding: Mapping[Path, str] | None = None) -> Target:
    """`founding` holds the files of a deck that is not there yet."""
    opened = open_deck(folder, founding)
    deck, game = opened.deck, opened.game
    sheets = game.authoring().sheets
    if isinstance(sheets, str):
        raise CallError(sheets)
    refuse_installed(folder)
    if not (deck.folder / "cards").resolve().is_relative_to(deck.folder.resolve()):
        raise CallError(f"{shown_path(deck.folder / 'cards')} is a link to a place outside the deck's folder")
    if has_errors(opened.problems):
        raise ContentError(*opened.problems)
    _refuse_shared_ids(deck)
    return Target(with_examples(deck, game), game, sheets, opened)


def _refuse_shared_ids(deck: Deck) -> None:
    first: dict[str, Location] = {}
    for card in deck.cards:
        if card.id in first:
            message, related = (
                f"two cards have the id `{card.id}`",
                (Related(first[card.id], "the other one"),),
            )
            help = "give one of them another id, then try again"
            raise ContentError(Problem(card.location, "duplicate-id", message, help, "error", related))
        first[card.id] = card.location


def judge(
    target: Target, drafts: Sequence[Draft], removed: Sequence[Card] = (), *, retype: bool = True
) -> Verdict:
    """What the drafts would change, with the flaws that lint finds in the changed cards."""
    changes = [draft for draft in drafts if is_change(draft)]
    verdict = Verdict(changes, len(drafts) - len(changes), removed)
    if not changes and not removed:
        return verdict
    if flaws := list(past_limits(target.deck, changes, removed)):
        return verdict._replace(flaws=flaws)
    proposal = propose(target.opened, [*(RemoveCard(card.id) for card in removed), *as_edits(changes)])
    checked = proposal.check()
    if retype and (as_read := retyped(drafts, checked.deck)) != list(drafts):
        return judge(target, as_read, removed, retype=False)
    blame = Blame(target.deck, checked.deck, changes, target.sheets)
    traced = [(problem, blame.flaw(problem)) for problem in checked.problems]
    return verdict._replace(
        flaws=[flaw for _, flaw in traced if flaw],
        proposal=proposal,
        other_errors=[problem for problem, flaw in traced if not flaw and problem.severity == "error"],
        edited=replace(checked.deck, examples=target.deck.examples),
    )
