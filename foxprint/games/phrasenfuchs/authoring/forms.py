"""The fields of a phrase card, and of a phrase deck's settings."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

from foxprint.games.phrasenfuchs.authoring.matching import free_ids
from foxprint.games.phrasenfuchs.authoring.offers import completions, suggested, underlined
from foxprint.games.phrasenfuchs.categories import CATEGORIES, PHRASES_PER_CARD, Category
from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.games.phrasenfuchs.setup import DEFAULT_SPACES, setup_of
from foxprint.language import KNOWN
from foxprint.model.contracts.form import CardForms, Entry, Field, Forms, Group
from foxprint.model.deck import Deck
from foxprint.model.text import Text, phrase_text

_UNKNOWN = Category(0, "", "")
_OF_UNDERLINES = ("underline-count", "weak-clue", "theme-is-clue", "ambiguous-clue", "second-answer")
_CLUE_KEYS = ("fox", "english")


def _category(entry: Entry) -> Category:
    return CATEGORIES.get(entry["category"], _UNKNOWN)


def _phrases(entry: Entry) -> list[dict[str, Any]]:
    listed = entry["phrases"] if isinstance(entry.get("phrases"), list) else []
    return [dict(each) if isinstance(each, dict) else {"text": each} for each in listed]


def _text(phrase: dict[str, Any]) -> Text:
    return phrase_text(str(phrase.get("text") or ""))


def _groups(deck: Deck, entry: Entry) -> list[Group]:
    category, phrases = _category(entry), _phrases(entry)
    has_theme = category.needs == "theme"
    theme = [Field(("theme",), "theme", required=has_theme)] if has_theme or "theme" in entry else []
    groups = [Group("", theme)] if theme else []
    for index in range(max(PHRASES_PER_CARD, len(phrases))):
        part, is_needed = ("phrases", index), index < PHRASES_PER_CARD
        held = phrases[index] if index < len(phrases) else {}
        fields = [
            Field((*part, "text"), "text", "phrase", required=is_needed, marks=category.underlines, blank=""),
            *(
                Field((*part, key), key, required=is_needed and key == category.needs)
                for key in _CLUE_KEYS
                if key == category.needs or key in held
            ),
            Field((*part, "meaning"), "meaning"),
        ]
        groups.append(Group("phrase", fields, str(index + 1), part=part))
    return groups


def _blank(deck: Deck, category: str) -> Entry:
    theme = {"theme": ""} if CATEGORIES[category].needs == "theme" else {}
    return {**theme, "phrases": [""] * PHRASES_PER_CARD}


def _free_id(deck: Deck, entry: Entry, reserved: Collection[str]) -> str:
    return next(free_ids(deck, entry["category"], reserved))


def _followed(deck: Deck, before: Entry, after: Entry) -> Entry:
    """A proposed fox phrase follows its phrase, and a moved card drops what its new category can't print."""
    category, is_moved = _category(after), before["category"] != after["category"]
    earlier, phrases = _phrases(before), _phrases(after)
    for index, phrase in enumerate(phrases):
        old = earlier[index] if index < len(earlier) else {}
        if is_moved:
            for key in set(_CLUE_KEYS) - {category.needs}:
                phrase.pop(key, None)
            if len(_text(phrase).underlined) > category.underlines:
                phrase["text"] = _unmarked(_text(phrase), category.underlines)
        is_new = is_moved or _text(phrase).raw != _text(old).raw
        if category.needs == "fox" and is_new and phrase.get("fox") in (None, "", _fox(deck, old)):
            phrase["fox"] = _fox(deck, phrase)
    theme = {"theme": None} if is_moved and category.needs != "theme" else {}
    return after | theme | {"phrases": phrases}


def _unmarked(text: Text, kept: int) -> str:
    marks = iter(range(kept))
    parts = ((span.text.replace("_", "__"), span.underline) for span in text.spans)
    return "".join(f"_{part}_" if is_marked and next(marks, -1) >= 0 else part for part, is_marked in parts)


def _fox(deck: Deck, phrase: dict[str, Any]) -> str | None:
    text = _text(phrase)
    proposal = phrase_language(deck).propose_fox(text) if len(text.underlined) == 1 else text
    return None if proposal == text else proposal


def _bettered(deck: Deck, entry: Entry, field: Field, rule: str, value: str) -> str:
    return underlined(deck, entry, value) if field.kind == "phrase" and rule in _OF_UNDERLINES else value


def _tidied(entry: Entry) -> Entry:
    """A spare phrase goes once it is emptied."""
    listed = entry.get("phrases")
    if not isinstance(listed, list) or len(listed) <= PHRASES_PER_CARD:
        return entry
    kept = [
        each
        for index, (each, phrase) in enumerate(zip(listed, _phrases(entry), strict=True))
        if index < PHRASES_PER_CARD or phrase.get("text")
    ]
    return entry | {"phrases": kept}


def _settings(deck: Deck) -> Iterator[Group]:
    phrases = [Field(("phrase_language",), "phrase_language", required=True, choices=KNOWN)]
    if not phrase_language(deck).name:
        phrases.append(Field(("fox_words",), "fox_words", "words"))
    if deck.base:
        phrases.append(Field(("short_name",), "short_name"))
    if deck.states("cards_per_category"):
        phrases.append(Field(("cards_per_category",), "cards_per_category", "number"))
    yield Group("phrases", [*phrases, Field(("meanings",), "meanings", "flag")])
    track = list(setup_of(deck).track)
    play = [
        Field(("rules", "players"), "players"),
        Field(("rules", "figures"), "figures", "number"),
        Field(("rules", "chips"), "chips", "numbers"),
    ]
    if not deck.settings.value("rules", "track"):
        play.append(Field(("rules", "spaces"), "spaces", "number", usual=DEFAULT_SPACES))
    play.append(Field(("rules", "track"), "track", "track", choices=list(CATEGORIES), usual=track))
    yield Group("play", play)


def _colors(deck: Deck) -> dict[str, str]:
    return {key: str(each.value("color")) for key, each in deck.settings.items("categories")}


FORMS = Forms(
    lambda deck: list(_settings(deck)),
    CardForms(
        _groups,
        _blank,
        _free_id,
        _followed,
        _tidied,
        has_fixed_categories=True,
        completions=completions,
        bettered=_bettered,
        suggester=lambda deck: partial(suggested, deck) if phrase_language(deck).name else None,
    ),
    _colors,
)
