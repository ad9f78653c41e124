"""Finds the files that a deck names, and none outside its folders."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from foxprint import bundled
from foxprint.model import limits
from foxprint.model.deck import Deck
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.source.files.decoding import read_text
from foxprint.source.files.file_names import as_stored, legible
from foxprint.source.files.missing_files import PICTURES, files_by_stem, help_for_missing


@dataclass(frozen=True)
class Assets:
    folders: tuple[Path, ...]  # resolved: the deck's, its bases', then the bundled templates
    unsaved: Mapping[Path, str] = field(default_factory=dict, compare=False)  # by resolved paths
    found: set[Path] = field(default_factory=set, compare=False)  # all that `find` gave

    @classmethod
    def of(cls, deck: Deck) -> "Assets":
        unsaved = {path.resolve(): text for path, text in deck.unsaved.items()}
        return cls((*(each.folder.resolve() for each in deck.lineage), bundled.TEMPLATES), unsaved)

    def text(self, path: Path) -> str:
        return self.unsaved[path] if path in self.unsaved else read_text(path).text

    @cached_property
    def _files(self) -> dict[str, list[str]]:
        return files_by_stem(self.folders)

    @cached_property
    def picture_stems(self) -> set[str]:
        """The pictures' names in lower case and without their endings."""
        return {
            legible(stem)
            for stem, paths in self._files.items()
            if any(path.lower().endswith(PICTURES) for path in paths)
        }

    def ending_in(self, endings: tuple[str, ...]) -> list[Path]:
        """The files of these kinds, from the deck's own on."""
        names = sorted(
            {name for each in self._files.values() for name in each if name.lower().endswith(endings)}
        )
        paths = (folder / name for folder in self.folders for name in names)
        return [
            path
            for path in paths
            if self.holds(path) and path.is_file() and path.stat().st_size <= limits.FILE_BYTES
        ]

    def holds(self, path: Path) -> bool:
        """Whether the path, with its links followed, lies in one of the folders."""
        return any(map(path.resolve().is_relative_to, self.folders))

    def find(self, name: str, named_at: Location, kind: str = "file") -> Path:
        """Looks beside the file that gives the name, then in each folder."""
        candidates = [folder / name.replace("\\", "/") for folder in (named_at.file.parent, *self.folders)]
        try:
            found = next((path for path in candidates if self.holds(path) and path.is_file()), None)
            inside = [] if found else [path for path in candidates if self.holds(path)]
            if found is None:
                alike = map(as_stored, inside)
                found = next((path for path in alike if self.holds(path) and path.is_file()), None)
            escapes = not found and not self.holds(candidates[0]) and not self.holds(candidates[1])
        except (OSError, ValueError, RuntimeError):  # no possible file name, or a loop of links
            inside, found, escapes = [], None, False
        if found is None and escapes:
            message = f"the {kind} `{name}` lies outside the deck's folder"
            help = "copy it into the deck's folder and give its path from there"
            raise ContentError(Problem(named_at, "outside-deck", message, help))
        if found is None:
            message = f"there is no {kind} `{name}`"
            help = help_for_missing(name, inside, self._files)
            raise ContentError(Problem(named_at, "missing-file", message, help))
        if found.stat().st_size > limits.FILE_BYTES:
            message = f"`{name}` is larger than the limit of {limits.FILE_BYTES >> 20} MB"
            raise ContentError(Problem(named_at, "limit", message, "save it smaller"))
        self.found.add(found := found.resolve())
        return found
