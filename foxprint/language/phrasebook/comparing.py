"""How a typed phrase departs from one known wording."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from foxprint.language.phrasebook.aligning import alike_at_start, difference, lead_length
from foxprint.language.phrasebook.terms import Grammar, Group, Kind, Term


class Departure(NamedTuple):
    kind: Literal["word", "preposition", "form", "order"]
    typed: str
    usual: str

    def __str__(self) -> str:
        if self.kind == "order":
            return f"`{self.typed}` and `{self.usual}` have changed places"
        return f"`{self.typed}` stands for `{self.usual}`"


class Comparison:
    """Content words are paired in any order and inflection. The small words around them are judged after."""

    def __init__(self, known: Sequence[Term], typed: Sequence[Term], grammar: Grammar) -> None:
        self.known, self.typed, self._grammar = known, typed, grammar
        self.extra = [index for index, term in enumerate(typed) if term.is_content]
        self.pairs: list[tuple[int, int]] = []
        self.missing: list[int] = []
        for index, term in enumerate(known):
            if term.is_content:
                same = [at for at in self.extra if grammar.is_same_word(term, typed[at])]
                if not same:
                    self.missing.append(index)
                    continue
                at = next((at for at in same if typed[at].form == term.form), same[0])
                self.pairs.append((index, at))
                self.extra.remove(at)
        self._pair_compounds()

    def _pair_compounds(self) -> None:
        """`lang ziehen` is `langziehen`, and `nut shell` is `nutshell`."""
        if not (self.missing and self.extra):
            return
        known, typed = (
            "".join(terms[at].form for at in places)
            for terms, places in ((self.known, self.missing), (self.typed, self.extra))
        )
        if known == typed:
            self.pairs += [(index, self.extra[0]) for index in self.missing]
            self.missing, self.extra = [], []

    @cached_property
    def is_same_shape(self) -> bool:
        """Whether nothing is conjugated, added or left out, apart from pronouns and articles."""
        known, typed = map(_shape, (self.known, self.typed))
        return known == typed and all(
            self.known[index].form == self.typed[at].form or self._grammar.group(self.known, index)
            for index, at in self.pairs
            if index + 1 == len(self.known) or self.known[index + 1].kind is not Kind.NOUN
        )

    @property
    def keeps_its_prepositions(self) -> bool:
        """Whether the typed phrase has all that belong to the idiom, if among others. A particle may go."""
        own = Counter(term.particle for term in self.known if term.particle)
        typed = _prepositions(self.typed, bound=True) + _prepositions(self.typed, bound=False)
        return not _prepositions(self.known, bound=True) - own - typed

    @property
    def fills_a_gap(self) -> bool:
        """Whether a word stands for the `someone` that the idiom ends in: keep an eye on the kids."""
        kinds = [term.kind for term in self.known[-2:]]
        return bool(self.extra) and not self.missing and kinds == [Kind.PREPOSITION, Kind.OPEN]

    @property
    def agrees_in_small_words(self) -> bool:
        """Where one word is all there is, `have` for `be` or another preposition makes another idiom."""
        (verbs, light), (typed_verbs, typed_light) = (
            [{term.form for term in terms if term.kind is kind} for kind in (Kind.HELPER, Kind.LIGHT)]
            for terms in (self.known, self.typed)
        )
        known, typed = (_prepositions(terms, bound=True) for terms in (self.known, self.typed))
        has_verb = not (verbs and typed_verbs) or not verbs.isdisjoint(typed_verbs)
        return has_verb and known == typed and light <= typed_light

    @cached_property
    def substitute(self) -> int | None:
        """The typed word that stands where the one missing word belongs."""
        if len(self.missing) != 1:
            return None
        index = self.missing[0]
        if len(self.extra) == 1 and _shape(self.known) == _shape(self.typed):
            places = (_place(terms, at) for terms, at in ((self.known, index), (self.typed, self.extra[0])))
            return self.extra[0] if len(set(places)) == 1 else None
        fitting = [at for at in self.extra if self._stands_alike(index, at)]
        if len(fitting) != 1:
            fitting = [at for at in self.extra if self.pairs and self._is_embedded(index, at)]
        return fitting[0] if len(fitting) == 1 else None

    def _run(self, index: int, at: int) -> tuple[int, int]:
        """How many words are alike before these two, and after them."""
        before = alike_at_start(self.known[:index][::-1], self.typed[:at][::-1], self._grammar)
        return before, alike_at_start(self.known[index + 1 :], self.typed[at + 1 :], self._grammar)

    def _is_embedded(self, index: int, at: int) -> bool:
        """Whether all of the idiom stands around these two, word for word, if in a longer sentence."""
        before, after = self._run(index, at)
        return index - before <= lead_length(self.known) and index + 1 + after == len(self.known)

    @property
    def surroundings(self) -> int:
        """How many words around the substitute are as in the idiom."""
        return 0 if self.substitute is None else sum(self._run(self.missing[0], self.substitute))

    @property
    def is_built_anew(self) -> bool:
        """Whether another verb brings its own case or object along, which a slip of the tongue does not."""
        if self.substitute is None or self.typed[self.substitute].kind is Kind.NOUN:
            return False
        for index, at in self.pairs:
            known, typed = self._grammar.group(self.known, index), self._grammar.group(self.typed, at)
            if known and typed and known.forms and typed.forms and known.forms.isdisjoint(typed.forms):
                return True
        objects = [{term.case for term in _objects(terms)} for terms in (self.known, self.typed)]
        return self.is_same_shape and objects[0] != objects[1] and bool((objects[0] | objects[1]) - {"any"})

    def _stands_alike(self, index: int, at: int) -> bool:
        known, typed = self.known[index], self.typed[at]
        if known.kind is not typed.kind:
            return False
        groups = self._grammar.group(self.known, index), self._grammar.group(self.typed, at)
        if groups[0] and groups[1]:
            return groups[0].preposition == groups[1].preposition and groups[0].family == groups[1].family
        return not any(groups) and len(self.extra) == 1

    @cached_property
    def departure(self) -> Departure | None:
        """The first thing that is off, if at most one content word is missing."""
        if self.missing:
            if self.substitute is None:
                return None
            return Departure("word", self.typed[self.substitute].typed, self.known[self.missing[0]].typed)
        return (
            self._order()
            or self.other_preposition()
            or self._other_form()
            or self._other_small_word()
            or self._other_ending()
            or self._other_case()
        )

    @cached_property
    def changes(self) -> list[tuple[Term, Term]] | None:
        """Word by word, apart from pronouns; None if words were added or left out."""
        known, typed = (
            [term for term in terms if term.kind is not Kind.OPEN] for terms in (self.known, self.typed)
        )
        if len(known) != len(typed):
            return None
        return [(old, new) for old, new in zip(known, typed, strict=True) if old.form != new.form]

    @property
    def is_otherwise_verbatim(self) -> bool:
        """Whether one word is changed, and else only articles, which may agree with it."""
        if self.substitute is not None and self._is_embedded(self.missing[0], self.substitute):
            return True
        if self.changes is None:
            return False
        return sum(not (old.kind is new.kind is Kind.DETERMINER) for old, new in self.changes) <= 1

    def _other_small_word(self) -> Departure | None:
        """`then` for `than`."""
        for old, new in self.changes if self.changes and len(self.changes) == 1 else ():
            if old.kind is Kind.LIGHT and self._grammar.sound(old.form) == self._grammar.sound(new.form):
                return Departure("form", new.typed, old.typed)
        usual, typed = difference(self.known, self.typed, self._grammar)
        if len(usual) == len(typed) == 1 and self._grammar.is_mistaken_for(usual[0].form, typed[0].form):
            return Departure("form", typed[0].typed, usual[0].typed)
        return None

    def _other_ending(self) -> Departure | None:
        """`cold foot`, `fingers crossing`."""
        for index, at in self.pairs:
            known, typed = self.known[index], self.typed[at]
            if (
                known.form != typed.form
                and "’" not in known.typed + typed.typed
                and index + 1 == len(self.known)
                and self._grammar.has_fixed_ending(self.typed, at)
                and self._is_embedded(index, at)
            ):
                return Departure("form", typed.typed, known.typed)
        return None

    def _other_case(self) -> Departure | None:
        """`dich` for `dir`, where the phrase has one object and no other word could be it."""
        known, typed = map(_objects, (self.known, self.typed))
        if self.extra or len(known) != 1 or len(typed) != 1:
            return None
        cases = {known[0].case, typed[0].case}
        return Departure("form", typed[0].typed, known[0].typed) if len(cases - {"any"}) == 2 else None

    def _order(self) -> Departure | None:
        places = [at for _, at in self.pairs]
        kinds = [[term.is_content or term.kind for term in terms] for terms in (self.known, self.typed)]
        if places == sorted(places) or kinds[0] != kinds[1] or not self.is_same_shape:
            return None
        index, at = next(pair for pair in self.pairs if pair[0] != pair[1])
        return Departure("order", self.typed[index].typed, self.typed[at].typed)

    def other_preposition(self) -> Departure | None:
        known, typed = (_prepositions(terms, bound=True) for terms in (self.known, self.typed))
        lacking = known - typed - _prepositions(self.typed, bound=False)
        others = typed - known - _prepositions(self.known, bound=False)
        if not (lacking or others) and self.is_same_shape:  # keep an eye at someone
            known, typed = (_prepositions(terms, bound=False) for terms in (self.known, self.typed))
            lacking, others = known - typed, typed - known
        if lacking and others:
            return Departure("preposition", _typed(self.typed, others), _typed(self.known, lacking))
        return None

    def _other_form(self) -> Departure | None:
        for index, at in self.pairs:
            known = self._grammar.group(self.known, index)
            typed = self._grammar.group(self.typed, at)
            # In a sentence a noun may become the subject or a plural, but not after a preposition.
            if not (known and typed and known.preposition == typed.preposition):
                continue
            is_fixed = self.is_same_shape or bool(known.preposition)
            if is_fixed and self._disagrees(known, typed, index, at):
                words = (
                    words_of(self.typed[typed.start : at + 1]),
                    words_of(self.known[known.start : index + 1]),
                )
                return Departure("form", *words)
        return None

    def _disagrees(self, known: Group, typed: Group, index: int, at: int) -> bool:
        """Another determiner will do, as `my` for `the`, if it is in the same case."""
        if known.family == typed.family:
            is_same_case = known.determiner.endswith(typed.determiner) or typed.determiner.endswith(
                known.determiner
            )
            if not (is_same_case and self._grammar.is_same_number(self.known[index], self.typed[at])):
                return True
        return bool(known.forms and (known.determiner or typed.forms)) and known.forms.isdisjoint(typed.forms)


def _objects(terms: Sequence[Term]) -> list[Term]:
    """The pronouns that are the verb's own."""
    free = (term for n, term in enumerate(terms) if not n or terms[n - 1].kind is not Kind.PREPOSITION)
    return [term for term in free if term.case]


