"""What a field's text means to a layout beside how it prints: a number, a no, or one language's version."""

import re
from typing import Any

from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.text import Text

_NUMBER = re.compile(r"[+\-−]?(?:[0-9]{1,15}(?:\.[0-9]{0,15}|,[0-9]{1,2})?|\.[0-9]{1,15})")
_TRUTHS = {
    **dict.fromkeys("true yes on wahr ja vrai oui verdadero vero waar prawda".split(), True),
    **dict.fromkeys("false no off falsch nein faux non falso onwaar nee fałsz nie".split(), False),
}
_ISO_639_1 = frozenset(
    """af am ar az be bg bn br bs ca cs cy da de el en eo es et eu fa fi fo fr fy ga gd gl gu he hi hr ht hu
    hy id is it ja ka kk km kn ko ku ky la lb lo lt lv mi mk ml mn mr ms mt my nb ne nl nn no oc pa pl ps pt
    rm ro ru se si sk sl so sq sr sv sw ta te tg th ti tk tl tr uk ur uz vi xh yi yo zh zu""".split()
)
_ALSO_WORDS = frozenset("id no is be so my am hi lo lv ms km br hr".split())


class Verbatim(Text):
    """A text by the deck's schema, however much it looks like a number."""

    __slots__ = ()

    @classmethod
    def of(cls, text: Text) -> "Verbatim":
        same = cls(text)
        same.raw, same.spans, same.location = text.raw, text.spans, text.location
        return same


def is_quoted_number(value: Any) -> bool:
    """`12` is a text only if its author made it one."""
    return isinstance(value, Text) and (number := as_number(value)) is not value and str(number) == value.raw


def as_number(value: Any) -> Any:
    """`2.50`, `03` and `+3` print as typed, and so are texts. Anything else comes back as it is."""
    if not isinstance(value, Text) or isinstance(value, Verbatim) or not _NUMBER.fullmatch(value):
        return value
    digits = value.replace("−", "-").replace(",", ".")
    return float(digits) if "." in digits else int(digits)


def as_truth(value: Any) -> bool | None:
    """What `no`, `TRUE` or `FALSCH` says; None for other values."""
    return truth_of(value) if isinstance(value, Text) else None


def truth_of(text: str) -> bool | None:
    return _TRUTHS.get(text.lower()) if len(text) < 10 else None


class ByLanguage(dict[str, Any]):
    """Prints in one language, and stays a mapping for `name[language]`."""

    language: str
    location: Location

    def chosen(self) -> Any:
        wanted = self.language.lower()
        base = wanted.partition("-")[0]
        codes = {code.lower(): code for code in self}
        near = (code for code in self if code.lower().partition("-")[0] == base)
        if code := codes.get(wanted) or codes.get(base) or next(near, None):
            return self[code]
        message = f"this text has no `{self.language}` version"
        help = f"add `{self.language}: …`, or print in one of: {', '.join(self)}"
        raise ContentError(Problem(self.location, "missing-translation", message, help))


def is_by_language(value: Any) -> bool:
    """Not `{id: a, no: 7}`, though those are language codes too."""
    if not isinstance(value, dict) or not value:
        return False
    codes = {key.partition("-")[0] for key in value}
    has_text = any(isinstance(each, str | list) for each in value.values())
    return codes <= _ISO_639_1 and has_text and not codes <= _ALSO_WORDS


def in_language(value: Any) -> Any:
    return value.chosen() if isinstance(value, ByLanguage) else value
