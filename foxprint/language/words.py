"""A phrase as a row of words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from foxprint.model.text import Text

_WORD = re.compile(r"([^\w]*)(\w+(?:-\w+)*)")
_CLAUSE_MARK = re.compile("[,;:.!?–—]")


class Word(NamedTuple):
    typed: str
    lower: str
    start: int
    opens_clause: bool  # it comes first, or after a comma or the like

    @property
    def end(self) -> int:
        return self.start + len(self.typed)

    @property
    def is_capital(self) -> bool:
        return self.typed[0].isupper()


def words_in(text: str) -> Iterator[Word]:
    """An apostrophe parts two words."""
    end = 0
    for gap, typed in _WORD.findall(text):
        opens = not end or (gap != " " and _CLAUSE_MARK.search(gap) is not None)
        start = end + len(gap)
        end = start + len(typed)
        yield Word(typed, typed.lower(), start, opens)


def underlined_index(text: Text, words: Sequence[Word]) -> int | None:
    """Which of the words is the first underlined one."""
    offset = 0
    for span in text.spans:
        if span.underline:
            return next((index for index, word in enumerate(words) if word.end > offset), None)
        offset += len(span.text)
    return None


def rewritten(text: str, changes: Mapping[tuple[int, int], str]) -> str:
    """With other words in these stretches, keeping their capitals. An underscore is escaped."""
    result, done = "", 0
    for (start, end), new in sorted(changes.items()):
        if start >= done:
            result += text[done:start] + (new[:1].upper() + new[1:] if text[start].isupper() else new)
            done = end
    return (result + text[done:]).replace("_", "__")
