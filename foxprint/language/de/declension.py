"""How articles and adjectives show case, gender and number."""

from functools import cache
from typing import NamedTuple


class Form(NamedTuple):
    case: str
    gender: str  # m, f, n, or p for the plural of any


CASES = NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE = "nominative", "accusative", "dative", "genitive"
PLURAL = "p"
ALL_FORMS = tuple(Form(case, gender) for gender in "mfnp" for case in CASES)
Forms = frozenset[Form]


def _table(masculine: str, feminine: str, neuter: str, plural: str) -> dict[Form, str]:
    cells = f"{masculine} {feminine} {neuter} {plural}".split()
    return {form: cell.strip("-") for form, cell in zip(ALL_FORMS, cells, strict=True)}


DEFINITE = _table("der den dem des", "die die der der", "das das dem des", "die die den der")
RELATIVE = _table("der den dem dessen", "die die der deren", "das das dem dessen", "die die denen deren")
PERSONAL = _table("er ihn ihm seiner", "sie sie ihr ihrer", "es es ihm seiner", "sie sie ihnen ihrer")
_LIKE_DIESER = _table("er en em es", "e e er er", "es es em es", "e e en er")
_LIKE_KEIN = _table("- en em es", "e e er er", "- - em es", "e e en er")
_STRONG = _table("er en em en", "e e er er", "es es em en", "e e en er")
_WEAK = _table("e en en en", "e e en en", "e e en en", "en en en en")


def _declined(stem: str, endings: dict[Form, str]) -> dict[Form, str]:
    return {form: ("eur" if stem == "euer" and end else stem) + end for form, end in endings.items()}


_POSSESSIVES = ("mein", "dein", "sein", "ihr", "unser", "euer")
DETERMINERS = {
    "der": DEFINITE,
    "ein": {form: word for form, word in _declined("ein", _LIKE_KEIN).items() if form.gender != PLURAL},
    **{stem: _declined(stem, _LIKE_KEIN) for stem in ("kein", *_POSSESSIVES)},
    **{stem: _declined(stem, _LIKE_DIESER) for stem in ("dies", "jen", "jed", "all", "manch", "welch")},
}
DETERMINER_STEMS = {word: stem for stem, table in DETERMINERS.items() for word in table.values()}

CONTRACTIONS = {
    **{word: (word[:-1], "das") for word in "ans aufs durchs fürs hinters ins übers ums unters vors".split()},
    **{word: (word[:-1], "dem") for word in "außerm beim hinterm überm unterm vorm zum".split()},
    **{word: (word[:-1], "den") for word in "hintern übern untern".split()},
    "am": ("an", "dem"),
    "im": ("in", "dem"),
    "vom": ("von", "dem"),
    "zur": ("zu", "der"),
}
PREPOSITIONS = {
    **dict.fromkeys("durch für gegen ohne um wider".split(), (ACCUSATIVE,)),
    **dict.fromkeys("aus außer bei mit nach samt seit von zu".split(), (DATIVE,)),
    **dict.fromkeys("an auf hinter in neben über unter vor zwischen".split(), (ACCUSATIVE, DATIVE)),
    **dict.fromkeys("anstatt dank statt trotz während wegen".split(), (GENITIVE, DATIVE)),
}


@cache
def forms(genders: str, *cases: str) -> Forms:
    return frozenset(Form(case, gender) for gender in genders for case in cases or CASES)


def split_ending(adjective: str) -> tuple[str, str]:
    """`großen` is `groß` and `en`."""
    length = 2 if adjective.endswith(("en", "em", "er", "es")) else 1 if adjective.endswith("e") else 0
    return adjective[: len(adjective) - length], adjective[len(adjective) - length :]


def adjective_ending(determiner: str, form: Form) -> str:
    """An adjective shows the case itself unless the determiner before it does."""
    shown = determiner and (determiner == "der" or DETERMINERS[determiner][form] != determiner)
    return (_WEAK if shown else _STRONG)[form]
