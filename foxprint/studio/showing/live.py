"""Keeps a deck's proof up to date."""

import gc
import os
import time
from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path
from threading import Condition, Event, Thread
from typing import Any

from foxprint.checking.check import Choices
from foxprint.checking.checked import Checked
from foxprint.checking.session import Session
from foxprint.model.problem import CallError, ContentError, Location, Problem, own_fault
from foxprint.source.files.stamps import Stamps, stamp, stamps
from foxprint.source.history.locking import STATE
from foxprint.studio.showing.pictures import PRESS, Pictures
from foxprint.studio.showing.proofing import Proof, proof, unreadable
from foxprint.studio.showing.state import State, state_of
from foxprint.studio.showing.watching import occasions

_KEPT_STATES = 8  # a page that has one of these gets only what has changed since
_MOST_CONSULTED = 500  # cards; looking up a larger deck's phrases takes many seconds
_TYPING_PAUSE, _IDLE, _FORSAKEN = 0.3, 2, 60  # seconds


class LiveDeck:
    def __init__(self, folder: Path, choices: Choices, pictures: Pictures) -> None:
        self.folder, self.choices, self.pictures = folder, choices, pictures
        self.proof = Proof(folder.name, (folder,))
        self.session = Session(folder)
        self.seen: Stamps | None = None  # the files as the proof has them
        self.extras: Callable[[], dict[str, Any]] = dict  # more keys for the state
        self.report: Callable[[Proof], None] | None = None  # if set, it follows though no page asks
        self.is_edited = False
        self._checked: Checked | Exception = CallError("the deck has not been read")
        self._own_files: Stamps = {}
        self._states: deque[State] = deque(maxlen=_KEPT_STATES)
        self._changed, self._closed = Condition(), Event()
        self._follower: Thread | None = None
        self._asked_at = self._used_at = time.monotonic()
        self._has_garbage = self.consults = False

    def check(self, unsaved: Mapping[Path, str] | None = None, choices: Choices | None = None) -> Checked:
        """Every check that the studio makes goes through here."""
        with PRESS:
            self._has_garbage = True
            return self.session.check(
                choices or self.choices, unsaved, phrasebook=self.consults and not choices
            )

    def consult_phrasebook(self) -> None:
        """From now on. That takes a moment at first, so the cards are shown before."""
        with PRESS:
            if not self.consults and len(self.proof.cards) <= _MOST_CONSULTED:
                self.consults, self.seen = True, None
                self.refresh()

    def checked(self) -> Checked:
        """The deck as its files are now. Raises what keeps it from being read."""
        if stamps(self.proof.folders) != self.seen:  # a new draft alone is told once the author pauses
            self.refresh()
        return self.last_checked()

    def last_checked(self) -> Checked:
        if isinstance(self._checked, Exception):
            raise self._checked.with_traceback(None)
        return self._checked

    def state(self, after: str, patience: float) -> tuple[State, State | None]:
        """Waits for a version other than `after`, but at most `patience` seconds. Gives that one too."""
        self._asked_at = time.monotonic()
        self.follow()
        with self._changed:
            self._changed.wait_for(lambda: self._states[-1].version != after, patience)
            return self._states[-1], next((each for each in self._states if each.version == after), None)

    def hold(self) -> None:
        """An author is typing: their card comes first, and the whole deck's state once they pause."""
        self._used_at = time.monotonic()

    def await_pause(self) -> None:
        while (left := self._used_at + _TYPING_PAUSE - time.monotonic()) > 0:
            time.sleep(left)

    def refresh(self) -> None:
        with PRESS:
            began, before = time.time_ns(), self.proof.folders
            now, own_files = stamps(before), stamp(str(self.folder / STATE))
            if now == self.seen and own_files == self._own_files:
                return
            if now != self.seen:
                self.proof = self._read()
                if self.proof.folders != before:
                    now = stamps(self.proof.folders)  # but for what was saved during the reading
                    now = {path: each for path, each in now.items() if not began <= each[0] <= time.time_ns()}
                self.seen = now
                self.pictures.offer_deck(self, (side for card in self.proof.cards for side in card.sides))
            self._own_files = own_files
            self._publish(state_of(self.proof, self.extras(), self._states[-1] if self._states else None))

    def follow(self) -> None:
        if self._follower and self._follower.is_alive():
            return
        with PRESS:
            self.refresh()
            if not (self._follower and self._follower.is_alive()):
                self._follower = Thread(target=self._follow, daemon=True)
                self._follower.start()

    def close(self) -> None:
        self._closed.set()
        if self._follower:
            self._follower.join(5)

    def _follow(self) -> None:
        for _ in occasions(self._watched, self._closed):
            self.await_pause()
            if self._closed.is_set() or (not self.report and time.monotonic() > self._asked_at + _FORSAKEN):
                return
            self.refresh()
            if self.is_edited and time.monotonic() > self.pictures.used_at + _TYPING_PAUSE:
                self.consult_phrasebook()
            if self._has_garbage and time.monotonic() > max(self._used_at, self._asked_at) + _IDLE:
                self._has_garbage = False
                with PRESS:
                    gc.collect()  # the command line makes collections rare, and each reading leaves garbage

    def _watched(self) -> set[str]:
        holding = {path.rpartition(os.sep)[0] for path in self.seen or ()}
        return {str(self.folder), *holding, *self._own_files}

    def _read(self) -> Proof:
        try:
            self._checked = self.check()
            return proof(self._checked, self.proof)
        except ContentError as error:
            self._checked = error
            return unreadable(self.proof, error.problems)
        except Exception as error:  # the next save may well be fine, so the page goes on
            if not self._states and self.report:
                raise  # a wrong call ends the command
            self._checked = error
            message = own_fault(error)
            help = "please report it; `foxprint lint` with FOXPRINT_DEBUG=1 shows the details"
            if isinstance(error, CallError | OSError):
                message, help = str(error), "put the file back, or save it again"
            return self.proof.stopped_by([Problem(Location(self.folder), "unreadable", message, help)])

    def _publish(self, state: State) -> None:
        if self._states and state.version == self._states[-1].version:
            return
        with self._changed:
            self._states.append(state)
            self._changed.notify_all()
        if self.report and len(self._states) > 1:
            self.report(self.proof)
