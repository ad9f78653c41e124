"""The rules for a forest deck's suits and ranks."""

from collections.abc import Iterator

from foxprint.games.forest.cards import ability, ranks, suits
from foxprint.games.forest.lint import playability
from foxprint.games.forest.lint.rule_examples import with_entries
from foxprint.games.forest.printing.looks import suit_looks
from foxprint.model.contracts.rule import Finding, rule
from foxprint.model.deck import Deck
from foxprint.model.document import Document
from foxprint.model.problem import Related


def _given_twice(deck: Deck, entries: str, key: str, name: str) -> Iterator[Finding]:
    firsts: dict[object, Document] = {}
    for entry in deck.settings.entries(entries):
        if (first := firsts.setdefault(entry.data[key], entry)) is not entry:
            related = (Related(first.at(key), "first given here"),)
            message = f"the {name} `{entry.data[key]}` is given twice"
            yield Finding(entry.at(key), message, f"remove one of the two, or change its `{key}`", related)


@rule(
    "duplicate-rank",
    "error",
    "Each suit has one card of each rank. With a rank twice, two cards share an id and neither beats the "
    "other.",
    with_entries("{rank: 12}\n{rank: 12}", "{rank: 12}\n{rank: 13}"),
    mandatory=True,
)
def duplicate_rank(deck: Deck) -> Iterator[Finding]:
    return _given_twice(deck, "ranks", "rank", "rank")


@rule(
    "duplicate-suit",
    "error",
    "A suit's id starts the ids of its cards. With a suit twice, all of them are doubled.",
    with_entries(
        "{id: B, name: Bells}\n{id: B, name: Keys}", "{id: B, name: Bells}\n{id: K, name: Keys}", "suits"
    ),
    mandatory=True,
)
def duplicate_suit(deck: Deck) -> Iterator[Finding]:
    return _given_twice(deck, "suits", "id", "suit")


@rule(
    "similar-suits",
    "warning",
    "Players must follow suit, and tell the suits apart by emblem and colour. A suit without `art` or "
    "`color` gets one that no other has, but foxprint has only six of each.",
    with_entries(
        "{id: P, name: Pines, art: art/suits/bell.svg}",
        "{id: P, name: Pines, art: art/suits/leaf.svg}",
        "suits",
    ),
)
def similar_suits(deck: Deck) -> Iterator[Finding]:
    looks = {} if "suits" in deck.damaged else suit_looks(deck.settings)
    for part, noun, key in (("emblem", "emblem", "art"), ("color", "colour", "color")):
        firsts: dict[str, str] = {}
        # The base's come first, so that the message points at what this deck changed.
        for suit in sorted(looks, key=lambda suit: looks[suit][part].location.file == deck.file):
            value = looks[suit][part]
            first = firsts.setdefault(value.casefold(), suit)
            if first != suit and value.location.file == deck.file:
                yield Finding(
                    value.location,
                    f"the suits `{first}` and `{suit}` have the same {noun}, `{value}`",
                    f"give `{suit}` its own `{key}`",
                    (Related(looks[first][part].location, f"the suit `{first}`"),),
                )


def _languages(deck: Deck) -> list[str]:
    """The one that it prints in, and those that its own suits and ranks are written in."""
    texts = (
        entry.get(key) for entry in (*suits(deck.settings), *ranks(deck.settings)) for key in ("name", "text")
    )
    own = (code for text in texts if text for code, part in text.items() if part.location.file == deck.file)
    return list(dict.fromkeys((deck.language, *own)))


@rule(
    "ability-without-text",
    "error",
    "A card's ability is played, so the card must say what it does, in each language that the deck is "
    "written in.",
    with_entries("{rank: 2, ability: swan}", "{rank: 2, ability: swan, text: Lose and lead again.}"),
    yields_to=("missing-translation",),
)
def ability_without_text(deck: Deck) -> Iterator[Finding]:
    languages = _languages(deck)
    for rank in filter(ability, () if "ranks" in deck.damaged else ranks(deck.settings)):
        text, name = (
            rank.value("text", default=""),
            f"the {ability(rank)} ability of rank {rank.data['rank']}",
        )
        if text == "":
            yield Finding(
                rank.at("ability"), f"{name} has no text", "add `text: …` that says what the card does"
            )
        elif isinstance(text, dict) and rank.at("text").file == deck.file:
            lacking = [code for code in languages if text.get(code, "") == ""]
            if lacking:
                message = f"{name} has no `{lacking[0]}` text, though the deck uses that language"
                yield Finding(rank.at("text"), message, f"add `{lacking[0]}: …`")


def _inherited(deck: Deck, rank: Document) -> dict[str, Document]:
    """The versions of the rank's text that come from the base, by language."""
    text = rank.get("text")
    versions = {} if text is None else dict(text.items()) or {deck.language: text}
    return {code: part for code, part in versions.items() if part.data and part.location.file != deck.file}


@rule(
    "inherited-text",
    "error",
    "A variant's rank keeps whatever it doesn't state. If it changes only the ability, the card would print "
    "the old ability's text while the referee plays the new one.",
    with_entries(
        "{rank: 3, ability: swan}", "{rank: 3, ability: swan, name: Swan, text: Lose and lead again.}"
    ),
)
def inherited_text(deck: Deck) -> Iterator[Finding]:
    before = (
        {rank.data["rank"]: ability(rank) for rank in deck.base.settings.entries("ranks")}
        if deck.base
        else {}
    )
    for rank in ranks(deck.settings):
        old = before.get(rank.data["rank"], ability(rank))
        if old != ability(rank) and (text := _inherited(deck, rank).get(deck.language)):
            whose = f"the {old}'s text" if old else "its old text"
            yield Finding(
                rank.at("ability"),
                f"rank {rank.data['rank']} changes its ability, but would still print {whose}",
                "add `name: …` and `text: …`" if ability(rank) else 'add `name: ""` and `text: ""`',
                (Related(text.location, "the inherited text"),),
            )


@rule(
    "stale-translation",
    "warning",
    "Texts by language merge with the base's. A variant that rewrites one language keeps the base's words in "
    "the others, and `--lang` would print those.",
    with_entries(
        "{rank: 1, text: {en: Lose and lead.}}",
        "{rank: 1, text: {en: Lose and lead., de: Verlier und spiel aus.}}",
    ),
)
def stale_translation(deck: Deck) -> Iterator[Finding]:
    for rank in ranks(deck.settings) if deck.base else ():
        stale = _inherited(deck, rank)
        if stale and rank.at("text").file == deck.file:
            code, text = next(iter(stale.items()))
            yield Finding(
                rank.at("text"),
                f"rank {rank.data['rank']} has a new text, but its `{code}` version is still the base's",
                f"add `{code}: …`, or give one text for all languages",
                (Related(text.location, "the inherited text"),),
            )


RULES = (
    duplicate_rank,
    duplicate_suit,
    similar_suits,
    ability_without_text,
    inherited_text,
    stale_translation,
    *playability.RULES,
)
