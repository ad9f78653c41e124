"""One deck under an author's hands. What they type goes into its files once it would not spoil them."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from typing import Any, TypeVar

from foxprint.authoring.edits.opening import Opened, open_deck
from foxprint.authoring.edits.proposals import Proposal, in_turn, propose
from foxprint.checking.checked import Checked
from foxprint.checking.leftovers import untouched_examples, with_examples
from foxprint.lint.runner import run_extra_rules
from foxprint.model.deck import Card
from foxprint.model.problem import CallError, ContentError
from foxprint.source.history.journal import next_label
from foxprint.studio.editing.cards import CardSubject, categories
from foxprint.studio.editing.drafts import NEW, SETTINGS, Change, Draft, read_drafts, write_drafts
from foxprint.studio.editing.settings import SETTINGS_LABEL, Settings
from foxprint.studio.editing.subjects import Subject
from foxprint.studio.editing.values import with_values
from foxprint.studio.editing.views import form_view
from foxprint.studio.showing.live import LiveDeck
from foxprint.studio.showing.messages import in_each_language
from foxprint.studio.showing.pictures import PRESS
from foxprint.studio.showing.proofing import sides_of, typed_texts
from foxprint.typeset.fingerprints import Fingerprints

Result = TypeVar("Result")


class Desk:
    def __init__(self, live: LiveDeck, *, is_writable: bool) -> None:
        self.live, self.folder, self.is_writable = live, live.folder, is_writable
        self._renamed: dict[str, str] = {}  # for a tab that still knows a card by its old key
        self._opened: Opened | None = None
        self._tried: tuple[object, Checked] | None = None
        self._facts: dict[str, Any] = {"categories": [], "examples": [], "hasCards": False}
        live.extras, live.is_edited = self._extras, is_writable

    def turn(self, work: Callable[[], Result]) -> Result:
        """Runs work that writes, while nobody else does."""
        self.refuse_unwritable()
        with PRESS:
            return in_turn(self.folder, work)

    def refuse_unwritable(self) -> None:
        if not self.is_writable:
            raise CallError("this deck came with foxprint, which never changes it: extend it instead")

    def opened(self) -> Opened:
        with suppress(CallError):
            if self._opened:
                self._opened.refuse_stale()
                if self._opened.deck.base is None:
                    return self._opened
        opened = open_deck(self.folder, load=self.live.session.load)
        self._opened = opened._replace(deck=with_examples(opened.deck, opened.game))
        return self._opened

    def subject(self, key: str, drafts: dict[str, Draft], opened: Opened) -> Subject:
        return Settings(opened, key, drafts.get(key)) if key == SETTINGS else self.card(key, drafts, opened)

    def card(self, key: str, drafts: dict[str, Draft], opened: Opened) -> CardSubject:
        if key not in drafts and all(card.id != key for card in opened.deck.cards):
            key = self._renamed.get(key, key)
        reserved = [
            str(each.base["id"]) for other, each in drafts.items() if other != key and "id" in each.base
        ]
        return CardSubject(opened, key, drafts.get(key), reserved)

    def view(self, key: str) -> dict[str, Any]:
        with PRESS:
            self.live.refresh()
            self.live.consult_phrasebook()
            subject = self.subject(key, read_drafts(self.folder), self.opened())
            return self._view(subject, self._try([subject])[1])

    def write(self, key: str, changes: Sequence[Change], *, is_final: bool) -> dict[str, Any]:
        """While the author types on, nothing is filed: half a word must not print."""

        def work() -> dict[str, Any]:
            self.live.hold()
            drafts = read_drafts(self.folder)
            subject = self.subject(key, drafts, self.opened())
            for change in changes:
                subject.change(change)
            self.keep(drafts, [subject])
            proposal, checked = self._try([subject])
            if is_final and proposal and self._is_ready(subject, checked):
                run = "" if subject.is_new else f"{subject.key} {sorted(subject.draft.changes)}"
                proposal.save(_label(subject), run)
                (filed_key,) = self._filed(drafts, [subject])
                subject = self.subject(filed_key, drafts, self.opened())
                checked = self.live.checked()
            view = self._view(subject, checked)
            self.live.hold()
            return view

        return self.turn(work)

    def file(
        self, drafts: dict[str, Draft], subjects: Sequence[Subject], label: str, run: str = ""
    ) -> list[str]:
        """Saves those that are ready, in one step, and keeps the others as drafts. Gives their keys."""
        self.keep(drafts, subjects)
        proposal, checked = self._try(subjects)
        ready = [each for each in subjects if each.is_changed and self._is_ready(each, checked)]
        if ready and len(ready) < len(subjects):  # one may have been sound only beside the others
            keys = dict(zip(ready, self.file(drafts, ready, label, run), strict=True))
        elif ready and proposal:
            proposal.save(label, run)
            keys = dict(zip(ready, self._filed(drafts, ready), strict=True))
        else:
            keys = {}
        return [keys.get(each, each.key) for each in subjects]

    def file_all(self) -> None:
        """For what was typed just before a tab was closed."""

        def work() -> None:
            for key in list(drafts := read_drafts(self.folder)):
                with suppress(CallError, ContentError):
                    subject = self.subject(key, drafts, self.opened())
                    if subject.draft.changes and not subject.missing:
                        self.file(drafts, [subject], _label(subject))

        if self.is_writable and read_drafts(self.folder):
            self.turn(work)

    def keep(self, drafts: dict[str, Draft], subjects: Sequence[Subject]) -> None:
        before = dict(drafts)
        for each in subjects:
            if each.is_changed:
                drafts[each.key] = each.draft
            else:
                drafts.pop(each.key, None)
        if drafts != before:
            write_drafts(self.folder, drafts)

    def _filed(self, drafts: dict[str, Draft], subjects: Sequence[Subject]) -> list[str]:
        keys = []
        for each in subjects:
            del drafts[each.key]
            is_renamed = isinstance(each, CardSubject) and (
                each.is_new or each.data["id"] != each.filed.get("id")
            )
            keys.append(key := str(each.data["id"]) if is_renamed else each.key)
            self._renamed = {old: key if new == each.key else new for old, new in self._renamed.items()}
            self._renamed[each.key] = key
        write_drafts(self.folder, drafts)
        return keys

    def _try(self, subjects: Sequence[Subject]) -> tuple[Proposal | None, Checked]:
        """The deck as it would be with these drafts."""
        if not (edits := [edit for each in subjects if each.is_changed for edit in each.edits()]):
            return None, self.live.checked()
        proposal = propose(subjects[0].opened, edits)
        mark = self.live.seen, proposal.opened.contents, proposal.unsaved
        if not self._tried or self._tried[0] != mark:
            self._tried = mark, self.live.check(proposal.unsaved)
        return proposal, self._tried[1]

    def _is_ready(self, subject: Subject, checked: Checked) -> bool:
        is_empty = subject.is_new and not any(typed_texts(subject.data))
        if is_empty or subject.missing or subject.conflicts:
            return False
        # Most drafts have no error, and need no look at the deck as it is filed.
        return not subject.is_hindered(checked, ()) or not subject.is_hindered(
            checked, self.live.checked().problems
        )

    def _view(self, subject: Subject, checked: Checked) -> dict[str, Any]:
        status = "saved"
        if subject.is_changed:
            status = (
                "conflict" if subject.conflicts else "ready" if self._is_ready(subject, checked) else "draft"
            )
        if isinstance(subject, Settings) and not checked.deck.damaged - {"cards"}:
            subject.shown = checked.deck
        card = subject.checked_card(checked) if isinstance(subject, CardSubject) else None
        view = form_view(subject, checked if self.live.consults else _consulted(checked, card), status)
        if isinstance(subject, CardSubject):
            typeset = [each for each in checked.cards if each.card is card]
            view["sides"] = (
                self.live.pictures.offer(sides_of(typeset[0], checked, Fingerprints())) if typeset else []
            )
            view["shape"] = typeset[0].front.size._asdict() if typeset else None
        return view

    def _extras(self) -> dict[str, Any]:
        """What the studio's page needs beyond the preview's."""
        drafts: dict[str, Draft] = {}
        with suppress(CallError):
            drafts = read_drafts(self.folder)
        with suppress(CallError, ContentError, OSError):
            self._facts = _facts(self.live.last_checked())
        steps = {"undo": next_label(self.folder, "undo"), "redo": next_label(self.folder, "redo")}
        return {
            **self._facts,
            **{stack: label and in_each_language(label) for stack, label in steps.items()},
            "writable": self.is_writable,
            "revision": blake2b(ascii((self.live.seen, drafts)).encode(), digest_size=8).hexdigest(),
            "drafts": [_listed(key, draft) for key, draft in drafts.items() if not is_blank(key, draft)],
        }


def _consulted(checked: Checked, card: Card | None) -> Checked:
    """With what the phrasebook says of this one card."""
    alone = replace(checked.deck, cards=(card,) if card else (), base=None, inherited=())
    found = run_extra_rules(alone, checked.game, checked.problems, phrasebook=True) if card else []
    return checked._replace(problems=[*checked.problems, *found])


def new_key() -> str:
    return f"{NEW}{os.urandom(4).hex()}"


def is_blank(key: str, draft: Draft) -> bool:
    return key.startswith(NEW) and not draft.changes and not any(typed_texts(draft.base))


def _label(subject: Subject) -> str:
    if isinstance(subject, Settings):
        return SETTINGS_LABEL
    return f"{'add' if subject.is_new else 'change'} {subject.data['id']}"


def _listed(key: str, draft: Draft) -> dict[str, Any]:
    entry = draft.base
    with suppress(CallError):
        entry = with_values(entry, draft.changes)
    return {"key": key, "category": entry.get("category", ""), "texts": list(typed_texts(entry))}


def _facts(checked: Checked) -> dict[str, Any]:
    deck, game = checked.deck, checked.game
    forms = game.forms()
    colors = forms.colors(deck)
    return {
        "game": deck.game,
        "base": str(deck.base.name) if deck.base else "",
        "hasCards": bool(forms.cards),
        "hasFixedCategories": bool(forms.cards and forms.cards.has_fixed_categories),
        "hasReferee": bool(game.referee),
        "categories": [
            {"key": key, "title": title, "color": colors.get(key, "")}
            for key, title in categories(deck, game).items()
        ],
        "examples": [card.id for card in untouched_examples(with_examples(deck, game))],
    }
