"""What the authoring commands need to know of custom decks."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from foxprint.games.custom.authoring.answers import answered
from foxprint.games.custom.authoring.column_values import settle
from foxprint.games.custom.authoring.columns import FIELD, field_names, known_columns, new_column, rows
from foxprint.games.custom.authoring.drafting import Ids, plan
from foxprint.model.contracts.authoring import Answers, Authoring, Dialog, Findable, Sheets
from foxprint.model.deck import Card, Deck
from foxprint.model.problem import CallError
from foxprint.model.text import texts_in


def _record(deck: Deck, card: Card) -> dict[str, Any]:
    category = {"category": card.category} if card.category else {}
    size = {"size": card.size_name} if card.size else {}
    return {"id": card.id, **category, **size, "count": card.copies, **card.source.data}


def _findables(card: Card) -> Iterator[Findable]:
    return (Findable(card, text, name) for name, value in card.fields.items() for text in texts_in([value]))


def _facts(deck: Deck) -> dict[str, Any]:
    copies: Counter[str] = Counter()
    for card in deck.cards:
        copies[card.category or "(none)"] += card.copies
    filled = Counter(name for card in deck.cards for name, value in card.fields.items() if value != "")
    lacking = {name: len(deck.cards) - filled[name] for name in field_names(deck)}
    return {
        "categories": dict(copies),
        "designs": len(deck.cards),
        "fields": dict(filled),
        "missing_fields": {name: count for name, count in lacking.items() if count},
    }


def _interview(deck: Deck, given: Mapping[str, Sequence[str]], dialog: Dialog | None) -> Answers:
    if given.keys() & {"text", "fox", "english", "meaning", "theme"}:
        raise CallError("a custom card has fields, not phrases: give each as --field NAME=VALUE")
    row = {key: given[key][0] for key in ("card", "category", "count") if key in given}
    known = known_columns(deck)
    for pair in given.get("field", ()):
        name, is_pair, value = (part.strip() for part in pair.partition("="))
        key = known(FIELD + name) or known(name) or new_column(name)
        if not (name and is_pair) or key in row:
            raise CallError(f"give each field once, as --field NAME=VALUE; found `{pair}`")
        row[key] = value
    if dialog:
        _ask_for_card(deck, row, dialog)
    return [row]


def _ask_for_card(deck: Deck, row: dict[str, str], dialog: Dialog) -> None:
    last = deck.cards[-1].category if deck.cards else ""
    if last and "category" not in row:
        row["category"] = dialog.ask("Category", last)
    for name in field_names(deck) or ["name", "text"]:
        row[FIELD + name] = dialog.ask(name, "")
    row["count"] = row.get("count") or dialog.ask("Copies", "1")
    row["card"] = row.get("card") or dialog.ask("Id", Ids(deck, ()).new(row))


AUTHORING = Authoring(
    rows=rows,
    record=_record,
    findables=_findables,
    facts=_facts,
    sheets=Sheets(
        known_columns=known_columns,
        other_column=new_column,
        needed_column="",
        header_help="start with a row of headings, one for each field, and perhaps `id` and `count`",
        settle=settle,
        plan=plan,
        interview=_interview,
        answered=answered,
    ),
)
