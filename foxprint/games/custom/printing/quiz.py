"""Asks for a custom card by its `clue` field, or else by its first."""

from typing import Any

from foxprint.model.contracts.game import Printable
from foxprint.model.contracts.quiz import Question, Quiz
from foxprint.model.text import Text


def quiz(printable: Printable) -> Quiz:
    card = printable.card
    if not card.fields:
        return Quiz(card.category, ())
    asked = "clue" if "clue" in card.fields else next(iter(card.fields))
    others = {name: value for name, value in card.fields.items() if name != asked}
    answer = _shown(others.pop("answer")) if "answer" in others else ""
    rest = "\n".join(f"{name}: {_shown(value)}" for name, value in others.items())
    return Quiz(
        card.category, (Question(_shown(card.fields[asked]), answer or rest, rest if answer else ""),)
    )


def _shown(value: Any) -> str:
    if isinstance(value, Text):
        return "".join(f"{{{span.text}}}" if span.icon else span.text for span in value.spans)
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_shown(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
