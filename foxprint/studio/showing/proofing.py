"""A deck as the page shows it: each card with its faces, its quiz and its problems."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from foxprint.checking.checked import Checked
from foxprint.model.contracts.quiz import Quiz
from foxprint.model.deck import Card
from foxprint.model.problem import CallError, ContentError, Location, Problem
from foxprint.model.translation import Translator
from foxprint.model.units import Size
from foxprint.model.wording import shortened
from foxprint.source.files.assets import Assets
from foxprint.source.files.decoding import read_text
from foxprint.typeset.cards import TypesetCard
from foxprint.typeset.fingerprints import Fingerprints
from foxprint.typeset.layout.boxes import Stage
from foxprint.typeset.steps import Face, Stamp, Step, TextRun, is_stamp, walk


class Side(NamedTuple):
    key: str  # equal for equal pixels
    face: Face
    bleed: float


class CardProof(NamedTuple):
    card: Card
    sides: tuple[Side, ...] = ()  # front and back; none if it could never be typeset
    quiz: Quiz = Quiz("", ())
    words: str = ""  # all that its front says
    problems: tuple[Problem, ...] = ()
    outdated: bool = False  # shown as it last could be read
    typeset: TypesetCard | None = None


@dataclass(frozen=True)
class Proof:
    title: str
    folders: tuple[Path, ...]  # where the files that it is made from lie
    stage: Stage = field(default_factory=lambda: Stage(Size(1, 1)))
    language: str = ""
    cards: Sequence[CardProof] = ()
    problems: Sequence[Problem] = ()  # those that belong to no card

    @property
    def all_problems(self) -> list[Problem]:
        return list(dict.fromkeys([*self.problems, *(each for card in self.cards for each in card.problems)]))

    def stopped_by(self, problems: Sequence[Problem]) -> "Proof":
        """These cards as they were, under the problems that keep them from being read again."""
        cards = [card._replace(problems=(), outdated=True) for card in self.cards]
        return replace(self, cards=cards, problems=problems)


def proof(checked: Checked, last: Proof) -> Proof:
    """What can't be read now is taken from the `last` proof."""
    deck = checked.deck
    folders = Assets.of(deck).folders
    if last.cards and deck.damaged - {"cards"}:
        return replace(last, folders=folders).stopped_by(checked.problems)
    translate = Translator(deck, checked.language)
    cards, others = _with_problems(list(_cards(checked, translate, last.cards)), checked.problems)
    cards = _with_lost(cards, checked, last.cards)
    return Proof(translate.title, folders, checked.typesetter.stage, checked.language, cards, others)


def unreadable(last: Proof, problems: Sequence[Problem]) -> Proof:
    decks = (problem.location.file.parent for problem in problems)  # a base's deck.yaml may need mending
    return replace(last, folders=tuple(dict.fromkeys([*last.folders, *decks]))).stopped_by(problems)


def card_keys(cards: Sequence[Card]) -> list[str]:
    """What the page calls each card: its id, or its place where the id is missing or shared."""
    counts = Counter(card.id for card in cards)
    return [card.id if card.id and counts[card.id] == 1 else f"\t{index}" for index, card in enumerate(cards)]


def sides_of(typeset: TypesetCard, checked: Checked, fingerprint: Fingerprints) -> tuple[Side, ...]:
    bleed, faces = checked.typesetter.stage.bleed, (typeset.front, typeset.back)
    return tuple(Side(f"{fingerprint(face)}{round(bleed * 100)}", face, bleed) for face in faces)


