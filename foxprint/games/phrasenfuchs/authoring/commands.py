"""What the authoring commands need to know of phrase decks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from foxprint.games.excuses import excuses_text
from foxprint.games.phrasenfuchs.authoring.answers import answered
from foxprint.games.phrasenfuchs.authoring.columns import COLUMNS, column_key
from foxprint.games.phrasenfuchs.authoring.drafting import plan
from foxprint.games.phrasenfuchs.authoring.interview import interview
from foxprint.games.phrasenfuchs.authoring.remarks import clash, misfit, remarks
from foxprint.games.phrasenfuchs.authoring.starter_rows import leftovers
from foxprint.games.phrasenfuchs.categories import CATEGORIES
from foxprint.games.phrasenfuchs.content import Phrase, phrases_of, theme_of
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.model.contracts.authoring import Authoring, Findable, Sheets, Suggestion
from foxprint.model.contracts.composing import Composer
from foxprint.model.contracts.sheet import IGNORE, Value
from foxprint.model.deck import Card, Deck


def _rows(deck: Deck) -> tuple[Sequence[str], list[dict[str, Value]]]:
    rows: list[dict[str, Value]] = [
        {**_card_values(card), "card": card.id, **_phrase_values(phrase), IGNORE: excuses_text(card)}
        for card in deck.cards
        for phrase in phrases_of(card)
    ]
    return [*COLUMNS, *[IGNORE] * any(row[IGNORE] for row in rows)], rows


def _record(deck: Deck, card: Card) -> dict[str, Any]:
    phrases = [
        {**_phrase_values(phrase), "plain": str(phrase.text), "underlined": phrase.text.underlined}
        for phrase in phrases_of(card)
    ]
    return {"id": card.id, **_card_values(card), "phrases": phrases}


def _card_values(card: Card) -> dict[str, str]:
    return {"category": card.category, **({"theme": theme.raw} if (theme := theme_of(card)) else {})}


def _phrase_values(phrase: Phrase) -> dict[str, str]:
    return {key: text.raw for key, text in phrase._asdict().items() if text is not None}


def _findables(card: Card) -> Iterator[Findable]:
    if theme := theme_of(card):
        yield Findable(card, theme, "theme")
    for phrase in phrases_of(card):
        texts = phrase._asdict().items()
        yield from (Findable(card, text, key, unique=key == "text") for key, text in texts if text)


def _facts(deck: Deck) -> dict[str, Any]:
    counts = Counter(card.category for card in deck.cards)
    phrases = [(card, phrase) for card in deck.cards for phrase in phrases_of(card)]
    facts = {
        "categories": {key: counts[key] for key in CATEGORIES},
        "phrases": len(phrases),
        "themes": dict(sorted(Counter(str(theme_of(card)) for card in deck.cards if theme_of(card)).items())),
        "missing_meanings": [f"{card.id}: {phrase.text}" for card, phrase in phrases if not phrase.meaning],
    }
    if wanted := deck.settings.value("cards_per_category"):
        facts["missing_cards"] = {key: wanted - counts[key] for key in CATEGORIES if counts[key] < wanted}
    return facts


def _suggestions(deck: Deck, category: str | None, about: str | None) -> Sequence[Suggestion]:
    from foxprint.games.phrasenfuchs.authoring.suggesting import suggestions

    return suggestions(deck, category, about)


def _composer() -> Composer:
    from foxprint.games.phrasenfuchs.composing.composer import COMPOSER

    return COMPOSER


AUTHORING = Authoring(
    rows=_rows,
    record=_record,
    findables=_findables,
    facts=_facts,
    sheets=Sheets(
        known_columns=lambda deck: column_key,
        other_column=lambda heading: None,
        needed_column="text",
        header_help=(
            "write `text` (or `Redewendung`) above the phrases and `meaning` (or `Bedeutung`) above their "
            "meanings; the other headings are card, category, theme, fox and english"
        ),
        plan=plan,
        interview=interview,
        answered=answered,
        remarks=remarks,
        clash=clash,
        misfit=misfit,
        helps={
            "underline-count": (
                "underline the words in the cell, or mark each like _this_: stolen-word and other-words "
                "need 1, two-words 2, and painting, tongue-twister and language-school none"
            ),
        },
    ),
    suggestions=_suggestions,
    composer=_composer,
    composable=frozenset(
        {"missing-header", "missing-category", "missing-key", "phrase-count", "underline-count"}
    ),
    sameness=phrase_key,
    leftovers=leftovers,
    choices={"category": list(CATEGORIES)},
)