def _shape(terms: Sequence[Term]) -> list[str]:
    passed_over = (Kind.OPEN, Kind.DETERMINER, Kind.LIGHT, Kind.NEGATION)
    kept = (term for term in terms if term.kind not in passed_over)
    return ["" if term.is_content else term.kind.name for term in kept]


def _place(terms: Sequence[Term], index: int) -> int:
    return sum(term.is_content for term in terms[:index])


def _prepositions(terms: Sequence[Term], *, bound: bool) -> Counter[str]:
    """Those that are part of the idiom, or those that only lead to `someone` or `something`."""
    found = Counter(term.particle for term in terms if term.particle and bound)
    for index, term in enumerate(terms):
        is_loose = index + 1 < len(terms) and terms[index + 1].kind is Kind.OPEN
        if term.kind is Kind.PREPOSITION and is_loose != bound:
            found[term.form] += 1
    return found


def _typed(terms: Sequence[Term], forms: Counter[str]) -> str:
    fitting = (term for term in terms if (term.particle if term.is_content else term.form) in forms)
    return [term.typed for term in fitting][-1]


def words_of(terms: Sequence[Term]) -> str:
    """The two halves of a contraction are typed alike."""
    typed = [term.typed for term in terms]
    return " ".join(word for index, word in enumerate(typed) if not index or word != typed[index - 1])