def _cards(checked: Checked, translate: Translator, earlier: Sequence[CardProof]) -> Iterator[CardProof]:
    deck, game = checked.deck, checked.game
    before = {each.card.id: each for each in earlier if each.sides}
    kept = {id(each.card) for each in checked.cards if _is_unchanged(each, before.get(each.card.id))}
    changed = [each for each in checked.cards if id(each.card) not in kept]
    printables = game.printables(deck, [each.card for each in changed], translate)
    ready = {id(each.card): (each, printable) for each, printable in zip(changed, printables, strict=True)}
    titles = game.category_titles(deck, translate)
    fingerprint, stamped = Fingerprints(), dict[Stamp, str]()
    for card in deck.cards:
        if id(card) in kept:
            last = before[card.id]
            yield last if last.card is card else last._replace(card=card)
        elif id(card) in ready:
            typeset, printable = ready[id(card)]
            sides = sides_of(typeset, checked, fingerprint)
            words = _words(typeset.front.steps, stamped)
            yield CardProof(card, sides, game.quiz(printable), words, typeset=typeset)
        elif card.id in before:
            last = before[card.id]  # a damaged card has lost its count
            yield last._replace(card=card._replace(copies=last.card.copies), problems=(), outdated=True)
        else:
            topic = titles.get(card.category, card.category)
            yield CardProof(card, quiz=Quiz(topic, ()), words=" ".join(typed_texts(card.source.data)))


def _is_unchanged(now: TypesetCard, last: CardProof | None) -> bool:
    """The session gives an unchanged card the very same faces."""
    if not last or not (old := last.typeset) or last.outdated:
        return False
    is_alike = old.front is now.front and old.back is now.back
    return old is now or (is_alike and old.card.source.data == now.card.source.data)


def typed_texts(value: Any) -> Iterator[str]:
    """All that an entry says, but for its id."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from () if key in ("id", "category", "ignore") else typed_texts(item)
    elif isinstance(value, list):
        for item in value:
            yield from typed_texts(item)
    elif value not in (None, ""):
        yield str(value)


def _words(steps: Sequence[Step], stamped: dict[Stamp, str]) -> str:
    found = []
    for step, _ in walk(steps, whole=is_stamp):
        if isinstance(step, TextRun):
            found.append("".join([word.text for word in step.words]))
        elif isinstance(step, Stamp):
            if step not in stamped:
                stamped[step] = _words(step.steps, stamped)
            found.append(stamped[step])
    return " ".join(" ".join(found).split())


def _with_problems(cards: list[CardProof], problems: list[Problem]) -> tuple[list[CardProof], list[Problem]]:
    """A problem goes to the cards with the smallest entry around it. The others are returned."""
    troubled = {problem.location.file for problem in problems}
    on_line = defaultdict(list)
    for index, each in enumerate(cards):
        if (entry := each.card.source.location).file in troubled:
            for line in range(entry.line, entry.end_line + 1):
                on_line[entry.file, line].append((entry, index))
    own, others = defaultdict(list), []
    for problem in problems:
        place = problem.location
        around = [found for found in on_line[place[:2]] if found[0][1:3] <= place[1:3] < found[0][3:]]
        innermost = max((entry for entry, _ in around), default=None)
        for entry, index in around:
            if entry == innermost:
                own[index].append(problem)
        if not around:
            others.append(problem)
    return [
        each._replace(problems=tuple(own[index])) if each.problems or index in own else each
        for index, each in enumerate(cards)
    ], others


def _with_lost(cards: list[CardProof], checked: Checked, earlier: Sequence[CardProof]) -> list[CardProof]:
    """Puts the cards of a file that can't be read now back where they were."""
    if "cards" not in checked.deck.damaged:
        return cards
    lost = {problem.location.file for problem in checked.problems if problem.severity == "error"}
    lost -= {each.card.source.location.file for each in cards}
    for index, each in enumerate(earlier):
        if each.card.source.location.file in lost:
            cards.insert(index, each._replace(problems=(), outdated=True))
    return cards


def source_line(location: Location, proof: Proof) -> str:
    """The line that a problem points at, but never one from outside the deck."""
    with suppress(CallError, ContentError, IndexError, OSError, RuntimeError):
        if Assets(tuple(folder.resolve() for folder in proof.folders)).holds(location.file):
            return shortened(read_text(location.file).text.split("\n")[location.line - 1].strip(), 160)
    return ""
