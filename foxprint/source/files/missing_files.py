"""What an author may have meant by a file that isn't there."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path, PurePosixPath

from foxprint.model.wording import abridged, nearest

_MOST_SEARCHED, _MOST_LISTED = 5_000, 12
PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".svgz")


def files_by_stem(folders: Iterable[Path]) -> dict[str, list[str]]:
    """Each file's path from its folder, under its name in lower case and without the ending."""
    found: dict[str, list[str]] = {}
    for folder in folders:
        for path in islice(_files_below(folder), _MOST_SEARCHED):
            found.setdefault(path.stem.casefold(), []).append(path.relative_to(folder).as_posix())
    return found


def _files_below(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names))


def help_for_missing(name: str, tried: Sequence[Path], files: Mapping[str, list[str]]) -> str:
    """`tried` holds the paths where it was looked for, and `files` comes from `files_by_stem`."""
    wanted = PurePosixPath(name.replace("\\", "/"))
    beside = [_neighbours(path.parent, wanted) for path in tried]
    namesakes = [path for path in files.get(wanted.stem.casefold(), ()) if _is_alike(path, wanted)]
    # The ending is left out, since it makes any two short names look alike.
    guesses = (_nearest_stem(wanted.stem, names) for names in beside)
    match = next((path for path in namesakes if path != str(wanted)), None) or next(
        filter(None, guesses), None
    )
    if match and match != wanted.name:
        return f"did you mean `{match}`?"
    names = list(dict.fromkeys(each for names in beside for each in names))
    if names and wanted.parent.name:
        listed = abridged(names, _MOST_LISTED)
        return f"put the file into the deck's folder, or use one that `{wanted.parent}/` has: {listed}"
    return "put the file into the deck's folder, or mend its name"


def _neighbours(folder: Path, wanted: PurePosixPath) -> list[str]:
    names = next(os.walk(folder), ("", [], []))[2]
    return sorted(name for name in names if not name.startswith(".") and _is_alike(name, wanted))


def _is_alike(name: str, wanted: PurePosixPath) -> bool:
    """A layout is no help where a picture is wanted, nor the other way round."""
    return not wanted.suffix or name.lower().endswith(PICTURES) == (wanted.suffix.lower() in PICTURES)


def _nearest_stem(stem: str, names: Sequence[str]) -> str | None:
    by_stem = {PurePosixPath(name).stem: name for name in names}
    return by_stem.get(nearest(stem, by_stem, 0.7) or "")
