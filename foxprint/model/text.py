"""Marked text, and the two markups that produce it."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from foxprint.model.problem import Location


class Span(NamedTuple):
    text: str
    underline: bool = False
    bold: bool = False
    italic: bool = False
    icon: bool = False  # then `text` is the icon's name


class Text(str):
    """As a string, the text without its marks. It also knows its spans, how it was typed, and where."""

    __slots__ = ("location", "raw", "spans")
    location: Location
    raw: str
    spans: tuple[Span, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        """In plain tuples, which pickle several times as fast."""
        place = self.location
        spans = None if self.is_plain else [*map(tuple, self.spans)]
        return _unpickled, (str(self), self.raw, spans, tuple(place) if type(place) is Location else place)

    @property
    def is_plain(self) -> bool:
        return len(self.spans) == 1 and True not in self.spans[0]

    @property
    def underlined(self) -> list[str]:
        return [span.text for span in self.spans if span.underline]


def _text(plain: str, raw: str, spans: tuple[Span, ...], location: Location) -> Text:
    text = Text(plain)
    text.raw, text.spans, text.location = raw, spans, location
    return text


def _unpickled(plain: str, raw: str, spans: list[Any] | None, place: Any) -> Text:
    made = (Span(plain),) if spans is None else tuple(map(Span._make, spans))
    return _text(plain, raw, made, Location._make(place) if type(place) is tuple else place)


def plain_text(raw: str, location: Location) -> Text:
    return _text(raw, raw, (Span(raw),), location)


def joined_text(spans: Iterable[Span], location: Location) -> Text:
    """A text that was put together, not typed."""
    kept = tuple(spans)
    plain = "".join(span.text for span in kept)
    return _text(plain, plain, kept, location)


def without_icons(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans if not span.icon)


def merged(spans: Iterable[Span]) -> Iterator[Span]:
    """Neighbours in one style are kerned, broken and searched as one text."""
    for _, alike in groupby(spans, lambda span: span[1:]):
        first, *others = alike
        if first.icon or not others:
            yield from (first, *others)
        else:
            yield first._replace(text=first.text + "".join([span.text for span in others]))


_PLAIN_UNDERSCORE = "\0"  # no reader lets a NUL through
_IN_NO_FILE = Location(Path())


def phrase_text(raw: str, location: Location = _IN_NO_FILE) -> Text:
    """`_Wort_` underlines and `__` is an underscore. An unclosed mark runs to the end."""
    if "_" not in raw:
        return plain_text(raw, location)
    parts = raw.split("_")
    if "__" in raw:
        parts = raw.replace("__", _PLAIN_UNDERSCORE).split("_")
        parts = [part.replace(_PLAIN_UNDERSCORE, "_") for part in parts]
    spans = tuple([Span(part, index % 2 == 1) for index, part in enumerate(parts) if part])
    return _text("".join(parts), raw, spans, location)


def has_unclosed_mark(text: Text) -> bool:
    return text.raw.count("_") % 2 == 1


_RICH = re.compile(
    r"""(?P<escape>__|\{\{|\}\})
      | \{(?P<icon>[^\W\d][\w-]*)\}
      | \*\*(?P<bold>[^\s*](?:.*?\S)??\*?|\*[^\s*].*?)\*\*(?!\*)
      | (?<![\w*])\*(?P<italic>[^\s*](?:\*\*[^*]+\*\*|[^*])*+)(?<=\S)\*(?![\w*])
      | (?<!\w)_(?P<underline>[^\s_](?:[^_]*[^\s_])?)_(?!\w)""",
    re.VERBOSE | re.DOTALL,
)


def rich_spans(raw: str, outer: Span = Span("")) -> Iterator[Span]:  # noqa: B008 (immutable)
    """`**bold**`, `*italic*`, `_underline_` and `{icon}`. A mark without its partner is plain text."""
    done = 0
    for match in _RICH.finditer(raw):
        if match.start() > done:
            yield outer._replace(text=raw[done : match.start()])
        done = match.end()
        if match["escape"]:
            yield outer._replace(text=match["escape"][0])
        elif match["icon"]:
            yield outer._replace(text=match["icon"], icon=True)
        elif match["bold"]:
            yield from rich_spans(match["bold"], outer._replace(bold=True))
        elif match["italic"]:
            yield from rich_spans(match["italic"], outer._replace(italic=True))
        else:
            yield from rich_spans(match["underline"], outer._replace(underline=True))
    if done < len(raw):
        yield outer._replace(text=raw[done:])


def rich_text(raw: str, location: Location) -> Text:
    spans = tuple(rich_spans(raw))
    return _text("".join(span.text for span in spans), raw, spans, location)


def texts_in(values: Iterable[Any]) -> Iterator[Text]:
    """Those in lists and mappings too, at any depth."""
    for value in values:
        if isinstance(value, Text):
            yield value
        elif isinstance(value, dict | list):
            yield from texts_in(value.values() if isinstance(value, dict) else value)
