"""The decks that a studio shows: those in its folder, and the bundled ones."""

from contextlib import suppress
from pathlib import Path, PureWindowsPath
from threading import Lock
from typing import Any

from foxprint import bundled
from foxprint.authoring.edits.kinds import SetValue
from foxprint.authoring.edits.proposals import change
from foxprint.authoring.starting import GAME_NAMES, start_deck
from foxprint.checking.check import Choices
from foxprint.checking.load import load
from foxprint.model.problem import CallError, ContentError
from foxprint.model.translation import Translator
from foxprint.source.files.discovery import SKIPPED_STARTS, deck_file, is_installed
from foxprint.source.files.file_names import legible
from foxprint.studio.editing.desk import Desk
from foxprint.studio.editing.settings import SETTINGS_LABEL
from foxprint.studio.editing.subjects import Gone
from foxprint.studio.naming import file_stem, numbered
from foxprint.studio.showing.live import LiveDeck
from foxprint.studio.showing.pictures import PRESS, Pictures
from foxprint.studio.showing.state import stage_data

BUNDLED = "/"  # starts the key of a bundled deck, as it can no folder's
OUT = "build"
_FANNED = 2  # fronts on a deck's cover


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder, self.pictures = folder, Pictures()
        self._desks: dict[Path, Desk] = {}
        self._lock = Lock()

    def folders(self) -> dict[str, Path]:
        """By the keys that the page calls them. A link to elsewhere is not the studio's to write to."""
        inside = self.folder.resolve()
        found = (self.folder, *sorted(self.folder.glob("*")), *sorted(self.folder.glob("decks/*")))
        own = {
            legible(each.relative_to(self.folder).as_posix()): each
            for each in found
            if (each == self.folder or not each.name.startswith(SKIPPED_STARTS))
            and _is_deck(each)
            and each.resolve().is_relative_to(inside)
        }
        places = {each.resolve() for each in own.values()}
        others = (name for name in bundled.deck_names() if bundled.DECKS / name not in places)
        return own | {BUNDLED + name: bundled.DECKS / name for name in others}

    def desk(self, key: str) -> Desk:
        with self._lock:
            known = {
                legible(each.relative_to(self.folder).as_posix()): each
                for each in self._desks
                if each.is_relative_to(self.folder) and each.is_dir()
            }
            # A deck whose deck.yaml is away for a moment stays open.
            if (folder := known.get(key) or self.folders().get(key)) is None:
                raise Gone("this deck is no longer in the studio's folder")
            if folder not in self._desks:
                is_writable = not key.startswith(BUNDLED) and not is_installed(folder)
                self._desks[folder] = Desk(
                    LiveDeck(folder, Choices(), self.pictures), is_writable=is_writable
                )
            return self._desks[folder]

    def cover(self, key: str) -> dict[str, Any]:
        live = self.desk(key).live
        live.refresh()
        proof = live.proof
        drawn = [each for each in proof.cards if each.sides]
        places = sorted({len(drawn) * n // _FANNED for n in range(_FANNED)})
        fanned = [drawn[place] for place in places if drawn]
        return {
            "title": proof.title,
            "cards": sum(each.card.copies for each in proof.cards),
            "errors": sum(each.severity == "error" for each in proof.all_problems),
            "sides": [
                *(each.sides[1].key for each in fanned[:1]),
                *(each.sides[0].key for each in reversed(fanned)),
            ],
            "stage": stage_data(proof.stage),
        }

    def bases(self) -> list[dict[str, str]]:
        """The decks that an expansion can add cards to."""
        found = []
        for key, folder in self.folders().items():
            with suppress(CallError, ContentError, OSError), PRESS:
                deck, game, _ = load(folder)
                if game.card_schema:
                    title = str(Translator(deck, deck.language).title)
                    found.append({"key": key, "title": title, "language": deck.content_language})
        return found

    def free_folder(self, title: str) -> Path:
        # Two decks of one name would print into one folder.
        taken = {
            OUT,
            "decks",
            "cards",
            "art",
            *(each.name.casefold() for each in (*self.folder.glob("*"), *self.folders().values())),
        }
        names = numbered(file_stem(title, "deck"))
        return self.folder / next(
            name for name in names if name not in taken and not PureWindowsPath(name).is_reserved()
        )

    def start(self, title: str, game: str, base: str, language: str | None, spoken: str) -> str:
        """Gives the new deck's key. A game without phrases gets its instructions in the `spoken` language."""
        if not base and game not in GAME_NAMES:
            raise CallError(f"there is no game `{game}`")
        extended = str(self.desk(base).folder) if base else None
        with PRESS:
            folder = self.free_folder(title)
            start_deck(folder, "" if base else game, extended, language, title)
            deck = load(folder).deck
            if not (base or deck.content_language) and spoken != deck.language:
                change(folder, [SetValue(None, ("language",), spoken)], SETTINGS_LABEL)
        return folder.name

    def close(self) -> None:
        for desk in list(self._desks.values()):
            desk.live.close()


def _is_deck(folder: Path) -> bool:
    try:
        return bool(deck_file(folder))
    except OSError:  # a folder that is not ours to read
        return False
