"""What the author should know of a deck after a change, beside the change itself."""

from collections.abc import Iterator, Sequence

from foxprint.authoring.edits.judging import Target, Verdict
from foxprint.checking.leftovers import example_notes, untouched_examples
from foxprint.model.contracts.authoring import Plan
from foxprint.model.deck import Card, Deck
from foxprint.model.wording import counted

_MOST_NAMED = 8


def deck_remarks(target: Target, verdict: Verdict) -> Iterator[str]:
    deck = verdict.edited or target.deck
    yield from target.sheets.remarks(deck, verdict.changes, target.is_new)
    yield from target.game.notes(deck)
    yield from example_notes(deck, target.game)


def lacking_cards(deck: Deck, plan: Plan) -> list[Card]:
    met = {*(draft.replaces.id for draft in plan.drafts if draft.replaces), *plan.skipped}
    return [card for card in deck.cards if card.id not in met]


def sheet_remarks(deck: Deck, plan: Plan, *, is_pruning: bool) -> Iterator[str]:
    if plan.skipped:
        cards = counted(len(plan.skipped), "example card")
        yield f"Skipped the untouched rows of {cards}: {named(plan.skipped)}."
    examples = {card.id for card in untouched_examples(deck)}
    categories = {draft.category for draft in plan.drafts}
    is_whole = len(categories) > 1  # a list of one category says nothing about the others
    lacking = (card for card in lacking_cards(deck, plan) if card.id not in examples)
    absent = [card.id for card in lacking if is_whole or card.category in categories]
    if not is_pruning and 0 < len(absent) <= sum(draft.replaces is not None for draft in plan.drafts):
        stay = "It stays until you delete it" if len(absent) == 1 else "They stay until you delete them"
        yield (
            f"The sheet lacks {counted(len(absent), 'card')} of the deck: {named(absent)}. "
            f"{stay} with `foxprint remove`, or import with --prune."
        )


def named(ids: Sequence[str]) -> str:
    return ", ".join(ids[:_MOST_NAMED]) + (", …" if len(ids) > _MOST_NAMED else "")
