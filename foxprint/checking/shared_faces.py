"""Typesets and paints a large deck's cards on several cores, for a print at home.

Workers get only what layouts see of a card, and give back its operators. This process sets the first card
of each kind, and again any card with a problem, so that messages are those of a deck set in one go.
"""

import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from foxprint.checking.kept_faces import KeptFaces, kind_of
from foxprint.model.contracts.game import Printable
from foxprint.model.document import Document
from foxprint.pdf.painter import Drawn, Inks, Painted, Painter, Supply
from foxprint.typeset.cards import TypesetCard
from foxprint.typeset.steps import Box, Face
from foxprint.workers.crew import Crew

_BATCH = 40  # cards
_NO_BOX, _BLANK = Box(0, 0, 0, 0), Drawn("", ())
Bare = tuple[int, str, dict[str, Any], int, Any]  # its kind's number; its id, fields and copies; its values
Outcome = tuple[str, Drawn | None, Drawn | None]  # the hash, and each side unless all of the kind share it


class _Batch(NamedTuple):
    firsts: list[bytes]  # of all kinds so far, pickled once, since a worker skips those that it knows
    cards: list[Bare]


class _Done(NamedTuple):
    cards: list[Outcome | None]  # None for one that the main process is to set
    supplies: list[Supply]  # what is new, for the fronts and for the backs


class _Unsure(Exception):
    """The layouts do what depends on the cards' order."""


class SharedFaces:
    """The workers begin at once. Without `paints` most faces stay blank."""

    def __init__(
        self, crew: Crew, no_faces: Callable[[], KeptFaces], printables: Iterable[Printable], *, paints: bool
    ) -> None:
        self._no_faces = no_faces
        self._waiting = deque[tuple[int, Printable]]()
        self._done = crew.map(partial(_Setter, no_faces, paints), self._batches(iter(printables)), ahead=3)

    def _batches(self, printables: Iterator[Printable]) -> Iterator[_Batch]:
        kinds: dict[tuple[Any, ...], int] = {}
        commons: dict[int, Any] = {}
        firsts: list[bytes] = []
        while batch := list(islice(printables, _BATCH)):
            cards = []
            for each in batch:
                card, fields = each.card, {**each.card.fields}
                if (kind := kinds.setdefault(kind_of(each, commons), len(kinds))) == len(firsts):
                    firsts.append(pickle.dumps(each._replace(card=card._replace(fields=fields))))
                cards.append((kind, card.id, fields, card.copies, each.fields))
                self._waiting.append((kind, each))
            yield _Batch(list(firsts), cards)

    def finished(self) -> KeptFaces | None:
        """None if the deck must be set in one go after all."""
        faces, supplies = self._no_faces(), (Supply(), Supply())
        firsts: dict[tuple[int, str], TypesetCard | None] = {}  # by category too, for its tuck box
        try:
            for done in self._done:
                for supply, news in zip(supplies, done.supplies, strict=True):
                    supply.add(news)
                for outcome in done.cards:
                    kind, printable = self._waiting.popleft()
                    key = kind, printable.card.category
                    if outcome and (first := firsts.get(key)):
                        front, back = map(_face, (first.front, first.back), outcome[1:], supplies)
                        faces.add(printable.card, TypesetCard(printable.card, front, back, outcome[0]))
                    else:
                        firsts[key] = faces.set(printable)
        except _Unsure:
            return None
        return faces if faces.typesetter.is_reusable else None


def _face(first: Face, drawn: Drawn | None, supply: Supply) -> Face:
    return first if drawn is None else Face(first.size, (Painted((), _NO_BOX, drawn, supply),))


class _Setter:
    def __init__(self, no_faces: Callable[[], KeptFaces], paints: bool) -> None:
        self._faces, self._paints = no_faces(), paints
        self._firsts: list[tuple[Printable, TypesetCard | None]] = []
        self._painters, self._told = (Painter(Inks()), Painter(Inks())), (Supply(), Supply())

    def __call__(self, batch: _Batch) -> _Done:
        for first in map(pickle.loads, batch.firsts[len(self._firsts) :]):
            self._firsts.append((first, self._faces.tried(first)[0]))
        cards = [self._card(*each) for each in batch.cards]
        if not self._faces.typesetter.is_reusable:
            raise _Unsure
        return _Done(cards, list(map(_news, self._painters, self._told)))

    def _card(self, kind: int, name: str, fields: dict[str, Any], copies: int, values: Any) -> Outcome | None:
        printable, first = self._firsts[kind]
        card = printable.card._replace(id=name, fields=fields, source=_bare(printable))
        try:
            typeset, problems = self._faces.tried(Printable(card, *printable[1:3], values, *printable[4:]))
        except LookupError:  # a message wanted a place in the card's entry
            return None
        if problems or not (typeset and first and copies):
            return None
        front, back = (
            None if face is shared else painter.paint(face.steps) if self._paints else _BLANK
            for face, shared, painter in zip(typeset[1:3], first[1:3], self._painters, strict=True)
        )
        return typeset.hash, front, back


def _bare(first: Printable) -> Document:
    return Document({}, first.card.source.node)


def _news(painter: Painter, told: Supply) -> Supply:
    used = painter.supply.glyphs.items()
    glyphs = {key: each - told.glyphs.get(key, set()) for key, each in used if each != told.glyphs.get(key)}
    told.add(Supply(glyphs=glyphs))
    forms, painter.supply.forms = painter.supply.forms, {}
    return Supply(forms, glyphs)
