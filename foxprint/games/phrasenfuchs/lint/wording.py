"""Wording that doesn't fit its place: the answer in the English, and what a family game can do without."""

import re
from collections.abc import Iterator

from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.games.phrasenfuchs.lint.phrases import Entry, entries, entries_in
from foxprint.games.phrasenfuchs.lint.rule_examples import ENGLISH_DECK, SHOW_OFF, card_file, phrase_example
from foxprint.games.phrasenfuchs.sameness import phrase_keys
from foxprint.model.contracts.rule import Example, Finding, rule
from foxprint.model.deck import Deck
from foxprint.model.shared_work import card_by_card
from foxprint.model.text import Text


@rule(
    "english-is-german",
    "warning",
    "The English is read aloud and the guessers find the German. If it is still German, they have heard the "
    "answer.",
    phrase_example(
        "language-school",
        "text: Nur Bahnhof verstehen\nenglish: Nur Bahnhof verstehen",
        "text: Nur Bahnhof verstehen\nenglish: Only train station understand",
    ),
)
@card_by_card
def english_is_german(deck: Deck) -> Iterator[Finding]:
    lines, language = _english_lines(deck), phrase_language(deck)
    for (entry, english), key in zip(lines, phrase_keys([english for _, english in lines]), strict=True):
        if language.is_untranslated(key.split(), entry.key.split()):
            yield Finding(
                english.location, f"the English is still {language.name}", "translate it word for word"
            )


def _english_lines(deck: Deck) -> list[tuple[Entry, Text]]:
    return [
        (each, each.phrase.english) for each in entries_in(deck, "language-school") if each.phrase.english
    ]


@rule(
    "english-reveals-phrase",
    "warning",
    "For English phrases Mr. Foxy translates into show-off English: each word gives way to a pompous synonym "
    "or a wrong sense. A content word that is left gives the phrase away. In a language other than German or "
    "English, the line must at least differ from the phrase.",
    Example(
        "cards/language-school.yaml",
        card_file("language-school", "text: Spill the beans\nenglish: Decant the beans", *SHOW_OFF),
        card_file("language-school", "text: Spill the beans\nenglish: Decant the legumes", *SHOW_OFF),
        {"deck.yaml": ENGLISH_DECK},
        ("deck.yaml",),
    ),
)
@card_by_card
def english_reveals_phrase(deck: Deck) -> Iterator[Finding]:
    language = phrase_language(deck)
    for entry, english in _english_lines(deck):
        if kept := language.given_away(entry.text, english):
            message = f"the English keeps the phrase's {', '.join(f'`{word}`' for word in kept)}"
            yield Finding(english.location, message, "put another word in the place of each")


@rule(
    "unfit-phrase",
    "warning",
    "The game is read aloud at the family table. Some common sayings are crude, demean people or come from "
    "Nazi speech, which not everyone who uses them knows. The list is short and no substitute for reading "
    "the deck.",
    phrase_example("painting", "Jedem das Seine", "Auf dem Schlauch stehen"),
)
@card_by_card
def unfit_phrase(deck: Deck) -> Iterator[Finding]:
    whole = "\n".join([entry.key for entry in entries(deck)])
    word_starts, phrases = phrase_language(deck).unfit()
    reasons = list(word_starts)
    pattern = re.compile("|".join(f"({each})" for each in word_starts.values()) or "(?!)")
    found = {
        word: reasons[(hit.lastindex or 1) - 1]
        for word in {word for entry in entries(deck) for word in entry.key.split()}
        if (hit := pattern.match(word))
    }
    found |= {words: reason for reason, listed in phrases.items() for words in listed if words in whole}
    for entry in entries(deck) if found else ():
        if hits := [words for words in found if f" {words} " in f" {entry.key} "]:
            message = f"`{entry.text}` may not suit a family game: {found[min(hits)]}"
            yield Finding(
                entry.text.location, message, "replace it, or add `ignore: [unfit-phrase]` to the card"
            )


RULES = (english_is_german, english_reveals_phrase, unfit_phrase)
