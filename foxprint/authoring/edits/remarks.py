"""What the author should know of a deck after `add` or `import`, beside the changes themselves."""

from collections import Counter
from collections.abc import Iterator

from foxprint.authoring.edits.editing import Edit, Target
from foxprint.checking.leftovers import example_notes, untouched_examples
from foxprint.language import KNOWN, language_named
from foxprint.model.contracts.authoring import Plan
from foxprint.model.deck import Deck
from foxprint.model.problem import shown_path
from foxprint.model.wording import counted

_MOST_NAMED = 8


def deck_remarks(target: Target, edit: Edit) -> Iterator[str]:
    deck = edit.edited or target.deck
    if target.unsaved and edit.changes:
        own = language_named(deck.language)
        other = next(code for code in KNOWN if code != own.code)
        yield (
            f"Set `title:` and `language:` in {shown_path(deck.file)}: the cards' instructions are "
            f"{own.name} unless it says `language: {other}`. Meanings go into the glossary, not onto the "
            "cards."
        )
    if wanted := deck.settings.value("cards_per_category"):
        counts = Counter(card.category for card in deck.cards)
        if any(counts[draft.category] > wanted for draft in edit.changes if not draft.replaces):
            yield (
                f"That is more than `cards_per_category: {wanted}` allows. Raise or remove it in "
                f"{shown_path(deck.file)}, or keep new cards in an expansion: "
                f"foxprint new DIR --extends {shown_path(deck.folder)}"
            )
    yield from target.game.notes(deck)
    yield from example_notes(deck, target.game)


def sheet_remarks(deck: Deck, plan: Plan) -> Iterator[str]:
    if plan.skipped:
        cards = counted(len(plan.skipped), "example card")
        yield f"Skipped the untouched rows of {cards}: {_named(plan.skipped)}."
    met = {draft.replaces.id for draft in plan.drafts if draft.replaces}
    known = {*met, *plan.skipped, *(card.id for card in untouched_examples(deck))}
    categories = {draft.category for draft in plan.drafts}
    is_whole = len(categories) > 1  # a list of one category says nothing about the others
    absent = tuple(c.id for c in deck.cards if c.id not in known and (is_whole or c.category in categories))
    if 0 < len(absent) <= len(met):
        stay = "It stays until you delete it" if len(absent) == 1 else "They stay until you delete them"
        yield (
            f"The sheet lacks {counted(len(absent), 'card')} of the deck: {_named(absent)}. "
            f"{stay} in {shown_path(deck.folder / 'cards')}."
        )


def _named(ids: tuple[str, ...]) -> str:
    return ", ".join(ids[:_MOST_NAMED]) + (", …" if len(ids) > _MOST_NAMED else "")
