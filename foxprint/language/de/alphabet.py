"""German dictionary order (DIN 5007, variant 1), word by word."""

import re
import unicodedata

_NO_LETTER = re.compile(r"[^\w ]|_")
_BETWEEN_WORDS = re.compile(r"[\s/–—-]+")
_NUMBER = re.compile(r"\d+")
_AFTER_LETTERS = "\U0010ffff"
_PLAIN_LETTERS = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
_SPELT_OUT = str.maketrans(_PLAIN_LETTERS)


def sort_key(term: str) -> tuple[str, str, str]:
    """ä counts as a, and ß as ss; punctuation not at all. Numbers follow the letters, by their value.

    Between terms that are level so far, the plain letter comes first, and then the small one.
    """
    words = _NUMBER.sub(lambda digits: f"{_AFTER_LETTERS}{digits[0]:0>12}", _base(term))
    return words, term.lower(), term.swapcase()


def initial(term: str) -> str:
    """The heading that it stands under. Whatever starts with no letter from A to Z shares one."""
    first = _base(term)[:1]
    return first.upper() if "a" <= first <= "z" else "#"


def _base(term: str) -> str:
    folded = term.casefold()
    if not folded.isascii():
        folded = unicodedata.normalize("NFKD", folded).translate(_SPELT_OUT)
    return " ".join(_NO_LETTER.sub("", _BETWEEN_WORDS.sub(" ", folded)).split())
