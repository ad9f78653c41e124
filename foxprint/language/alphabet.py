"""Dictionary order, word by word. For German it is DIN 5007, variant 1."""

import re
import unicodedata
from functools import cache

SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})  # as a keyboard without umlauts has them
_NO_LETTER = re.compile(r"[^\w \U000f0000-\U000f00ff]|_")
_BETWEEN_WORDS = re.compile(r"[\s/–—-]+")
_NUMBER = re.compile(r"\d+")
_AFTER_LETTERS = "\U0010ffff"
_FIRST_MARK = 0xF0000  # private use: after a letter, it puts the word behind all others with that letter
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
)
# Letters of their own, each group after the letter that it follows.
_OWN_LETTERS = {
    **dict.fromkeys(("sv", "fi"), "zåäö"),
    **dict.fromkeys(("da", "no", "nb", "nn"), "zæøå"),
    **dict.fromkeys(("ru", "bg"), "ий"),
    "uk": "иіїй",
    "es": "nñ",
    "pl": "aą cć eę lł nń oó sś zźż",
    "cs": "cč rř sš zž",
    "tr": "cç gğ oö sş uü",
}


def sort_key(term: str, language: str) -> tuple[str, str, str]:
    """ä counts as a, and ß as ss, unless the language has them as letters; punctuation not at all.

    Numbers follow the letters, by their value. Between terms that are level so far, the plain letter comes
    first, and then the small one.
    """
    words = _NUMBER.sub(lambda digits: f"{_AFTER_LETTERS}{digits[0]:0>12}", _base(term, language))
    return words, term.lower(), term.swapcase()


def initial(term: str, language: str, *, any_script: bool) -> str:
    """Whatever starts with no letter of the alphabet shares one heading."""
    base = _base(term, language)
    for letter, marked in _own_letters(language).items():
        if base.startswith(marked):
            return chr(letter).upper()
    first = base[:1]
    return first.upper() if "a" <= first <= "z" or (any_script and first.islower()) else "#"


def without_accents(word: str) -> str:
    if word.isascii():
        return word
    letters = unicodedata.normalize("NFKD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _own_letters(language: str) -> dict[int, str]:
    groups = _OWN_LETTERS.get(language, "").split()
    return {ord(own): each[0] + chr(_FIRST_MARK + n) for each in groups for n, own in enumerate(each[1:])}


def _base(term: str, language: str) -> str:
    folded = term.casefold()
    if not folded.isascii():
        folded = unicodedata.normalize("NFKD", folded.translate(_own_letters(language))).translate(
            _PLAIN_LETTERS
        )
    return " ".join(_NO_LETTER.sub("", _BETWEEN_WORDS.sub(" ", folded)).split())
