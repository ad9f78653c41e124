"""Card files to phrase cards, keeping what is readable of a damaged one."""

from collections.abc import Iterator, Sequence

from foxprint.games.phrasenfuchs.categories import CATEGORIES
from foxprint.games.phrasenfuchs.content import Phrase, Tasks
from foxprint.model.deck import Card, CardFile
from foxprint.model.document import Document
from foxprint.model.text import Text, phrase_text

_ORDER = {key: index for index, key in enumerate(CATEGORIES)}


def build_cards(settings: Document, files: Sequence[CardFile]) -> tuple[Card, ...]:
    return tuple([card for file in files for card in _cards(file)])


def card_order(card: Card) -> int:
    return _ORDER.get(card.category, len(_ORDER))


def _cards(file: CardFile) -> Iterator[Card]:
    stated = file.document.value("category")
    category = stated if isinstance(stated, str) and stated in CATEGORIES else ""
    for index, entry in enumerate(file.document.entries("cards")):
        data = entry.data if isinstance(entry.data, dict) else {}
        yield Card(
            id=data["id"] if isinstance(data.get("id"), str) else "",
            source=entry,
            category=category,
            content=Tasks(
                tuple(filter(None, map(read_phrase, entry.entries("phrases")))),
                read_marked(entry.get("theme")),
            ),
            damaged=index in file.damaged or not category,
        )


def read_phrase(entry: Document) -> Phrase | None:
    if not isinstance(entry.data, dict):
        text = read_marked(entry)
        return None if text is None else Phrase(text)
    text, fox, english, meaning = (read_marked(entry.get(key)) for key in Phrase._fields)
    return None if text is None else Phrase(text, fox, english, meaning)


def read_marked(part: Document | None) -> Text | None:
    if part is None or not isinstance(part.data, str) or not part.data:
        return None
    # A phrase is one line, however its YAML was folded.
    raw = " ".join(part.data.split()) if "\n" in part.data else part.data
    return phrase_text(raw, part.location)
