"""Whether `phrase_language` says what the phrases are."""

from collections.abc import Iterator

from foxprint.games.phrasenfuchs.content import phrases_of
from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.games.phrasenfuchs.lint.rule_examples import DECK, ENGLISH_DECK, card_file
from foxprint.language import Language, language_named
from foxprint.language.detection import plain_language
from foxprint.model.contracts.rule import Example, Finding, rule
from foxprint.model.deck import Deck
from foxprint.model.problem import shown_path

_KEY = "phrase_language"
_FOX_WORDS = "`fox_words: [renard, renards]`"
_STOLEN = (
    "text: When _pigs_ fly\nfox: When foxes fly",
    "text: Spill the _beans_\nfox: Spill the foxes",
    "text: Break the _ice_\nfox: Break the fox",
)


def _other_language(deck: Deck) -> Language | None:
    """The language that the phrases are plainly in, if the deck names another.

    A language that foxprint doesn't know is taken at its word: it may look like any.
    """
    stated = phrase_language(deck)
    found = plain_language(phrase.text for card in deck.cards for phrase in phrases_of(card))
    other = language_named(found or stated.code)
    return other if other.code != stated.code and stated.name else None


def _prints_wrong(deck: Deck) -> bool:
    """These cards name the language, or have its fox in them."""
    return deck.states(_KEY) or any(
        card.category in ("stolen-word", "language-school") for card in deck.cards
    )


def _mismatch(deck: Deck, other: Language) -> tuple[str, str]:
    message = (
        f"the phrases look {other.name or f'like `{other.code}`'}, "
        f"but the cards and rule sheets take them for {phrase_language(deck).name}"
    )
    fox_words = "" if other.name else f", and for stolen words the fox's forms, like {_FOX_WORDS}"
    return message, f"write `{_KEY}: {other.code}` into {shown_path(deck.file)}{fox_words}"


def language_notes(deck: Deck) -> list[str]:
    if _prints_wrong(deck) or not (other := _other_language(deck)):
        return []
    return ["{}: {}.".format(*_mismatch(deck, other))]


@rule(
    "phrase-language",
    "warning",
    "`phrase_language` decides the fox's forms, what the cards ask for and what the rule sheets say. It is "
    "`de` if left out. A language other than German or English needs `fox_words` for its stolen words. Where "
    "the key is left out and no card depends on it, lint only adds a note.",
    Example(
        "deck.yaml",
        DECK,
        ENGLISH_DECK,
        {"cards/stolen-word.yaml": card_file("stolen-word", *_STOLEN)},
        ("cards/stolen-word.yaml",),
    ),
)
def wrong_language(deck: Deck) -> Iterator[Finding]:
    language, place = phrase_language(deck), deck.blame((_KEY,))
    if _prints_wrong(deck) and (other := _other_language(deck)):
        yield Finding(place, *_mismatch(deck, other))
    elif language.name and deck.states("fox_words"):
        message = f"foxprint knows the {language.name} fox's forms, so `fox_words` is not used"
        yield Finding(deck.settings.at("fox_words"), message, f"remove it, or give the phrases' `{_KEY}`")
    elif not (language.name or language.fox_words) and any(c.category == "stolen-word" for c in deck.cards):
        message = (
            f"foxprint doesn't know the word for fox in `{language.code}`, so it can't check fox phrases"
        )
        yield Finding(place, message, f"list its forms, like {_FOX_WORDS}")


RULES = (wrong_language,)
