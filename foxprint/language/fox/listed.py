"""Fox phrases in a language of which only the fox's forms are known, from the deck's `fox_words`."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import Postfix, Prefix

from foxprint.language.fox.places import Fox, changed_words, fox_places
from foxprint.language.fox.verdict import Verdict
from foxprint.language.words import rewritten, underlined_index, words_in
from foxprint.model.text import Text

_LONGEST_ARTICLE = 3


def propose_fox(text: Text, forms: Sequence[str]) -> str:
    """Takes the form that ends most like the stolen word, or else the first. An author must read it over."""
    words = list(words_in(text))
    if not forms or (index := underlined_index(text, words)) is None:
        return str(text)
    stolen = words[index].lower
    form = max(forms, key=lambda form: Postfix.similarity(form.lower(), stolen))
    return rewritten(text, {(word.start, word.end): form for word in words if word.lower == stolen})


def judge_fox(text: Text, fox: str, forms: Sequence[str]) -> Verdict | None:
    """Short words and endings may change, since they may agree with the fox."""
    true, foxed = list(words_in(text)), list(words_in(fox))
    if (index := underlined_index(text, true)) is None:
        return None
    nouns = [words[-1].lower for form in forms if (words := list(words_in(form)))]
    if not nouns:
        is_there = any(word.lower == true[index].lower for word in foxed)
        message = f"the stolen word `{true[index].typed}` is still there"
        return Verdict("fox-reveals-word", message) if is_there else None
    pattern = re.compile("|".join(map(re.escape, sorted(nouns, key=len, reverse=True))))
    pairs = fox_places(true, foxed, index, Fox(forms[0], pattern, lambda word: len(word.lower)))
    if isinstance(pairs, Verdict):
        return pairs
    # An article may be long too: `della` becomes `del`.
    leads = {
        words[at - 1].lower for pair in pairs for words, at in zip((true, foxed), pair, strict=True) if at
    }
    return changed_words(
        true,
        foxed,
        pairs,
        lambda word: len(word.lower) > _LONGEST_ARTICLE and word.lower not in leads,
        _is_kept,
    )


def _is_kept(old: str, new: str) -> bool:
    return 2 * Prefix.similarity(old, new) >= min(len(old), len(new))
