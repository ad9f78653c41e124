"""Spelling, checked only with --spelling."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from foxprint.language import language_named
from foxprint.language.neutral import Speller
from foxprint.lint.rules.rule_examples import phrase_example
from foxprint.lint.texts import prose_of
from foxprint.model.contracts.game import Game
from foxprint.model.contracts.rule import Finding, Rule
from foxprint.model.deck import Deck
from foxprint.model.text import Text

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_NO_PROSE = re.compile(r"\S*(?:[/\\@#\d]|\w\.\w)\S*|\{[\w-]+\}")  # paths, addresses, colours and icons

SPELLING = Rule(
    "spelling",
    "warning",
    "With `--spelling`, the words of all German texts are looked up, with their inflections and compounds; "
    "with `phrase_language: en` the English texts' too, where British and American spellings both pass. So "
    "does an old or rare word in a phrase that the phrasebook has it in. Any other "
    "word that is right but unknown goes into deck.yaml under `lint.words`, and then counts in compounds "
    "too.",
    replace(phrase_example("Tomaten auf den Augen habn"), command=("lint", "--spelling")),
    yields_to=("garbled-encoding",),
)


def misspellings(deck: Deck, game: Game) -> Iterator[Finding]:
    """English is looked up only where the cards are in it: elsewhere it may be comic on purpose."""
    own_words = [word for each in deck.lineage for word in each.settings.value("lint", "words", default=())]
    for language, texts, _ in prose_of(deck):
        is_spelt = language.is_always_spelt or language == language_named(deck.content_language)
        if is_spelt and (speller := language.speller(own_words)):
            yield from _unknown_words(texts, speller, partial(game.vouches_for, deck))


def _unknown_words(
    texts: Sequence[Text], speller: Speller, is_right: Callable[[Text, str], bool]
) -> Iterator[Finding]:
    knows, suggestion = cache(speller.knows), cache(speller.suggestion)
    for text in texts:
        shown = " ".join(span.text for span in text.spans if not span.icon) if "{" in text.raw else text
        for word in dict.fromkeys(_WORD.findall(_NO_PROSE.sub(" ", shown))):
            if not (knows(word) or is_right(text, word)):
                own = "add it to `lint.words` in deck.yaml"
                help = (
                    f"did you mean `{meant}`? If not, {own}"
                    if (meant := suggestion(word))
                    else f"mend it, or {own}"
                )
                yield Finding(text.location, f"`{word}` is not in the dictionary", help)


RULES = (SPELLING,)
