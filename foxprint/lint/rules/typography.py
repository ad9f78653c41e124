"""Slips of the keyboard and of copying, in any text that players read."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from foxprint.language import Language
from foxprint.lint.rules.rule_examples import phrase_example
from foxprint.lint.texts import Prose, prose_of
from foxprint.model.contracts.rule import Finding, rule
from foxprint.model.deck import Deck
from foxprint.model.text import Text
from foxprint.model.wording import shortened
from foxprint.source.files.assets import Assets
from foxprint.source.files.missing_files import PICTURES

# Each pattern starts with the character that it is about, which makes the search several times as fast.
_TAIL = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"
_GARBLED = re.compile(f"[ÂÃÅâ\ufffd](?:(?<=[ÂÃÅ]){_TAIL}|(?<=â)[€‚]{_TAIL}?|(?<=\ufffd))")
_DOUBLED_SPACE = re.compile(r"  (?<=\S  ) *(?=\S)")
_SPACES = re.compile(r"(?<=\S)[ \xa0\u202f]{2,}(?=\S)")  # in a file, some may be no-break spaces
_STRAIGHT = re.compile("[\"'´`]")
_QUOTED = re.compile(r'(?<![^\W_])(?:"|„|,,)(?=\S)([^"„“”]*[^\s"„“”])"(?![^\W_])')
_APOSTROPHE = re.compile(r"(?<=\w)['´`](?=\w)|(?<=[sßxz])'(?![\w'])")
_STRAY = re.compile(
    r"""[,;:.!?](?: (?<=[\w“”’")][ ].)(?=[\s\0]) | (?<=[,;])(?:[,;.]|(?=\0)|(?<=\w.)(?=[^\W\d]))
        | (?<=[!?])\.(?!\.) | (?<=[^.]\.)\.(?!\.) | (?<=\0[,;:]) )""",
    re.VERBOSE,
)
_SPACE_BEFORE = re.compile(r'(?<=[\w“”’")])[ \xa0\u202f]+(?=[,;:.!?](?:\s|$))')
_DOUBLED_COMMA = re.compile(r"(?<=\w)([,;])\1+(?=\s)")
_NO_SPACE_AFTER = re.compile(r"(?<=[^\W\d]{2},)(?=[^\W\d]{2})")
_WEB_ADDRESS = re.compile(r"(?:\w+://|www\.)\S+")


def _slips(deck: Deck, prose: Prose, pattern: re.Pattern[str]) -> Iterator[tuple[Text, re.Match[str]]]:
    assets = Assets.of(deck)
    return (found for found in prose.matching(pattern) if not _is_address(found[0].raw, assets))


def _is_address(typed: str, assets: Assets) -> bool:
    """Mended, it would lead nowhere. A layout may add the ending, as in `art/{{ name }}.png`."""
    name = typed.replace("\\", "/").rpartition("/")[2].casefold()
    return name.endswith(PICTURES) or name in assets.picture_stems or bool(_WEB_ADDRESS.fullmatch(typed))


def _offered(mend: Callable[[str], str], text: Text) -> Callable[[str], str] | None:
    return mend if mend(text.raw) != text.raw else None


@rule(
    "garbled-encoding",
    "warning",
    "`Ã¤` is what is left of `ä` when a program opens UTF-8 as Windows-1252 and saves it again. It would "
    "print just like that.",
    phrase_example("Den LÃ¶ffel abgeben", "Den Löffel abgeben"),
    fixable=True,
)
def garbled_encoding(deck: Deck) -> Iterator[Finding]:
    for prose in prose_of(deck):
        for text, match in _slips(deck, prose, _GARBLED):
            meant = _ungarbled(match[0])
            help = f"write `{meant}`" if meant != match[0] else "type the character again"
            message = f"`{match[0]}` is a character garbled by a wrong encoding"
            yield Finding(text.location, message, help, mend=_offered(_ungarbled, text))


def _ungarbled(typed: str) -> str:
    def meant(match: re.Match[str]) -> str:
        with suppress(UnicodeError):
            character = match[0].encode("cp1252").decode("utf-8")
            return character if character.isprintable() else match[0]
        return match[0]

    return _GARBLED.sub(meant, typed)


@rule(
    "straight-quotes",
    "warning",
    "Typewriter quotes, and accents in an apostrophe's place, look home-made in print. German has „these“, "
    "English “these”, and both the apostrophe ’.",
    phrase_example('Nur "Bahnhof" verstehen', "Nur „Bahnhof“ verstehen"),
    fixable=True,
)
def straight_quotes(deck: Deck) -> Iterator[Finding]:
    for prose in prose_of(deck):
        quotes = prose.language.quotes
        mend = partial(_curled, quotes)
        for text, match in _slips(deck, prose, _STRAIGHT):
            if match[0] == '"':
                message, help = "straight quotes", f"write {'…'.join(quotes) or 'your language’s own'}"
            else:
                message, help = "a straight apostrophe or quote", "write ’ for an apostrophe"
            yield Finding(text.location, f"this text has {message}", help, mend=_offered(mend, text))


def _curled(quotes: str, typed: str) -> str:
    if quotes and '"' not in (paired := _QUOTED.sub(rf"{quotes[0]}\1{quotes[1]}", typed)):
        typed = paired
    has_single_quotes = re.search(r"(?<!\w)['‚‘`]", typed)
    return _APOSTROPHE.sub(
        lambda match: match[0] if has_single_quotes and not _inside_word(match) else "’", typed
    )


def _inside_word(match: re.Match[str]) -> bool:
    return match.string[match.end() : match.end() + 1].isalpha()


@rule(
    "doubled-space",
    "warning",
    "A second space is hard to see in an editor, and stays in the glossary, the spreadsheet and the card's "
    "hash.",
    phrase_example("Tomaten auf  den Augen haben"),
    fixable=True,
)
def doubled_space(deck: Deck) -> Iterator[Finding]:
    mend = partial(_SPACES.sub, " ")
    for prose in prose_of(deck):
        for text, match in _slips(deck, prose, _DOUBLED_SPACE):
            message = f"{len(match[0])} spaces stand after `{_word_before(match)}`"
            yield Finding(text.location, message, "leave one", mend=mend)


def _word_before(match: re.Match[str]) -> str:
    before = match.string[max(match.start() - 40, 0) : match.start()].rpartition("\0")[2]
    return "".join(before.split()[-1:])


@rule(
    "stray-punctuation",
    "warning",
    "A space before a comma or none after it, a doubled mark, or a comma at the start or the end is left "
    "over from editing.",
    phrase_example("Da steppt der Bär !", "Da steppt der Bär!"),
    fixable=True,
)
def stray_punctuation(deck: Deck) -> Iterator[Finding]:
    for prose in (prose for prose in prose_of(deck) if not prose.language.spaces_its_marks):
        for text, match in _slips(deck, prose, _STRAY):
            word, mend = _word_before(match), _offered(_tidied, text)
            message = f"the `{match[0]}` {f'after `{word}`' if word else 'at the start'} is out of place"
            help = f"write `{shortened(_tidied(text.raw), 80)}`" if mend else "remove what is too much"
            yield Finding(text.location, message, help, mend=mend)


def _tidied(typed: str) -> str:
    return _NO_SPACE_AFTER.sub(" ", _DOUBLED_COMMA.sub(r"\1", _SPACE_BEFORE.sub("", typed)))


def typeset_right(typed: str, language: Language) -> str:
    """As `lint --fix` would leave it."""
    text = _curled(language.quotes, _ungarbled(typed))
    return text if language.spaces_its_marks else _tidied(text)


RULES = (garbled_encoding, straight_quotes, doubled_space, stray_punctuation)
