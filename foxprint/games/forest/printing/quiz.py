"""Asks for a forest card's ability by its rank."""

from foxprint.model.contracts.game import Printable
from foxprint.model.contracts.quiz import Question, Quiz


def quiz(printable: Printable) -> Quiz:
    fields = printable.fields
    if not fields.get("text"):
        return Quiz(fields.get("suit", printable.card.category.title()), ())
    clue = f"{fields['rank']} {fields['name']}".strip()
    return Quiz(fields["suit"], (Question(clue, fields["text"]),))
