"""The record of a build, which later builds compare themselves with."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from foxprint import __version__
from foxprint.model import limits
from foxprint.model.problem import CallError, shown_path
from foxprint.pdf import MANIFEST_KEY

NAME = "manifest.json"


class Entry(NamedTuple):
    hash: str
    copies: int = 1


class Manifest(NamedTuple):
    cards: Mapping[str, Entry]
    files: tuple[str, ...]
    language: str = ""  # given where the files themselves may not say it

    def encoded(self) -> bytes:
        """One card a line, so that a diff shows which changed."""
        cards = ",\n".join(
            f'    {{"id": {json.dumps(card_id)}, "hash": "{digest}"'
            + (f', "count": {copies}}}' if copies != 1 else "}")
            for card_id, (digest, copies) in self.cards.items()
        )
        head = f'  "format": {limits.FORMAT},\n  "foxprint": "{__version__}",'
        head += f'\n  "language": {json.dumps(self.language)},' if self.language else ""
        return f'{{\n{head}\n  "cards": [\n{cards}\n  ],\n  "files": {json.dumps(self.files)}\n}}\n'.encode()


def read_manifest(path: Path) -> Manifest:
    """From a manifest.json or a card PDF."""
    content = path.read_bytes()
    try:
        data = json.loads(_from_pdf(content) if b"%PDF-" in content[:1024] else content)
        if data["format"] > limits.FORMAT:
            raise CallError(f"{shown_path(path)} has the newer format {data['format']}: upgrade foxprint")
        cards = {
            str(card["id"]): Entry(str(card["hash"]), int(card.get("count", 1))) for card in data["cards"]
        }
        return Manifest(cards, tuple(map(str, data.get("files", ()))), str(data.get("language", "")))
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise CallError(
            f"{shown_path(path)} holds no manifest: give a {NAME} or a card PDF as foxprint wrote it. "
            "A draft has none, since it is no finished print"
        ) from None


def _from_pdf(content: bytes) -> bytes:
    import pikepdf

    try:
        with pikepdf.open(BytesIO(content)) as pdf:
            return pdf.Root[f"/{MANIFEST_KEY}"].read_bytes()
    except (pikepdf.PdfError, pikepdf.PasswordError) as error:
        raise ValueError from error


def earlier_files(folder: Path) -> list[str]:
    """What the last build wrote into this folder and still lies there. Only these may be removed."""
    with suppress(CallError, OSError, ValueError):
        return [
            name for name in _inside(read_manifest(folder / NAME).files, folder) if (folder / name).is_file()
        ]
    return []


def _inside(names: Iterable[str], folder: Path) -> Iterable[str]:
    for name in names:
        is_relative = not PureWindowsPath(name).anchor and ".." not in PurePosixPath(name).parts
        if is_relative and (folder / name).resolve().is_relative_to(folder.resolve()):
            yield name
