"""The same phrase, or nearly the same, in one deck or in two."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.games.phrasenfuchs.lint.phrases import Entry, entries, mention_of, repeats, unrelated
from foxprint.games.phrasenfuchs.lint.rule_examples import base_deck, card_file, phrase_example
from foxprint.language.similarity import similar_pairs
from foxprint.model.contracts.rule import Example, Finding, rule
from foxprint.model.deck import Deck
from foxprint.model.problem import Related

_CAT, _HOSE = "Die Katze im Sack kaufen", "Auf dem Schlauch stehen"


@rule(
    "duplicate-phrase",
    "error",
    "A phrase that comes up twice is no riddle the second time. Capitals, punctuation and underlines make no "
    "difference, and neither does the category.",
    phrase_example("painting", "Die Katze im Sack kaufen!", _HOSE, after=_CAT),
)
def duplicate_phrase(deck: Deck) -> Iterator[Finding]:
    for entry, first in repeats(entries(deck), attrgetter("key")):
        where = "this card" if first.card is entry.card else mention_of(first.card)
        related = (Related(first.text.location, "it stands here first"),)
        yield Finding(
            entry.text.location, f"`{entry.text}` is on {where} already", "replace one of the two", related
        )


def _shared(deck: Deck, others: Sequence[Deck], kind: str) -> Iterator[Finding]:
    theirs = {entry.key: (other, entry) for other in others for entry in entries(other)}
    for entry in entries(deck) if theirs else ():
        if entry.key in theirs:
            other, twin = theirs[entry.key]
            yield Finding(
                entry.text.location,
                f"`{entry.text}` is on {mention_of(twin.card)} of the {kind} {other.name} too",
                "replace it, unless the two decks are never played together",
                (Related(twin.text.location, f"in {other.name}"),),
            )


@rule(
    "shared-phrase",
    "warning",
    "An expansion is shuffled into its base, so a phrase that both have comes up twice. With `--together` "
    "the decks that are linted in one run are compared as well.",
    Example(
        "cards/painting.yaml",
        card_file("painting", _CAT, "Nur Bahnhof verstehen", "Den Löffel abgeben"),
        card_file("painting", _HOSE, "Nur Bahnhof verstehen", "Den Löffel abgeben"),
        base_deck("cards/painting.yaml", card_file("painting", _CAT)),
        ("deck.yaml", "base/cards/painting.yaml"),
    ),
    compare=lambda deck, others: _shared(deck, unrelated(deck, others), "deck"),
)
def shared_phrase(deck: Deck) -> Iterator[Finding]:
    return _shared(deck, deck.lineage[1:], "base deck")


def _similar(deck: Deck, others: Sequence[Deck], *, within: bool) -> Iterator[Finding]:
    theirs: list[Entry] = [entry for other in others for entry in entries(other)]
    both = theirs + entries(deck) if theirs or within else []
    for index, twin_index in similar_pairs([entry.text for entry in both], phrase_language(deck)):
        entry, twin = both[index], both[twin_index]
        if index >= len(theirs) and entry.key != twin.key and (within or twin_index < len(theirs)):
            yield Finding(
                entry.text.location,
                f"`{entry.text}` is much like `{twin.text}` on {mention_of(twin.card)}",
                "replace one; if they are different idioms, add `ignore: [similar-phrase]` to the card",
                (Related(twin.text.location, "the other wording"),),
            )


@rule(
    "similar-phrase",
    "warning",
    "Guessers need not hit the exact wording, so two wordings of one idiom are the same riddle. Phrases "
    "count as similar if they have the same words in any order and inflection, or the same nouns and one "
    "other word changed. A base deck's phrases count too, and with `--together` the other decks'.",
    phrase_example("painting", "Er kauft die Katze im Sack", _HOSE, after=_CAT),
    yields_to=("duplicate-phrase", "shared-phrase"),
    compare=lambda deck, others: _similar(deck, unrelated(deck, others), within=False),
)
def similar_phrase(deck: Deck) -> Iterator[Finding]:
    return _similar(deck, deck.lineage[1:], within=True)


RULES = (duplicate_phrase, shared_phrase, similar_phrase)
