"""The columns of a phrase sheet, and the names that people give them and the categories."""

import re
import unicodedata
from collections.abc import Iterator

from foxprint.games.phrasenfuchs.categories import CATEGORIES
from foxprint.language import other_names
from foxprint.model.contracts.sheet import IGNORE, Cell
from foxprint.model.deck import Deck

COLUMNS = {
    "card": ("id", "cardid", *other_names("card_id")),
    "category": (),
    "theme": (),
    "text": ("phrase", "phrases", "idiom", "idioms"),
    "fox": ("foxphrase",),
    "english": (),
    "meaning": ("meanings",),
}
_BY_NAME = {name: key for key, names in COLUMNS.items() for name in (key, *names, *other_names(key))}
_SHORTEST_NAME = 3
WORD = re.compile(r"\w+(?:[-'’]\w+)*")


def loosely(name: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def column_key(heading: str) -> str | None:
    return IGNORE if heading.lower() == IGNORE else _BY_NAME.get(loosely(heading))


def category_names(deck: Deck) -> dict[str, str]:
    """Each category's key by its loose spelling, and by those of its printed titles."""
    names = {loosely(title): key for key in CATEGORIES for title in titles_of(deck, key)}
    return names | {loosely(key): key for key in CATEGORIES}


def categories_like(deck: Deck, name: str) -> list[str]:
    """The category of this name, or else all whose key or title starts with it or has it as a word."""
    wanted = loosely(name)
    if key := category_names(deck).get(wanted):
        return [key]

    def fits(title: str) -> bool:
        return loosely(title).startswith(wanted) or wanted in map(loosely, re.findall(r"\w+", title))

    found = [key for key in CATEGORIES if any(map(fits, (key, *titles_of(deck, key))))]
    return found if len(wanted) >= _SHORTEST_NAME else []


def titles_of(deck: Deck, key: str) -> Iterator[str]:
    """The title in the deck's language first."""
    title = deck.settings.data["categories"][key]["title"]
    by_language = title if isinstance(title, dict) else {deck.language: title}
    for language in sorted(by_language, key=lambda language: language != deck.language):
        yield str(by_language[language])


def one_line(text: str) -> str:
    return " ".join(text.split())


def marked_text(cell: Cell) -> str:
    """The cell's text with `_` around each word that is underlined in the cell."""
    if not any(span.underline for span in cell.spans) or all(span.underline for span in cell.spans):
        return one_line(cell.text)
    underlined = [span.underline for span in cell.spans for _ in span.text]

    def mark(word: re.Match[str]) -> str:
        # Most of a word counts as all of it: a mouse easily misses a letter, or catches one too many.
        is_marked = 2 * sum(underlined[word.start() : word.end()]) > len(word[0])
        return f"_{word[0]}_" if is_marked and "_" not in word[0] else word[0]

    return one_line(WORD.sub(mark, "".join(span.text for span in cell.spans)))
