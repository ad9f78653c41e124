"""Tells Windows-1252 from the other code pages, which a file doesn't name, by the words that it gives."""

import re
from contextlib import suppress

_LETTER = "a-zA-ZÀ-ÖØ-öø-ÿŠšŽžŒœŸ"
_WORD = re.compile(r"[a-zA-Z\x80-\U0010ffff]{1,40}")
_GARBLED = re.compile(
    rf"""[\udc80-\udcff]  # a byte that Windows-1252 lacks
      | (?<=[A-Za-z])[ŠŸ„”][a-z]  # umlauts of the Mac and DOS inside a word
      | (?<=[a-zà-ÿ])[³¹¼¾¿±¶£¥¯][a-zà-ÿ] | (?<![{_LETTER}\d])[³¼£¯](?:[à-ÿ]|[a-z]{{3}})  # Polish, Czech
      | (?<![{_LETTER}])(?![äöüÄÖÜß]+(?![{_LETTER}]))[À-ÖØ-öø-ÿ]{{4}}(?![À-ÿ]*[a-zA-Z])  # Cyrillic, Greek""",
    re.VERBOSE,
)
# Western letters where no western language has them, and signs that are letters elsewhere.
_DOUBTFUL = re.compile(
    rf"""[ýþð] | è[aeiouáéíýkù] | èn[^e] | [ìòùà](?=[{_LETTER}]) | [^cvdlt]ê(?![{_LETTER}]) | ê[dkbgzœ]
      | iê(?!n[ct]) | ø[íiáaéì] | [aeiyœêuó]æ | æ[aeiu] | ñ(?![aeiouáéíóú]) | õ(?!e) | û[^trlmcn\W]
      | (?<![hmç])ã(?![oes]) | ç(?![aouãõàâ]) | œ(?![uiÿ]) | Ÿ | [{_LETTER}][¹¼¾¿±¶£¥¯¸¨÷¡¢¤ƒ‡ˆ‰]
      | [a-z]{{2}}[³º]
      | [³¹º£¥¯¼¾ª§][a-zà-ÿ]{{2}} | (?<![{_LETTER}])[À-ÿ]{{3}}(?![{_LETTER}])
      | (?-i:[a-z][Š†][a-z]|[a-z][Ž‚])""",
    re.VERBOSE | re.IGNORECASE,
)
_FOREIGN = re.compile(r"(?![äöüÄÖÜßéÉ])[À-ÖØ-öø-ÿŠšŽžŒœŸ]")
_OTHERS = ("cp1250", "cp1251", "cp1254", "cp1257", "cp1253", "iso8859-2", "cp850", "mac-roman")
_LONG_RUN = re.compile("[\udc80-\udcff]{4}")


def as_cp1252(content: bytes) -> str:
    return content.decode("cp1252", "surrogateescape")


def garbled_word(text: str) -> re.Match[str] | None:
    """One that shows that the text is not in Windows-1252."""
    return _word_at(_GARBLED.search(text))


def doubtful_word(text: str) -> re.Match[str] | None:
    """One that is more likely another code page's."""
    return _word_at(_DOUBTFUL.search(text))


def foreign_word(text: str) -> str:
    """One that other code pages would read otherwise."""
    word = _word_at(_FOREIGN.search(text))
    return word[0] if word else ""


def _word_at(found: re.Match[str] | None) -> re.Match[str] | None:
    if found is None:
        return None
    place = found.start() + next(index for index, letter in enumerate(found[0]) if not letter.isascii())
    return next(word for word in _WORD.finditer(found.string, max(0, place - 20)) if word.end() > place)


def is_other_script(content: bytes) -> bool:
    """Whether whole words are beyond ASCII, and not in UTF-8."""
    return bool(_LONG_RUN.search(content.decode("utf-8", "surrogateescape")))


def other_readings(word: str) -> str:
    """Like "cp1250 reads `Łódź`", for those code pages in which it is a word."""
    readings: dict[str, str] = {}
    for name in _OTHERS:
        with suppress(UnicodeError):
            reading = word.encode("cp1252", "surrogateescape").decode(name)
            if reading != word and _is_word(reading.strip("„“”‘’«»…–")):
                readings.setdefault(reading, f"{name} reads `{reading}`")
    return ", ".join(list(readings.values())[:4]) or "such as cp1250, cp1251, shift_jis or gbk"


def _is_word(text: str) -> bool:
    latin = {letter < "\u0250" for letter in text}
    is_one_script = latin == {False} or (latin == {True} and any(map(str.isascii, text)))
    return text.isalpha() and is_one_script and (text[1:].islower() or text.isupper())
