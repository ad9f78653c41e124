"""An English dictionary's abbreviations, spelt out."""

import re

_WORDS = {
    "someone": re.compile(r"\b(?:sb|sbd|smb|sby)\b\.?|\bs\.\s?[ob]\.|\bs/o\b", re.IGNORECASE),
    "something": re.compile(r"\b(?:sth|smth|sthg)\b\.?|\bs\.\s?th\b\.?", re.IGNORECASE),
    "oneself": re.compile(r"\bo\.s\.", re.IGNORECASE),
    "": re.compile(r"^\(to\)\s*", re.IGNORECASE),
}
_EITHER = re.compile(r"\b(some(?:one|body|thing)) ?/ ?some(?:one|body|thing)\b")


def spelt_out(text: str) -> str:
    for word, pattern in _WORDS.items():
        text = pattern.sub(word, text).replace("someone's", "someone’s")
    return _EITHER.sub(r"\1", text)
