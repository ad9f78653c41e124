"""German spelling: simplemma's list of word forms, and the ways in which German makes new words of them."""

from collections.abc import Iterable, Iterator

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from foxprint.language.slips import LONGEST_WORD, slips

_LETTERS = "enirstahdulcgmobwfkzpvüäößjyxq"  # the commonest first
_ADJECTIVE_ENDINGS = ("e", "em", "en", "er", "es")
_NOUN_ENDINGS = ("e", "en", "n", "s", "es", "er", "ern")
_PARTICLES = tuple(
    """ab an auf aus bei da daher dahin davon dazu durch ein entgegen fest fort her herab heran
    herauf heraus herbei herein herum herunter hervor hin hinab hinauf hinaus hinein hinter
    hinterher hinunter hoch los mit nach nieder raus rein rum runter über um unter voll vor
    voran voraus vorbei weg weiter wieder zu zurecht zurück zusammen""".split()
)
# Any other part of a compound has four letters or more: typos too often fall apart into shorter ones.
_SHORT_PARTS = frozenset(
    """aal alt amt arm art ast bad bär bau ehe eis fee gas gut heu hof huf hut kuh lob mut not ohr
    öl ort rad rat reh rot ruf sau see tag tal tat tee tod ton tor tür uhr weg wut zug ei""".split()
)
_UNLISTED = ("fuchsig", "füchsisch")
# The list has these as rare forms, but they are nearly always slips of the commonest words.
_LIKELY_SLIPS = frozenset("eie eien etas kienen sch sien".split())
_ELIDED = ("s", "n", "ne", "m")  # geht’s, so’n
_SPELLINGS = (("ß", "ss"), ("ss", "ß"), ("ae", "ä"), ("oe", "ö"), ("ue", "ü"))


class Speller:
    def __init__(self, own_words: Iterable[str]) -> None:
        self._lemmas = DefaultDictionaryFactory().get_dictionary("de")
        self._own = {part.lower() for word in own_words for part in word.replace("-", " ").split()}

    def knows(self, word: str) -> bool:
        stem, _, elided = word.replace("’", "'").partition("'")
        if elided and word.lower() not in self._own:
            return elided in _ELIDED and (self.knows(stem) or self.knows(stem + "e"))
        if len(word) == 1 or self._is_own(word.lower()):
            return True
        word = word.capitalize() if word.isupper() else word
        if len(word) > LONGEST_WORD or word.lower() in _LIKELY_SLIPS:
            return False
        return self._is_simple(word) or (self._is_compound(word) and not self._has_doubled_letter(word))

    def _has_doubled_letter(self, word: str) -> bool:
        """`versstanden` falls apart into words, but is a listed one with a key struck twice."""
        doubled = (index for index in range(1, len(word)) if word[index] == word[index - 1])
        return any(self._is_listed(word[:index] + word[index + 1 :]) for index in doubled)

    def suggestion(self, word: str) -> str | None:
        """A listed word that is one slip away."""
        nearby = _slips(word) if len(word) <= LONGEST_WORD else ()
        return next((other for other in nearby if self._is_listed(other) or other.lower() in self._own), None)

    def _is_own(self, word: str) -> bool:
        return word in self._own or any(word.removesuffix(ending) in self._own for ending in _NOUN_ENDINGS)

    def _is_listed(self, word: str) -> bool:
        """Any word may start a sentence, but a noun needs its capital."""
        return word in self._lemmas or (word[:1].isupper() and word[0].lower() + word[1:] in self._lemmas)

    def _is_simple(self, word: str) -> bool:
        lower = word[0].lower() + word[1:]
        return self._is_listed(word) or self._is_derived(lower) or self._is_diminutive(word)

    def _is_derived(self, word: str) -> bool:
        """A verb with a particle, a declined adjective or participle, or an adjective with un-."""
        for stem in {word, *(word.removesuffix(ending) for ending in _ADJECTIVE_ENDINGS)}:
            if stem in _UNLISTED or (stem != word and self._can_be_declined(stem)):
                return True
        for particle in filter(word.startswith, _PARTICLES):
            rest = word[len(particle) :]
            if len(rest) > 3 and any(self._is_verb(verb) for verb in (rest, rest.removeprefix("zu"))):
                return True
        return (
            word.startswith("un")
            and len(word) > 6
            and word[2:] in self._lemmas
            and not self._is_verb(word[2:])
        )

    def _is_verb(self, word: str) -> bool:
        lemma = self._lemmas.get(word, "")
        return lemma.islower() and lemma.endswith(("en", "ern", "eln", "tun")) and word.endswith(("n", "t"))

    def _can_be_declined(self, word: str) -> bool:
        """An adjective or a participle: the list lacks some of their forms."""
        if len(word) > 4 and self._lemmas.get(word) == word and not word.endswith(("e", "en", "s")):
            return True
        if word.endswith("end"):
            return self._is_verb(word[:-1])
        return ("ge" in word[:-3] or word.startswith(("be", "ent", "er", "ver", "zer"))) and self._is_verb(
            word
        )

    def _is_diminutive(self, word: str) -> bool:
        stem = word.removesuffix("s").removesuffix("chen").removesuffix("lein")
        if len(stem) < 3 or len(word) - len(stem) < 4:
            return False
        return any(stem + ending in self._lemmas for ending in ("", "e", "en", "er"))

    def _is_compound(self, word: str, depth: int = 2) -> bool:
        is_noun = word[0].isupper()
        for cut in range(2, len(word) - 1):
            first, last = word[:cut].lower(), word[cut:]
            if not (_is_long_enough(last) and last.islower() and self._can_lead(first)):
                continue
            head = last.capitalize() if is_noun else last
            if head in self._lemmas or self._is_own(last) or (is_noun and self._is_diminutive(head)):
                return True
            if depth > 1 and self._is_compound(head, depth - 1):
                return True
        return False

    def _can_lead(self, part: str) -> bool:
        """Haus-tür, Hunde-hütte, Zeitung-s-ente, Schul-bank, Denk-zettel, Klein-vieh."""
        if part in self._own or part in _SHORT_PARTS or (len(part) > 2 and part in _PARTICLES):
            return True
        if len(part) < 4:
            return False
        noun = part.capitalize()
        is_linked = (
            part.endswith(("ungs", "heits", "keits", "schafts", "ions", "ts", "es"))
            and noun[:-1] in self._lemmas
        )
        return noun in self._lemmas or is_linked or self._lemmas.get(part) in (part, part + "en", part + "n")


def _is_long_enough(part: str) -> bool:
    return len(part) > 3 or part in _SHORT_PARTS


def _slips(word: str) -> Iterator[str]:
    """What the word may have been, the likelier slips first."""
    yield word.capitalize()
    yield from (word.replace(typed, meant) for typed, meant in _SPELLINGS if typed in word)
    cuts = [(word[:index], word[index:]) for index in range(len(word), 0, -1)]
    for typed, meant in ("aä", "oö", "uü"):
        yield from (start + meant + end[1:] for start, end in cuts if end.startswith(typed))
    yield from slips(word, _LETTERS)
