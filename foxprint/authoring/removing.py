"""Takes cards out of a deck."""

from collections.abc import Sequence
from pathlib import Path

from foxprint.authoring.edits.kinds import RemoveCard
from foxprint.authoring.edits.opening import open_deck
from foxprint.authoring.edits.proposals import in_turn, propose
from foxprint.checking.leftovers import untouched_examples, with_examples
from foxprint.model.deck import Card, Deck
from foxprint.model.problem import CallError, ContentError, has_errors
from foxprint.model.wording import abridged
from foxprint.source.files.writing import refuse_installed


def remove_cards(folder: Path, ids: Sequence[str], *, examples: bool, dry_run: bool) -> list[Card]:
    """A faulty card can be removed too, and a fault elsewhere stops nothing."""

    def work() -> list[Card]:
        opened = open_deck(folder)
        deck = opened.deck
        if isinstance(refusal := opened.game.authoring().sheets, str):
            raise CallError(refusal)
        starters = untouched_examples(with_examples(deck, opened.game)) if examples else []
        wanted = dict.fromkeys([*ids, *(card.id for card in starters)])
        if unknown := wanted.keys() - {card.id for card in deck.cards}:
            if "cards" in deck.damaged and has_errors(opened.problems):  # it may be in an unreadable file
                raise ContentError(*opened.problems)
            _refuse_inherited(deck, sorted(unknown))
        proposal = propose(opened, map(RemoveCard, wanted))
        proposal.verify()
        if not dry_run:
            proposal.save(f"remove {abridged(list(wanted))}")
        return [card for card in deck.cards if card.id in wanted]

    refuse_installed(folder)
    return in_turn(folder, work, dry_run=dry_run)


def _refuse_inherited(deck: Deck, ids: Sequence[str]) -> None:
    for base in deck.lineage[1:]:
        if theirs := next((card.id for card in base.cards if card.id in ids), None):
            raise CallError(f"card {theirs} belongs to {base.name}, which {deck.name} only extends")
