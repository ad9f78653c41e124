"""Keeps a deck's proof up to date, and renders its sides when they are asked for."""

import gc
import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from threading import Condition
from typing import NoReturn

from foxprint.checking.check import Choices
from foxprint.model.problem import CallError, Location, Problem
from foxprint.studio.proof_files import side_png
from foxprint.studio.proofing import Proof, Side, proof
from foxprint.studio.state import State, state_of
from foxprint.studio.watching import stamps

_PAUSE, _SETTLING = 0.05, 0.02  # seconds
_KEPT_PICTURES = 400


class LiveDeck:
    def __init__(self, folder: Path, choices: Choices) -> None:
        self._folder, self._choices = folder, choices
        self._changed = Condition()
        self._sides: dict[str, Side] = {}
        # Raises a KeyError for a side that no card has.
        self.picture = lru_cache(_KEPT_PICTURES)(lambda key, dpi: side_png(self._sides[key], dpi))
        self._started = time.time_ns()
        self._publish(proof(folder, choices))
        self._seen = stamps(self.proof.folders)

    def state(self, after: str, patience: float) -> State:
        """Waits for a version other than `after`, but no longer than `patience` seconds."""
        with self._changed:
            self._changed.wait_for(lambda: self._state.version != after, patience)
            return self._state

    def follow(self, report: Callable[[Proof], None]) -> NoReturn:
        if any(stamp[0] >= self._started for stamp in self._seen.values()):  # saved during the first reading
            self._seen = {}
        while True:
            began = time.process_time()
            now = stamps(self.proof.folders)
            if now == self._seen:
                time.sleep(min(max(_PAUSE, 10 * (time.process_time() - began)), 0.3))
                continue
            time.sleep(_SETTLING)  # many editors empty or move a file before they write it
            if now == stamps(self.proof.folders):
                self._seen, version = now, self._state.version
                self._publish(self._read_again())
                if self._state.version != version:
                    report(self.proof)
                gc.collect()  # the command line makes collections rare, and each reading leaves garbage

    def _read_again(self) -> Proof:
        try:
            return proof(self._folder, self._choices, self.proof)
        except (CallError, OSError) as error:
            message, help = str(error), "put the file back, or save it again"
        except Exception as error:  # the next save may well be fine, so the preview goes on
            message = f"a fault in foxprint itself ({type(error).__name__}: {error})"
            help = "please report it; `foxprint lint` with FOXPRINT_DEBUG=1 shows the details"
        return self.proof.stopped_by([Problem(Location(self._folder), "unreadable", message, help)])

    def _publish(self, proof: Proof) -> None:
        state = state_of(proof)
        with self._changed:
            self.proof, self._state = proof, state
            self._sides = {side.key: side for card in proof.cards for side in card.sides}
            self._changed.notify_all()
