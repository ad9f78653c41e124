"""Soft hyphens and ligature breaks: they guide the typesetter, and are no part of what a text says."""

import re
from collections.abc import Iterable, Sequence

from foxprint.model.problem import Location
from foxprint.model.text import Span

_HINTS = re.compile("[\xad\u200c]")
_WORD = re.compile(r"[^\s*_{}]+")


class Hinted(Location):
    """The place of a text that has hints. It equals any other location of that place."""

    typed: str  # the text with its hints


def hinted(place: Location, typed: str) -> Location:
    if not _HINTS.search(typed):
        return place
    found = Hinted(*place)
    found.typed = typed
    return found


def with_hints(spans: Sequence[Span], sources: Iterable[Location]) -> Sequence[Span]:
    """Each word as it was typed at the places that the spans come from."""
    typed = [word for each in sources if isinstance(each, Hinted) for word in _WORD.findall(each.typed)]
    if not typed:
        return spans
    words = {bare: word for word in typed if (bare := _HINTS.sub("", word)) not in (word, "")}
    pattern = re.compile(rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})")

    def restored(span: Span) -> Span:
        return span._replace(text=pattern.sub(lambda match: words[match[0]], span.text))

    return [restored(span) if words and not span.icon else span for span in spans]
