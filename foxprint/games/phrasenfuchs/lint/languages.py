"""Whether `phrase_language` says what the phrases are."""

from collections.abc import Iterable, Iterator

from foxprint.games.phrasenfuchs.content import phrases_of
from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.games.phrasenfuchs.lint.phrases import entries_in
from foxprint.games.phrasenfuchs.lint.rule_examples import DECK, ENGLISH_DECK, SHOW_OFF, card_file
from foxprint.language import Language, language_named
from foxprint.language.detection import foreign_words, plain_language
from foxprint.model.contracts.rule import Example, Finding, rule
from foxprint.model.deck import Card, Deck
from foxprint.model.problem import shown_path

_KEY = "phrase_language"
_FOX_WORDS = "`fox_words: [renard, renards]`"


def _other_language(deck: Deck, cards: Iterable[Card]) -> Language | None:
    """The language that these cards' phrases are plainly in, if the deck names another.

    A language that foxprint doesn't know is taken at its word: it may look like any.
    """
    stated = phrase_language(deck)
    found = plain_language((phrase.text for card in cards for phrase in phrases_of(card)), stated.code)
    other = language_named(found or stated.code)
    return other if other.code != stated.code and stated.name else None


def _misprinted(deck: Deck) -> Iterator[tuple[Card, Language]]:
    """The cards that name the language, or have its fox in them, and whose phrases are in another."""
    foreign = foreign_words(phrase_language(deck).code)
    dependent = (*entries_in(deck, "stolen-word"), *entries_in(deck, "language-school"))
    doubtful = {id(each.card): each.card for each in dependent if not foreign.isdisjoint(each.key.split())}
    for card in doubtful.values():
        if other := _other_language(deck, [card]):
            yield card, other


def _mismatch(deck: Deck, other: Language) -> tuple[str, str]:
    message = (
        f"the phrases look {other.name or f'like `{other.code}`'}, "
        f"but the cards and rule sheets take them for {phrase_language(deck).name}"
    )
    fox_words = "" if other.name else f", and for stolen words the fox's forms, like {_FOX_WORDS}"
    return message, f"write `{_KEY}: {other.code}` into {shown_path(deck.file)}{fox_words}"


def language_notes(deck: Deck) -> list[str]:
    """A starter's examples say nothing about the author's language."""
    examples = {phrase.text for card in deck.examples for phrase in phrases_of(card)}
    own = (card for card in deck.cards if any(phrase.text not in examples for phrase in phrases_of(card)))
    if not (other := _other_language(deck, own)) or any(_misprinted(deck)):
        return []
    return ["{}: {}.".format(*_mismatch(deck, other))]


@rule(
    "phrase-language",
    "warning",
    "`phrase_language` decides the fox's forms, what the cards ask for and what the rule sheets say. It is "
    "`de` if left out. A language other than German or English needs `fox_words` for its stolen words. Where "
    "no stolen-word or language-school card would print wrong, lint only adds a note.",
    Example(
        "deck.yaml",
        DECK,
        ENGLISH_DECK,
        {
            "cards/language-school.yaml": card_file(
                "language-school", "text: When pigs fly\nenglish: When swine aviate", *SHOW_OFF
            )
        },
        ("cards/language-school.yaml",),
    ),
)
def wrong_language(deck: Deck) -> Iterator[Finding]:
    language, place = phrase_language(deck), deck.blame((_KEY,))
    for card, other in _misprinted(deck):
        yield Finding(phrases_of(card)[0].text.location, *_mismatch(deck, other))
    if language.name and deck.states("fox_words"):
        message = f"foxprint knows the {language.name} fox's forms, so `fox_words` is not used"
        yield Finding(deck.settings.at("fox_words"), message, f"remove it, or give the phrases' `{_KEY}`")
    elif not language.has_fox and any(c.category == "stolen-word" for c in deck.cards):
        message = (
            f"foxprint doesn't know the word for fox in `{language.code}`, so it can't check fox phrases"
        )
        yield Finding(place, message, f"list its forms, like {_FOX_WORDS}")


RULES = (wrong_language,)
