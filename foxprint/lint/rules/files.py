"""YAML and rule sheets that lie in a deck's folder to no purpose."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from foxprint import bundled
from foxprint.lint.rules.rule_examples import CARDS, CARDS_FILE, DECK
from foxprint.model.contracts.rule import Example, Finding, rule
from foxprint.model.deck import Deck
from foxprint.model.document import strings_in
from foxprint.model.problem import CallError, ContentError, Location
from foxprint.source.files.decoding import read_text
from foxprint.source.files.discovery import YAML_SUFFIXES, card_paths, yaml_paths
from foxprint.source.files.file_names import legible
from foxprint.source.schema.schemas import bundled_schema
from foxprint.source.yaml.located_yaml import read_nodes

_IN_NAME = r"[^\n:\[\]{},\"'/\\]"
# Tried only where a name can start, or a long line would take minutes.
_FILE_NAME = re.compile(rf"(?<!{_IN_NAME}){_IN_NAME}*\.ya?ml\b", re.IGNORECASE)
_RULE_SHEET = re.compile(
    r"(rules|rule[-_ ]?(sheet|book)|(spiel)?(regeln|anleitung))([-_.][a-z]{2})?\.md(\.txt)?", re.IGNORECASE
)


@rule(
    "unread-file",
    "warning",
    "Cards are read from `cards/*.yaml` and `cards/*.yml` alone. Those in a file beside deck.yaml, in a "
    "subfolder, or saved as `.yaml.txt` would be left out of the print without a word. Layouts and schemas "
    "that the deck names, and its shop presets, are fine anywhere. A `rules.md` or `regeln.md` prints only "
    "if `rule_sheet` names it, and a copy of one of foxprint's box layouts changes nothing.",
    Example(
        "deck.yaml",
        DECK,
        DECK + "back: my-back.yaml\n",
        {"my-back.yaml": "format: 1\nextends: layouts/phrase-back.yaml\n", CARDS_FILE: CARDS},
        ("my-back.yaml",),
    ),
)
def unread_file(deck: Deck) -> Iterator[Finding]:
    yield from _unread_yaml(deck)
    yield from _unread_rule_sheets(deck)


def _unread_rule_sheets(deck: Deck) -> Iterator[Finding]:
    if "rule_sheet" in deck.damaged:
        return
    named = deck.settings.get("rule_sheet")
    files = [] if named is None else [part for _, part in named.items()] or [named]
    own = {deck.folder / file.data.replace("\\", "/") for file in files if file.location.file == deck.file}
    if not all(map(os.path.isfile, own)):  # missing-file names the one that was meant
        return
    names = {path.name.lower() for path in own}
    # An import checks a deck before its folder is there.
    sheets = [path for path in deck.folder.glob("*") if _RULE_SHEET.fullmatch(path.name)]
    sheets += [path for path in deck.folder.glob("rules/*.md") if _is_template(path, deck)]
    for path in sorted(sheets):
        if path.name.lower() not in names and path.is_file():
            name = path.relative_to(deck.folder).as_posix()
            how = "name it under `rule_sheet` in" if own else f"add `rule_sheet: {name}` to"
            help = f"to print it, {how} {deck.file.name}; or move it out of the deck"
            yield Finding(Location(path), f"nothing reads {path.name}", help)


def _unread_yaml(deck: Deck) -> Iterator[Finding]:
    reads_cards = bool(deck.card_files) or "cards" in deck.damaged or not deck.cards
    read = {deck.file, *(card_paths(deck.folder) if reads_cards else ())}
    unread = [path for path in yaml_paths(deck.folder) if path not in read]
    if not unread or deck.damaged - {"cards"}:  # a damaged setting may have named it
        return
    for path in _not_named(
        unread, _names_in([deck.settings.data, *(file.document.data for file in deck.card_files)])
    ):
        if not _is_preset(path):
            yield Finding(Location(path), f"nothing reads {path.name}", _help(path, deck, reads_cards))


def _is_template(path: Path, deck: Deck) -> bool:
    """Whether one of foxprint's own files has the same path."""
    return (bundled.TEMPLATES / path.relative_to(deck.folder)).is_file()


def _is_preset(path: Path) -> bool:
    """The command line names a shop preset, so only its keys tell."""
    try:
        keys = read_nodes(path)[0].keys or {}
    except (CallError, ContentError):
        return False
    return all(key in keys for key in bundled_schema("preset").definition["required"])


def _names_in(data: Any) -> Iterator[str]:
    paths = (text for text in strings_in(data) if text[-5:].lower().endswith(YAML_SUFFIXES))
    return (path.replace("\\", "/").rpartition("/")[2] for path in paths)


def _not_named(paths: list[Path], names: Iterable[str]) -> list[Path]:
    """Without the files of these names, and those that they name in turn."""
    wanted = {legible(name).strip(" -").lower() for name in names}
    named = [path for path in paths if legible(path.name).lower() in wanted]
    further = []
    for path in named:
        with suppress(CallError, ContentError):  # whoever needs the file reports that
            further += [] if path.is_symlink() else _FILE_NAME.findall(read_text(path).text)
    return _not_named([path for path in paths if path not in named], further) if named else paths


def _help(path: Path, deck: Deck, reads_cards: bool) -> str:
    if path.suffix.lower() == ".txt":
        return f"rename it to {path.stem}"
    if path.stem.lower() == "deck":
        return f"a deck has one such file: move its content into {deck.file.name}"
    if _is_template(path, deck) and path.parent != deck.folder / "layouts":
        return "a deck can't replace this file of foxprint's: move it out (`cover` gives the boxes a picture)"
    if not reads_cards:
        return "this game's cards come from deck.yaml; name a layout there, or move the file out of the deck"
    return "move a card file directly into cards/; name a layout in deck.yaml; or move it out of the deck"


RULES = (unread_file,)
