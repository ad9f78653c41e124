"""The forms of Fuchs, and the one that fits a word's place."""

import re
from collections.abc import Sequence

from foxprint.language.de.declension import (
    ACCUSATIVE,
    DATIVE,
    DETERMINER_STEMS,
    GENITIVE,
    NOMINATIVE,
    PLURAL,
    PREPOSITIONS,
    RELATIVE,
    Form,
    forms,
    split_ending,
)
from foxprint.language.de.function_words import ADVERBS, AUXILIARIES, FUNCTION_WORDS
from foxprint.language.de.noun_phrase import leads_to_noun
from foxprint.language.de.nouns import listed_forms
from foxprint.language.de.words import Word

_NOT_GENITIVE = NOMINATIVE, ACCUSATIVE, DATIVE
NOUNS = {
    "fuchs": forms("m", *_NOT_GENITIVE),
    "fuchse": forms("m", DATIVE),
    "fuchses": forms("m", GENITIVE),
    "füchse": forms(PLURAL, NOMINATIVE, ACCUSATIVE, GENITIVE),
    "füchsen": forms(PLURAL, DATIVE),
    "füchsin": forms("f"),
    "füchsinnen": forms(PLURAL),
    "fuchsen": forms("n", *_NOT_GENITIVE),
    "fuchsens": forms("mn", GENITIVE),
    **dict.fromkeys(("füchslein", "füchschen"), forms("n", *_NOT_GENITIVE) | forms(PLURAL)),
    **dict.fromkeys(("füchsleins", "füchschens"), forms("n", GENITIVE)),
}
FOX = re.compile("f[uü]chs")
ADJECTIVE = re.compile(r".*(?:fuchsig|füchsisch|fuchshaft|gefuchst(?=e)|fuchsend)(?:er|st)??(e[mnrs]?)?")

_PERFECT = frozenset("bin bist ist sind war waren sein habe hast hat haben hatte".split())
_PARTICIPLE = re.compile(
    r"(?:ab|an|auf|aus|bei|durch|ein|fest|her|hin|los|mit|nach|um|un|vor|weg|zu|zurück)*ge.{3,}(?:en|t)|getan"
)
_MAYBE_PARTICIPLE = re.compile(
    r"(?:.*ge(?!ben$|hen$)|be|emp|ent|er|ver|zer|miss|über|unter|um|durch).+[nt]|.+iert"
)
_STRONG_PARTICIPLE = re.compile(r"(?:be|emp|ent|er|ver|zer).*(?:onn|unk|ung|orb|nomm|lor|oss|og|itt)en")
_NO_PARTICIPLE = re.compile(r".*ge(?:winn|nieß|hör|fäll|ling|schieh|brauch|deih|horch)(?:en|t)")
_ADJECTIVE_IN_N = re.compile(r"(?:un)?(?:offen|trocken|eigen|golden|eben|zufrieden|nüchtern|albern|eisern)")
_ADJECTIVE_IN_T = re.compile(
    r"(?:un)?(?:gut|alt|kalt|rot|laut|leicht|schlecht|recht|weit|breit|hart|zart|satt|glatt|platt|fett|nett"
    r"|tot|bunt|fest|spät|dicht|echt|sanft|wert|ernst|bereit|gerecht|verrückt|kaputt)|.*haft"
)


def fox_noun(form: Form) -> str:
    if form.gender == PLURAL:
        return "Füchsen" if form.case == DATIVE else "Füchse"
    return "Fuchses" if form.case == GENITIVE else "Fuchs"


def is_noun(words: Sequence[Word], index: int) -> bool:
    """Capitals tell, but for the first word, which is a noun unless it looks like something else."""
    word = words[index]
    if index or not word.is_capital:
        return word.is_capital
    if leads_to_noun(words, 0) and words[1].is_noun and split_ending(word.lower)[1]:
        return False
    looks_other = word.lower.endswith(("ig", "lich", "isch", "ieren")) or is_participle(word.lower)
    return bool(listed_forms(word.lower)) or not (looks_other or _ADJECTIVE_IN_T.fullmatch(word.lower))


def is_participle(word: str) -> bool:
    with_ge = _PARTICIPLE.fullmatch(word) and not _NO_PARTICIPLE.fullmatch(word)
    return bool(with_ge or _STRONG_PARTICIPLE.fullmatch(word))


def fitting_words(words: Sequence[Word], index: int) -> tuple[str, ...]:
    """For a word that is no noun: the fox words that can stand in its place, the likeliest first."""
    word = words[index].lower
    ending = split_ending(word)[1]
    if ending and word not in FUNCTION_WORDS and _may_be_attribute(words, index):
        if ending == "en" and not (index and words[index - 1].lower in (*DETERMINER_STEMS, *PREPOSITIONS)):
            verb_first = index > 0 and (words[index - 1].is_noun or not words[index + 1].is_noun)
            either = "fuchsen", "fuchsigen", "gefuchst", "fuchsig"  # Scherben bringen Glück
            return either if verb_first else (either[1], *either)
        return ("fuchsige", "fuchse", "fuchste") if _follows_subject(words, index) else ("fuchsig" + ending,)
    if word in ADVERBS or _ADJECTIVE_IN_N.fullmatch(word) or _ADJECTIVE_IN_T.fullmatch(word):
        return "fuchsig", "gefuchst", "fuchsig" + ending
    if is_participle(word):
        may_be_infinitive = word.endswith("en") and _PERFECT.isdisjoint(each.lower for each in words)
        return "gefuchst", "fuchsig", *(("fuchsen",) if may_be_infinitive else ())
    also = ("gefuchst", "fuchsig") if _MAYBE_PARTICIPLE.fullmatch(word) else ()
    if word.endswith(("en", "ern", "eln")) or word in ("tun", "sein", "sind"):
        after_am = index > 0 and words[index - 1].typed.lower() == "am"
        return ("fuchsigsten",) if after_am else ("fuchsen", "fuchsten", *also)
    if word.endswith("t") or word in AUXILIARIES:
        return "fuchst", "fuchste", *also, *(() if word.endswith("et") else ("fuchsig", "gefuchst"))
    return "fuchsig", "fuchsig" + ending, "gefuchst", "fuchst", "fuchse", "fuchste", "fuchs"


def _may_be_attribute(words: Sequence[Word], index: int) -> bool:
    return leads_to_noun(words, index) and words[index].lower not in ADVERBS


def _follows_subject(words: Sequence[Word], index: int) -> bool:
    return index > 0 and words[index - 1].lower in ("ich", "er", "man") and words[index].lower.endswith("e")


def relative_pronoun(words: Sequence[Word], noun: int) -> Word | None:
    """The `die` in `Hunde, die bellen`, with no other noun between."""
    later = range(noun + 1, len(words) - 1)
    at = next((index for index in later if words[index].opens_clause or words[index].is_noun), None)
    if at is None or words[at].lower not in RELATIVE.values() or leads_to_noun(words, at):
        return None
    is_main_clause = words[at + 1].lower in AUXILIARIES or words[at + 1].lower.endswith("t")
    is_correlated = words[0].lower in ("wer", "wen", "wem", "was")  # Wer …, der …
    return None if is_correlated or (is_main_clause and words[at].lower == "das") else words[at]
