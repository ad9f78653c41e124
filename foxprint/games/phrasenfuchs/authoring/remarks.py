"""What `add` and `import` tell the author of a phrase deck."""

from collections import Counter
from collections.abc import Iterator, Sequence

from foxprint.games.phrasenfuchs.content import phrases_of
from foxprint.language import KNOWN, language_named
from foxprint.model.contracts.authoring import Draft
from foxprint.model.contracts.sheet import CellFault
from foxprint.model.deck import Card, Deck
from foxprint.model.problem import Problem, shown_path


def remarks(deck: Deck, changes: Sequence[Draft], is_new: bool) -> Iterator[str]:
    if is_new and changes:
        own = language_named(deck.language)
        other = next(code for code in KNOWN if code != own.code)
        yield (
            f"Set `title:` and `language:` in {shown_path(deck.file)}: the cards' instructions are "
            f"{own.name} unless it says `language: {other}`. Meanings go into the glossary, not onto the "
            "cards."
        )
    if wanted := deck.settings.value("cards_per_category"):
        counts = Counter(card.category for card in deck.cards)
        if any(counts[draft.category] > wanted for draft in changes if not draft.replaces):
            yield (
                f"That is more than `cards_per_category: {wanted}` allows. Raise or remove it in "
                f"{shown_path(deck.file)}, or keep new cards in an expansion: "
                f"foxprint new DIR --extends {shown_path(deck.folder)}"
            )


def clash(problem: Problem, other: Card, remove: str) -> tuple[str, str] | None:
    places = (problem.location, *(each.location for each in problem.related))
    held = next((phrase.text for phrase in phrases_of(other) if phrase.text.location in places), None)
    if problem.rule != "duplicate-phrase" or held is None:
        return None
    return (
        f"`{held}` is on card {other.id} already",
        f"use another phrase here. Or, if this is to replace card {other.id}, delete it with `{remove}` "
        "and try again, or edit the card in a sheet from `foxprint export`",
    )


def misfit(faults: Sequence[CellFault]) -> str:
    unknown = {
        (each.cells[0].sheet, each.cells[0].column) for each in faults if each.rule == "unknown-column"
    }
    is_headless = any(each.rule == "missing-header" and each.severity == "error" for each in faults)
    return "The sheet was read as a list of phrases." if is_headless or len(unknown) > 1 else ""
