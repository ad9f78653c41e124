"""What the layouts see of a custom card."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from foxprint.games.short_name import short_name
from foxprint.model.contracts.game import Printable
from foxprint.model.deck import Card, Deck
from foxprint.model.document import Document
from foxprint.model.field_values import ByLanguage, Verbatim, as_number, in_language, is_by_language
from foxprint.model.problem import ContentError
from foxprint.model.text import Text, plain_text, without_icons
from foxprint.model.translation import Translator
from foxprint.model.units import MM
from foxprint.source.files.missing_files import PICTURES

_PLAIN_FRONT, _PLAIN_BACK, _PLAIN_TOKEN = (
    f"layouts/plain-{name}.yaml" for name in ("front", "back", "token")
)
_LARGEST_TOKEN = 60 * MM


def printables(deck: Deck, cards: Sequence[Card], translate: Translator) -> list[Printable]:
    common = {
        "deck": {
            "title": translate(deck.lineage[-1].settings["title"]),
            "short_name": short_name(deck, cards),
        },
        "labels": translate.labels(),
        "language": translate.language,
    }
    optional = frozenset(
        name for card in (*deck.inherited, *deck.cards) for name, _ in card.source.items("fields")
    ).union(deck.declared_fields)
    return [
        Printable(
            card,
            *_layouts(deck, card),
            _fields(card, translate.language, deck),
            common,
            optional,
        )
        for card in cards
    ]


def card_name(printable: Printable) -> str:
    """Its `name` or `title`, or else the first field that is a text and no colour or picture."""
    for key in sorted(printable.card.fields, key=lambda key: key.lower() not in ("name", "title")):
        with suppress(ContentError):  # it lacks the language, and so isn't printed
            value = in_language(printable.fields[key])
            if isinstance(value, Text) and not value.startswith("#") and not value.lower().endswith(PICTURES):
                if name := without_icons(value.spans).strip():
                    return name
            elif key.lower() in ("name", "title") and type(value) in (int, float):
                return str(value)
    return printable.card.id


def _layouts(deck: Deck, card: Card) -> tuple[Text, Text]:
    """The front's and the back's. The layouts that a deck starts with don't fit on a token."""
    front, back = deck.layout_name(card, "layout"), deck.layout_name(card, "back")
    if not card.size or max(card.size) > _LARGEST_TOKEN or front != _PLAIN_FRONT:
        return front, back
    token = plain_text(_PLAIN_TOKEN, front.location)
    return token, token if back == _PLAIN_BACK else back


def _fields(card: Card, language: str, deck: Deck) -> dict[str, Any]:
    typed = card.fields
    if read := deck.read_field:
        typed = {name: _by_schema(value, read(name, _ones(value))) for name, value in typed.items()}
    fields = {
        name: _localized(value, card.source["fields"][name], language)
        if isinstance(value, dict | list)
        else value
        for name, value in typed.items()
    }
    return {
        "id": plain_text(card.id, card.location),
        "category": card.category,
        "all_fields": [{"name": name, "value": value} for name, value in fields.items()],
        **fields,
    }


def _ones(value: Any) -> Any:
    """The value's shape, filled with numbers: where the schema reads them as texts, it wants texts."""
    if isinstance(value, dict):
        return {key: _ones(item) for key, item in value.items()}
    return list(map(_ones, value)) if isinstance(value, list) else 1


def _by_schema(value: Any, ones: Any) -> Any:
    if isinstance(value, dict) and isinstance(ones, dict):
        return {key: _by_schema(item, ones.get(key)) for key, item in value.items()}
    if isinstance(value, list) and isinstance(ones, list):
        return list(map(_by_schema, value, ones))
    return Verbatim.of(value) if isinstance(ones, str) and as_number(value) is not value else value


def _localized(value: Any, part: Document, language: str) -> Any:
    if isinstance(value, list):
        return [_localized(item, part[index], language) for index, item in enumerate(value)]
    if is_by_language(value):
        versions = ByLanguage(value)
        versions.language, versions.location = language, part.location
        return versions
    if isinstance(value, dict):
        return {key: _localized(item, part[key], language) for key, item in value.items()}
    return value
