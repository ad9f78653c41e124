"""What the author should know of a deck after a change, beside the change itself."""

from collections.abc import Collection, Iterator

from foxprint.authoring.edits.judging import Target, Verdict
from foxprint.checking.leftovers import example_notes, untouched_examples
from foxprint.model.contracts.authoring import Plan
from foxprint.model.deck import Card, Deck
from foxprint.model.wording import abridged, counted, typed_path


def deck_remarks(target: Target, verdict: Verdict) -> Iterator[str]:
    deck = verdict.edited or target.deck
    yield from target.sheets.remarks(deck, verdict.changes, target.is_new)
    yield from target.game.notes(deck)
    yield from example_notes(deck, target.game)


def lacking_cards(deck: Deck, plan: Plan) -> list[Card]:
    met = {*(draft.replaces.id for draft in plan.drafts if draft.replaces), *plan.skipped}
    return [card for card in deck.cards if card.id not in met]


def sheet_remarks(deck: Deck, plan: Plan, not_missed: Collection[str]) -> Iterator[str]:
    if plan.skipped:
        cards = counted(len(plan.skipped), "example card")
        yield f"Skipped the untouched rows of {cards}: {abridged(plan.skipped)}."
    expected = {*not_missed, *(card.id for card in untouched_examples(deck))}
    categories = {draft.category for draft in plan.drafts}
    is_whole = len(categories) > 1  # a list of one category says nothing about the others
    lacking = (card for card in lacking_cards(deck, plan) if card.id not in expected)
    absent = [card.id for card in lacking if is_whole or card.category in categories]
    if 0 < len(absent) <= sum(draft.replaces is not None for draft in plan.drafts):
        stay = "It stays until you delete it" if len(absent) == 1 else "They stay until you delete them"
        yield (
            f"The sheet lacks {counted(len(absent), 'card')} of the deck: {abridged(absent)}. "
            f"{stay} with `foxprint remove`, or import with --prune."
        )


def undo_remarks(deck: Deck, verdict: Verdict, compared: Collection[str], *, forced: bool) -> Iterator[str]:
    """`compared` are the cards of which the sheet knows how it last saw them."""
    undo = f"foxprint undo {typed_path(deck.folder)}"
    if not forced and any(draft.replaces and draft.id not in compared for draft in verdict.changes):
        yield f"This sheet can't tell its changes from later edits in the deck. If it overwrote one: {undo}"
    elif verdict.removed or any(draft.replaces for draft in verdict.changes):
        yield f"To take this back: {undo}"
