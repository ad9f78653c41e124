"""A card as a player first meets it: clues, with the answers hidden."""

from typing import NamedTuple


class Question(NamedTuple):
    clue: str
    answer: str
    note: str = ""  # shown with the answer


class Quiz(NamedTuple):
    topic: str  # the card's category, as players call it
    questions: tuple[Question, ...]
