"""What the Question Fox gives away of each phrase."""

import re

from foxprint.games.phrasenfuchs.content import Phrase, phrases_of, theme_of
from foxprint.model.contracts.game import Printable
from foxprint.model.contracts.quiz import Question, Quiz
from foxprint.model.deck import Card


def quiz(printable: Printable) -> Quiz:
    card = printable.card
    questions = tuple(_question(card, phrase) for phrase in phrases_of(card))
    return Quiz(printable.common["category"]["title"], questions)


def _question(card: Card, phrase: Phrase) -> Question:
    text, meaning = phrase.text, phrase.meaning or ""
    words = " · ".join(text.underlined)
    if phrase.fox:
        return Question(phrase.fox, f"{words}: {text}", meaning)
    if phrase.english or words:
        return Question(
            phrase.english or (f"{theme_of(card)}: {words}" if theme_of(card) else words), text, meaning
        )
    # Drawing and mumbling need a second player. The meaning stands in for them, or else the initials.
    return Question(meaning or re.sub(r"(?<=\w)\w+", "…", text), text)
