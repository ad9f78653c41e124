"""Texts that YAML cuts short at a `#`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from foxprint import bundled
from foxprint.lint.rules.rule_examples import phrase_example
from foxprint.lint.texts import prose_of
from foxprint.model.contracts.rule import Finding, rule
from foxprint.model.deck import Deck
from foxprint.model.document import Node
from foxprint.model.problem import CallError, ContentError, Location
from foxprint.model.wording import shortened
from foxprint.source.files.assets import Assets
from foxprint.source.layouts import LayoutReader
from foxprint.source.yaml.remedies import is_cut_off, quoting_help, whole_text

_GOES_ON = re.compile(r"#(?![\s#]|$)|# \d")


@rule(
    "cut-by-comment",
    "warning",
    "To YAML a `#` after a space starts a comment, and the rest of the line is dropped. A comment that is "
    "meant has a space after the `#` and follows a whole text, and passes.",
    phrase_example(
        "Regel #1 heißt Probieren geht über Studieren", '"Regel #1 heißt Probieren geht über Studieren"'
    ),
)
def cut_by_comment(deck: Deck) -> Iterator[Finding]:
    lines_of = cache(partial(_lines_if_commented, Assets.of(deck)))
    files = (deck.file, *(file.document.location.file for file in deck.card_files))
    places = list(_layout_texts(deck))
    if any(map(lines_of, files)):
        places += [text.location for prose in prose_of(deck) for text in prose.texts]
        fields = (part.node for card in deck.cards if (part := card.source.get("fields")))
        places += [place for node in fields for place in _plain_texts(node, is_text=True)]
    for place in dict.fromkeys(places):
        lines = lines_of(place.file)
        if 0 < place.end_line <= len(lines) and (cut := _cut_off(lines, place)):
            message = f"YAML takes `{shortened(cut)}` for a comment, so the text ends before it"
            whole = whole_text(lines, place.line - 1, place.column - 1)
            help = f"{quoting_help(whole)}; for a comment, put two spaces before the `#` and one after it"
            yield Finding(place, message, help)


def _cut_off(lines: list[str], place: Location) -> str:
    first, line = lines[place.line - 1], lines[place.end_line - 1]
    kept, rest = line[: place.end_column - 1], line[place.end_column - 1 :]
    if first[place.column - 1 : place.column] in ("'", '"', "|", ">", "*"):
        return ""
    if rest.strip():
        is_empty = place[1:3] == place[3:5]
        is_number = not is_empty and not any(map(str.isalpha, kept[place.column - 1 :])) and first is line
        return rest.strip() if is_cut_off(kept, rest) and not is_number else ""
    below = "".join(lines[place.end_line : place.end_line + 1])
    key = len(first) - len(first.lstrip(" -")) - 2 * (":" not in first[: place.column - 1])
    goes_on = len(below) - len(below.lstrip()) > key and _GOES_ON.match(below.lstrip())
    is_disabled = re.match(r"\s*#(- |[\w-]+:(\s|$))", below)  # a line of YAML that was commented out
    return below.strip() if goes_on and not is_disabled else ""


def _layout_texts(deck: Deck) -> Iterator[Location]:
    layouts, folder = LayoutReader(assets := Assets.of(deck)), deck.folder.resolve()
    names = {deck.layout_name(card, key) for card in deck.cards if card.fields for key in ("layout", "back")}
    for name in names.union(deck.layout_name(card, "back") for card in deck.cards[:1]):
        with suppress(CallError, ContentError):  # the typesetter reports that
            if assets.find(name.raw, name.location).is_relative_to(bundled.TEMPLATES):
                continue
            places = _plain_texts(layouts(name).node, is_text=False)
            yield from (place for place in places if place.file.is_relative_to(folder))


def _plain_texts(node: Node, *, is_text: bool) -> Iterator[Location]:
    if isinstance(node.value, dict):
        for key, part in node.value.items():
            yield from _plain_texts(part, is_text=is_text or (key == "text" and isinstance(part.value, str)))
    elif isinstance(node.value, list):
        for part in node.value:
            yield from _plain_texts(part, is_text=is_text)
    elif is_text and node.plain:
        yield node.location


def _lines_if_commented(assets: Assets, file: Path) -> list[str]:
    with suppress(CallError, ContentError):  # gone since
        if re.search(r"[ \t\xa0]#", source := assets.text(file.resolve())):
            return source.replace("\xa0", " ").split("\n")
    return []


RULES = (cut_by_comment,)
