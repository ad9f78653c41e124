"""English fox phrases: proposing one, and judging one."""

import re
from collections.abc import Sequence

from foxprint.language.en.function_words import ARTICLES, DETERMINERS, FUNCTION_WORDS
from foxprint.language.en.lexicon import ADJECTIVES, ALSO_NOUNS
from foxprint.language.en.stems import ending, is_verb, root
from foxprint.language.fox.places import Fox, changed_words, fox_places
from foxprint.language.fox.verdict import Verdict
from foxprint.language.words import Word, rewritten, underlined_index, words_in
from foxprint.model.text import Text

_FOX: Fox[Word] = Fox(
    "fox", re.compile(r"fox|vixen|\bcub(?=s?\b)"), lambda word: word.lower not in FUNCTION_WORDS
)
_LIKE_FOX = {"vixen": "fox", "vixens": "foxes", "cub": "fox", "cubs": "foxes", "foxlike": "foxy"}
_FORMS = ("foxiest", "foxier", "foxily", "foxing", "foxes", "foxed", "foxy", "fox")
_EITHER_NUMBER = ("sheep", "fish", "deer", "swine", "dice")
_UNCHANGED_PAST = frozenset("beat bet cast cost cut hit hurt let put read run set shut split come".split())
_ADJECTIVE = re.compile(r".{3,}(?:ful|less|ous|ish|able|ible)")
_NOUNS_IN_ABLE = (
    "vegetable",
    "timetable",
    "constable",
    "handful",
    "mouthful",
    "spoonful",
    "rubbish",
    "finish",
)


def propose_fox(text: Text) -> str:
    words = list(words_in(text))
    if (index := underlined_index(text, words)) is None:
        return str(text)
    changes: dict[tuple[int, int], str] = {}
    for at, word in enumerate(words):
        if word.lower != words[index].lower:  # a repeat would give the word away
            continue
        form = fitting_forms(words, at)[0]
        if form == "foxes" and text[word.end : word.end + 2] in ("’s", "'s"):  # men’s
            changes[word.start, word.end + 2] = form + text[word.end]
        else:
            changes[word.start, word.end] = form
        if at and words[at - 1].lower == "an":
            changes[words[at - 1].start, words[at - 1].end] = "a"
    return rewritten(text, changes)


def fitting_forms(words: Sequence[Word], index: int) -> tuple[str, ...]:
    """The forms that can stand in this word's place, the likeliest first."""
    word = words[index].lower.rpartition("-")[2]
    before = words[index - 1].lower if index else ""
    after = words[index + 1].lower if index + 1 < len(words) and not words[index + 1].opens_clause else ""
    # After an article, and with no noun to follow, any word is a noun: the writing on the wall.
    is_head = (before in DETERMINERS or before == "s") and (not after or after in FUNCTION_WORDS)
    if word in ADJECTIVES or (_ADJECTIVE.fullmatch(word) and not word.endswith((*_NOUNS_IN_ABLE, "fish"))):
        is_other = is_head or (not index and is_verb(word) and after in FUNCTION_WORDS)
        return ("fox", "foxy") if is_other else ("foxy", "fox", "foxed", "foxily")
    if degree := _degree(word, after):
        return degree, "foxy", "fox"
    if word in _EITHER_NUMBER:
        is_plural = before not in DETERMINERS and not {"a", "an"} & {
            each.lower for each in words[:index][-2:]
        }
        return ("foxes", "fox") if is_plural and after not in ("s", "or") else ("fox", "foxes")
    if ending(word) == "s":
        return ("foxes", "fox") if words[index].is_capital and index else ("foxes",)
    if ending(word) == "ed":
        is_noun = word in ALSO_NOUNS and (is_head or before in DETERMINERS or before in ADJECTIVES)
        return ("fox", "foxed", "foxy") if is_noun else ("foxed", "foxy", *["fox"] * (word in ALSO_NOUNS))
    if ending(word) == "ing":
        is_noun = is_head or before in ADJECTIVES
        return ("fox", "foxing", "foxy") if is_noun and not is_verb(word) else ("foxing", "foxy", "fox")
    if word.endswith("ly") and len(word) > 5 and not is_head and not word.endswith(("fly", "family")):
        return "foxy", "foxily", "fox"
    return "fox", "foxy", *(["foxed"] if word in _UNCHANGED_PAST or word.endswith(("en", "t")) else [])


def _degree(word: str, after: str) -> str:
    if word in ("best", "worst"):
        return "foxiest"
    compares = word in ("more", "less") or (word.endswith("er") and word != "rather")
    if word in ("better", "worse") or (compares and after == "than"):
        return "foxier"
    for suffix in ("est", "er"):
        base = word.removesuffix(suffix)
        plain = {base, base + "e", base[:-1] + "y" * base.endswith("i")}
        if base != word and word not in ("lower", "flatter") and plain & ADJECTIVES:
            return f"foxi{suffix}"
    return ""


def judge_fox(text: Text, fox: str) -> Verdict | None:
    true, foxed = list(words_in(text)), list(words_in(fox))
    if (index := underlined_index(text, true)) is None:
        return None
    pairs = fox_places(true, foxed, index, _FOX)
    if isinstance(pairs, Verdict):
        return pairs
    stolen, kept = true[index], {word.lower for word in true}
    for word in foxed:
        if word.lower not in kept and root(word.lower) == root(stolen.lower) != "fox":
            return Verdict("fox-reveals-word", f"`{word.typed}` gives away the stolen word `{stolen.typed}`")
    # A noun that has no article may need one as a fox: Time flies, A fox flies.
    added = {
        foxed[at - 1].start
        for place, at in pairs
        if at and foxed[at - 1].lower in ARTICLES and not (place and true[place - 1].lower in DETERMINERS)
    }
    dropped = {id(word) for word in foxed if word.start in added}
    verdict = changed_words(
        true, foxed, pairs, lambda word: id(word) not in dropped and word.lower != "s", _is_kept
    )
    return verdict or next(filter(None, (_agreement(true, foxed, *pair) for pair in pairs)), None)


def _is_kept(old: str, new: str) -> bool:
    return old == new or {old, new} == {"a", "an"}


def _agreement(true: Sequence[Word], foxed: Sequence[Word], place: int, at: int) -> Verdict | None:
    stolen, fox = true[place], foxed[at]
    if stolen.lower == fox.lower:
        return None
    if at and foxed[at - 1].lower == "an" and fox.lower[0] not in "aeiou":
        return Verdict("fox-grammar", f"`{foxed[at - 1].typed} {fox.typed}` must be `a {fox.typed}`")
    form = next((each for each in _FORMS if _LIKE_FOX.get(fox.lower, fox.lower).endswith(each)), None)
    if form and form not in fitting_forms(true, place):
        return Verdict("fox-grammar", f"`{fox.typed}` doesn't have the form of `{stolen.typed}`")
    if form != "foxes" and _is_possessive(true, place) != _is_possessive(foxed, at):
        return Verdict("fox-grammar", f"only one of `{stolen.typed}` and `{fox.typed}` has `’s`")
    return None


def _is_possessive(words: Sequence[Word], index: int) -> bool:
    return index + 1 < len(words) and words[index + 1].lower == "s"
