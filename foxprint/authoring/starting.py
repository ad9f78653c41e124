"""Starts a new deck from the files in templates/starters."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from foxprint import bundled
from foxprint.authoring.exporting import sheet_bytes
from foxprint.checking.load import load, load_whole
from foxprint.games import GAMES
from foxprint.language import FALLBACK, KNOWN, language_named
from foxprint.model.contracts.game import Game
from foxprint.model.deck import Deck
from foxprint.model.problem import CallError, shown_path
from foxprint.model.wording import shortened
from foxprint.source.files.decoding import clean
from foxprint.source.files.discovery import SKIPPED_STARTS, find_deck
from foxprint.source.files.file_names import legible
from foxprint.source.files.writing import write_files
from foxprint.source.starter_cards import example_copies
from foxprint.source.yaml.yaml_text import block, indented, inline

GAME_NAMES = list(GAMES)  # the first is the default
WORKBOOK = "cards.xlsx"
_STARTERS = bundled.TEMPLATES / "starters"
_SCHEMAS = ".schemas"  # beside the deck, so that editors complete anywhere and without a network
_PLACEHOLDER = re.compile(r"@([a-z]+)@")


def start_deck(
    folder: Path, game_name: str, base_name: str | None, language: str | None = None, title: str = ""
) -> list[Path]:
    """Returns the files that the author is meant to edit."""
    folder = Path(os.path.abspath(folder))  # noqa: PTH100 (a link keeps its own name)
    if not is_vacant(folder):
        raise CallError(f"{shown_path(folder)} is there already and not an empty folder: choose another name")
    base = _base(game_name, base_name)
    starter, kind = _STARTERS / (base.game if base else game_name), "extending" if base else "own"
    language = _content_language(GAMES[starter.name], base, language)
    values = _base_values(base, folder) if base else _language_values(language)
    values["title"] = inline(title) if title else _title(folder)
    texts = _texts(starter / kind, folder, values)
    if language:
        texts |= _texts(starter / language_named(language).edition / kind, folder, values)
    deck, game, _ = load(folder, texts)
    files = {path: text.encode() for path, text in texts.items()}
    if (notes := starter / "workbook.txt").exists():
        lines = notes.read_text(encoding="utf-8").splitlines()
        files[folder / WORKBOOK] = sheet_bytes(deck, game.authoring(), ".xlsx", lines)
    hidden = _schemas(folder) | example_copies(folder, texts)
    write_files((files | {path: text.encode() for path, text in hidden.items()}).items())
    return list(files)


def bare_deck(folder: Path, language: str | None = None) -> dict[Path, str]:
    """The files of a phrase deck without cards, for an import to fill."""
    values = {"title": _title(folder), **_language_values(language or KNOWN[0])}
    return {folder / "deck.yaml": _filled(_STARTERS / "imported.yaml", values)} | _schemas(folder)


def refuse_other_language(deck: Deck, language: str | None) -> None:
    """--phrase-language is for a new deck; one that is there must agree with it."""
    if language and not deck.content_language:
        raise CallError(
            f"{deck.name} is a {deck.game} deck, which has no phrases: leave --phrase-language out"
        )
    if language and language_named(language) != language_named(deck.content_language):
        raise CallError(
            f"the phrases of {deck.name} are in `{deck.content_language}`: leave --phrase-language out, or "
            f"write `phrase_language: {language}` into {shown_path(deck.file)}"
        )


def _content_language(game: Game, base: Deck | None, asked: str | None) -> str:
    if base:
        refuse_other_language(base, asked)
        return base.content_language
    if asked and not game.language_key:
        raise CallError(f"a {game.name} deck has no phrases: leave --phrase-language out")
    return asked or (KNOWN[0] if game.language_key else "")


def _language_values(code: str) -> dict[str, str]:
    language = language_named(code)
    return {
        "content": inline(code),
        "language": language.code if language.name else FALLBACK,
        "foxes": "" if language.name else _filled(_STARTERS / "fox-words.yaml", {}),
    }


def is_vacant(folder: Path, but: tuple[str, ...] = ()) -> bool:
    """Whether nothing is there, apart from hidden files, lock files and those with these endings."""
    if not os.path.lexists(folder):
        return True
    return folder.is_dir() and all(
        name.startswith(SKIPPED_STARTS) or name.endswith(but) or name in ("desktop.ini", "thumbs.db")
        for name in (path.name.lower() for path in folder.iterdir())
    )


def _base(game_name: str, base_name: str | None) -> Deck | None:
    """A game with no starter of its own is started as a variant of its bundled deck."""
    if base_name is None:
        return (
            None if (_STARTERS / game_name / "own").is_dir() else load_whole(bundled.DECKS / game_name).deck
        )
    base = load_whole(find_deck(base_name)).deck
    if game_name not in ("", base.game):
        raise CallError(f"{base_name} is a {base.game} deck, and so is what extends it: leave --game out")
    return base


def _title(folder: Path) -> str:
    words = " ".join(re.findall(r"[^\W_]+(?:[.'’&/][^\W_]+)*", clean(folder.name))) or "Deck"
    return inline(shortened(words[0].upper() + words[1:], 30))


def _base_values(base: Deck, folder: Path) -> dict[str, str]:
    cards = (*base.cards, *base.inherited)
    numbers = (int(match[0]) for card in cards if (match := re.search(r"\d{1,9}$", card.id)))
    fields = block(cards[0].source.value("fields", default={})) if cards else []
    return {
        **GAMES[base.game].authoring().starter_values(base),
        "base": inline(legible(_base_reference(base, folder))),
        "number": f"{max(numbers, default=0) + 1:02}",
        "category": f"category: {inline(cards[0].category)}\n" if cards and cards[0].category else "",
        "fields": "".join(f"\n{line}" for line in indented(fields, 6)) or "{}",
    }


def _base_reference(base: Deck, folder: Path) -> str:
    if base.folder.resolve().parent == bundled.DECKS and base.name in bundled.deck_names():
        return base.name
    try:
        return Path(os.path.relpath(base.folder, folder)).as_posix()
    except ValueError:  # on another drive
        return base.folder.as_posix()


def _texts(starter: Path, folder: Path, values: Mapping[str, str]) -> dict[Path, str]:
    paths = sorted((path for path in starter.rglob("*.*")), key=lambda path: (len(path.parts), path))
    return {folder / path.relative_to(starter): _filled(path, values) for path in paths}


def _filled(template: Path, values: Mapping[str, str]) -> str:
    text = _PLACEHOLDER.sub(lambda match: values[match[1]], template.read_text(encoding="utf-8"))
    return text.replace(": \n", ":\n")


def _schemas(folder: Path) -> dict[Path, str]:
    paths = sorted(bundled.SCHEMAS.glob("*.schema.json"))
    return {folder / _SCHEMAS / path.name: path.read_text(encoding="utf-8") for path in paths}
