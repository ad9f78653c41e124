"""Text in capitals, as each language writes them."""

import re
import unicodedata

_GREEK = re.compile("[\u0370-\u03ff\u1f00-\u1fff]+")
_GREEK_ACCENTS = re.compile("[\u0300\u0301\u0313\u0314\u0342]")
# The accent shows that two vowels are spoken apart. In capitals a diaeresis does.
_GREEK_HIATUS = re.compile("(?<=[ΑΕΟΥ]\u0301)Ι(?!\u0308)|(?<=[ΑΕΗΟ]\u0301)Υ(?!\u0308)")
_IRISH_PREFIX = re.compile(r"\b([nth](?=[AEIOUÁÉÍÓÚ])|t(?=S)|m(?=B)|g(?=C)|n(?=[DG])|bh(?=F)|b(?=P)|d(?=T))")


def capitals(text: str, language: str = "") -> str:
    match language.partition("-")[0]:
        case "tr" | "az" | "crh":
            text = text.replace("i", "İ")
        case "lt":  # an accented i keeps its dot only in small letters
            text = re.sub("(?<=[ijį])\u0307", "", text)
        case "ga":  # the letters of a mutation stay small
            parts = _IRISH_PREFIX.split(text)
            return "".join(part if index % 2 else part.upper() for index, part in enumerate(parts))
    return (text if text.isascii() else _GREEK.sub(_greek, text)).upper()


def _greek(word: re.Match[str]) -> str:
    if word[0] in ("ή", "Ή"):  # “or”, which would read as the article
        return word[0]
    letters = _GREEK_HIATUS.sub("\\g<0>\u0308", unicodedata.normalize("NFD", word[0]).upper())
    return unicodedata.normalize("NFC", _GREEK_ACCENTS.sub("", letters))
