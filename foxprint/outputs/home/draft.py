"""A deck's cards in spite of its errors: each faulty one is marked, and none is dropped silently."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from foxprint import bundled
from foxprint.checking.checked import Checked
from foxprint.model.deck import Card
from foxprint.model.problem import Location, Problem
from foxprint.model.text import plain_text
from foxprint.model.translation import Translator
from foxprint.model.units import Size
from foxprint.model.wording import counted, shortened
from foxprint.outputs.home.style import sheet_words
from foxprint.source.files.assets import Assets
from foxprint.source.layouts import LayoutReader, house_palette
from foxprint.typeset.cards import TypesetCard
from foxprint.typeset.layout.boxes import Stage
from foxprint.typeset.layout.compiled import Layout, Stock
from foxprint.typeset.layout.faces import FaceSetter
from foxprint.typeset.steps import Face

_MARK = bundled.TEMPLATES / "sheets/faulty-card.yaml"
Faults = dict[int, list[Problem]]  # by the card's id()


class Draft(NamedTuple):
    cards: list[TypesetCard]
    faulty: list[Card]


def drafted(checked: Checked) -> Draft:
    """A card that could not be typeset keeps its place, blank but for the mark."""
    ready = {id(each.card): each for each in checked.cards}
    owners = (
        owner for owner in checked.deck.lineage[:0:-1] if any(id(card) in ready for card in owner.cards)
    )
    cards = [card for owner in (*owners, checked.deck) for card in owner.cards]
    faults, marker, draft = _faults(cards, checked), _Marker(checked.language), Draft([], [])
    for card in cards:
        typeset = ready.get(id(card))
        if typeset is None or id(card) in faults:
            blank = Face(checked.typesetter.stage_of(card).size, ())
            typeset = typeset or TypesetCard(card, blank, blank, "")
            # Its hash may be that of the card as it was printed, but --changed-since must not pass over it.
            typeset = typeset._replace(front=marker.marked(typeset, faults.get(id(card), [])), hash="")
            draft.faulty.append(card)
        draft.cards.append(typeset)
    return draft


def _faults(cards: Sequence[Card], checked: Checked) -> Faults:
    on_line: dict[tuple[object, int], list[Card]] = defaultdict(list)
    for card in cards:
        entry = card.source.location
        for line in range(entry.line, entry.end_line + 1):
            on_line[entry.file, line].append(card)
    faults: Faults = defaultdict(list)
    shared = set()  # the rules broken outside any one card's own entry
    for error in (problem for problem in checked.problems if problem.severity == "error"):
        place = error.location
        around = [card for card in on_line[place.file, place.line] if card.source.location.holds(place)]
        innermost = max((card.source.location for card in around), default=None)
        owners = [card for card in around if card.source.location == innermost]
        if len(owners) != 1 or error.card != owners[0].id:
            shared.add(error.rule)
        for card in owners:
            faults[id(card)].append(error)
    if shared:  # a layout's or the deck's fault shows on some cards, and only setting each alone tells which
        deck, sound = checked.deck, [each.card for each in checked.cards]
        for printable in checked.game.printables(deck, sound, Translator(deck, checked.language)):
            if errors := [
                each for each in checked.typesetter.faults_of(printable) if each.severity == "error"
            ]:
                faults[id(printable.card)] += [each for each in errors if _is_reported(each, shared)]
    return {key: errors for key, errors in faults.items() if errors}


def _is_reported(error: Problem, rules: set[str]) -> bool:
    """A fault in foxprint's own layouts is reported as the deck's, and may change its rule on the way."""
    return error.rule in rules or error.location.file.is_relative_to(bundled.TEMPLATES)


class _Marker:
    def __init__(self, language: str) -> None:
        assets = Assets((bundled.TEMPLATES,))
        self._stock, self._heading = Stock(assets, house_palette()), sheet_words(language)["faulty"]
        self._document = LayoutReader(assets)(plain_text(_MARK.name, Location(_MARK)))
        self._layouts: dict[Size, Layout] = {}

    def marked(self, card: TypesetCard, errors: Sequence[Problem]) -> Face:
        """A line that the font lacks or that has no room is left off; the frame and the band never are."""
        size = card.front.size
        if size not in self._layouts:
            self._layouts[size] = Layout(self._document, Stage(size, safe=0), self._stock, size)
        own = (
            error.location for error in errors if not error.location.file.is_relative_to(bundled.TEMPLATES)
        )
        place = next(own, card.card.location)
        texts = {
            "heading": self._heading,
            "rules": ", ".join(list(dict.fromkeys(error.rule for error in errors))[:2]),
            "place": f"{shortened(card.card.id, 20)} ({shortened(place.file.name, 24)}:{place.line})".strip(),
        }
        values = {name: plain_text(text, place) for name, text in texts.items()}
        mark, _ = FaceSetter(self._layouts[size], {}, values).face(values)
        return Face(size, (*card.front.steps, *mark.steps))


def draft_notes(draft: Draft, checked: Checked) -> list[str]:
    deck, notes = checked.deck, []
    if draft.faulty:
        names = shortened(", ".join(card.id or str(card.location) for card in draft.faulty), 200)
        notes.append(f"{deck.name}: the draft marks {counted(len(draft.faulty), 'faulty card')}: {names}")
    if "cards" in deck.damaged:
        notes.append(f"{deck.name}: the draft lacks any card that could not be read.")
    if settings := ", ".join(f"`{key}`" for key in sorted(deck.damaged - {"cards"})):
        notes.append(f"{deck.name}: the draft is made without your {settings}, which could not be read.")
    return [
        *notes,
        "This is only a draft. For the finished cards and all other files, build without --draft.",
    ]
