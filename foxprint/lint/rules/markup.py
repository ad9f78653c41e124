"""Other programs' markup in the fields of a custom card."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from foxprint.model.contracts.rule import Example, Finding, rule
from foxprint.model.deck import Card, Deck
from foxprint.model.problem import CallError, ContentError
from foxprint.model.text import Text, texts_in
from foxprint.model.wording import shortened
from foxprint.source.files.assets import Assets
from foxprint.source.layouts import LayoutReader

_MARKS = {"b": "**", "strong": "**", "i": "*", "em": "*", "u": "_"}
_FOREIGN = re.compile(
    r"""[<\[](?P<tag>b|strong|i|em|u)[>\]] (?P<words>.+?) [<\[]/(?P=tag)[>\]]
      | (?<![\w\[])\[(?P<bracketed>[\w-]+)\](?![\w(])
      | (?<![^\W\d]):(?P<emoji>[\w-]+):(?!\w)""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_CARDS = "cards:\n  - id: coin\n    fields:\n      text: You are {}.\n"


@rule(
    "foreign-markup",
    "warning",
    "A custom card's text prints as typed, but for `**bold**`, `*italic*`, `_underline_` and `{icon}`. Tags "
    "like `<b>` and `<br>` would stand on the card, as would `%n`, `&amp;` and a `\\n` outside double "
    "quotes. So would `[heart]` and `:heart:`, which are reported "
    "only if the card's layout has an icon of that name.",
    Example(
        "cards/coins.yaml",
        _CARDS.format("<b>rich</b>"),
        _CARDS.format("**rich**"),
        {"deck.yaml": "format: 1\ngame: custom\ntitle: Coins\n"},
    ),
)
def foreign_markup(deck: Deck) -> Iterator[Finding]:
    layouts = LayoutReader(Assets.of(deck))
    for card in deck.cards:
        for text in texts_in(card.fields.values()) if card.fields else ():
            yield from _escapes(text)
            if matches := list(_FOREIGN.finditer(text.raw)):
                yield from _findings(text, matches, _icons(card, deck, layouts))


def _escapes(text: Text) -> Iterator[Finding]:
    from foxprint.source.foreign_escapes import PICTURE_PATH, entities, line_breaks, may_have_escapes

    if not may_have_escapes(text.raw) or PICTURE_PATH.fullmatch(text.raw):
        return
    if found := line_breaks(text.raw).search(text.raw):
        lines = json.dumps(line_breaks(text.raw).sub("\n", text.raw), ensure_ascii=False)
        help = f"for a new line, put the text in double quotes with `\\n`: {lines}"
        yield Finding(text.location, f"`{found[0].strip()}` would print just like that", help)
    for entity, letter in entities(text.raw).items():
        help = f"write `{letter}`" if letter.strip() and letter.isprintable() else "write a space, or nothing"
        yield Finding(text.location, f"`{entity}` would print just like that", help)


def _findings(text: Text, matches: list[re.Match[str]], icons: set[str]) -> Iterator[Finding]:
    for match in matches:
        if match["tag"]:
            mark = _MARKS[match["tag"].lower()]
            help = f"write `{mark}{shortened(match['words'].strip())}{mark}`"
        elif (name := match["bracketed"] or match["emoji"]) in icons:
            help = f"for the icon, write `{{{name}}}`"
        else:
            continue
        yield Finding(text.location, f"`{shortened(match[0])}` would print just like that", help)


def _icons(card: Card, deck: Deck, layouts: LayoutReader) -> set[str]:
    icons: set[str] = set()
    for key in ("layout", "back"):
        with suppress(CallError, ContentError):  # the typesetter reports that
            icons.update(name for name, _ in layouts(deck.layout_name(card, key)).items("icons"))
    return icons


RULES = (foreign_markup,)
