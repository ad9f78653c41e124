"""What `foxprint import` finds in a sheet. No deck has these faults, so only `explain` loads them."""

from collections.abc import Mapping

from foxprint.lint.rules.rule_examples import CARDS, CARDS_FILE, FIRST_PHRASE
from foxprint.model.contracts.rule import Example, Rule
from foxprint.model.problem import Severity

_IMPORT = ("import", "cards.csv", ".")
_NEW = "category,text\npainting,Den Löffel abgeben\n,Nur Bahnhof verstehen\n,Da steppt der Bär\n"
_KNOWN = f"card,text\npa-01,{FIRST_PHRASE}\n,Eulen nach Athen tragen\n,Auf dem Schlauch stehen\n"
_LISTED = _KNOWN.replace("card,", "category,").replace("pa-01", "painting")
_CHANGED = _KNOWN.replace(FIRST_PHRASE, "Den Löffel abgeben")
_TYPED_OVER = _CHANGED.replace("text", "text,meaning").replace("abgeben", "abgeben,Sterben.")
_WITH_MEANING = CARDS.replace(FIRST_PHRASE, f"{{text: {FIRST_PHRASE}, meaning: Nichts merken.}}")
_BIRDS = {
    "deck.yaml": "format: 1\ngame: custom\ntitle: Birds\n",
    "cards/birds.yaml": "cards:\n  - id: owl\n    fields: {name: Owl}\n",
}


def _sheet(
    failing: str, passing: str = _NEW, deck: Mapping[str, str] | None = None, *options: str
) -> Example:
    return Example(
        "cards.csv", failing, passing, deck or {CARDS_FILE: CARDS}, tuple(deck or ()), (*_IMPORT, *options)
    )


def _rule(name: str, severity: Severity, reason: str, example: Example) -> Rule:
    return Rule(name, severity, reason, example, mandatory=True)


RULES = (
    _rule(
        "sheet-syntax",
        "error",
        "The file can't be split into rows and cells: a quote is not closed, a row is longer than the "
        "header, or the workbook is damaged.",
        _sheet(_NEW.replace(",Nur", ',"Nur')),
    ),
    _rule(
        "missing-header",
        "error",
        "The first row names the columns. Without it nothing tells a phrase from its meaning.",
        _sheet(_NEW.partition("\n")[2]),
    ),
    _rule(
        "second-header",
        "error",
        "A sheet holds one table. Below a header with other columns, the cells would be misread.",
        _sheet(_NEW.replace(",Da steppt der Bär", "text,category\nDa steppt der Bär")),
    ),
    _rule(
        "above-header",
        "warning",
        "The rows above the header are left out. That is right for notes, but sorting a list can move its "
        "header below some cards.",
        _sheet("painting,Pi mal Daumen\n" + _NEW),
    ),
    _rule(
        "left-out",
        "warning",
        "A row of totals, a heading between the cards, a row that is hidden, filtered out or struck out, and "
        "a sheet with other columns than the cards' are not imported. With `--prune`, hidden rows and such "
        "sheets are an error.",
        _sheet("name,count\nOwl,2\nJay,3\nTotal,5\n", "name,count\nOwl,2\nJay,3\n", _BIRDS),
    ),
    _rule(
        "duplicate-column",
        "error",
        "Two headings mean the same, and only one column could be taken. Two that name a new field of a "
        "custom deck only get a warning, and the second a number: `icon`, `icon_2`.",
        _sheet(_NEW.replace("text", "text,Phrase")),
    ),
    _rule(
        "unknown-column",
        "warning",
        "A column with a heading that foxprint doesn't know is left out.",
        _sheet(_NEW.replace("text", "text,author").replace("abgeben", "abgeben,Oma")),
    ),
    _rule(
        "invalid-cell",
        "error",
        "The spreadsheet program has put an error, a date or an unsaved formula in the place of what was "
        "typed.",
        _sheet(_NEW.replace("Nur Bahnhof verstehen", "#NAME?")),
    ),
    _rule(
        "cell-format",
        "warning",
        "A cell may not print as it looks, or as it was meant: a number is rounded, a date is shown by "
        "country, letters are struck out or raised, a part of a word is italic or underlined, or the column "
        "is hidden or was too narrow.",
        _sheet("id,name\nemu,###\n", "id,name\nemu,Emu\n", _BIRDS),
    ),
    _rule(
        "missing-category",
        "error",
        "A phrase's category decides how it is played. It comes from a column or from `--category`. "
        "A custom card's row needs one if cards of its name lie in several categories.",
        _sheet("text\nDen Löffel abgeben\nNur Bahnhof verstehen\nDa steppt der Bär\n"),
    ),
    _rule(
        "unused-option",
        "warning",
        "The sheet's own categories win over `--category`, so the cards may not land where they were "
        "expected.",
        _sheet(_NEW, _NEW.replace("painting", ""), None, "--category", "tongue-twister"),
    ),
    _rule(
        "replaced-card",
        "warning",
        "The rows give an id that the deck has, but none of that card's phrases. Mostly a new card was "
        "meant.",
        _sheet(
            "card,text\npa-01,Den Löffel abgeben\n,Nur Bahnhof verstehen\n,Da steppt der Bär\n",
            _NEW,
            {CARDS_FILE: CARDS},
        ),
    ),
    _rule(
        "moved-card",
        "warning",
        "A list without ids has a card's phrases under another category. The card moves there, since a "
        "phrase is on one card only.",
        _sheet(_LISTED.replace("painting", "tongue-twister"), _LISTED),
    ),
    _rule(
        "kept-id",
        "warning",
        "The deck has these phrases under another id. A card keeps its id, since printed cards carry it.",
        _sheet(_KNOWN.replace("pa-01", "pa-07"), _KNOWN, {CARDS_FILE: CARDS}),
    ),
    _rule(
        "kept-value",
        "warning",
        "A column that the sheet lacks stays as it is in the deck. With a new phrase, the old meaning or "
        "English no longer fits.",
        _sheet(
            _CHANGED,
            _TYPED_OVER,
            {CARDS_FILE: _WITH_MEANING},
        ),
    ),
    _rule(
        "example-left",
        "warning",
        "A card was typed over a starter's example, and a cell still holds the example's value. It is left "
        "out; where the card can't do without it, this is an error.",
        Example(
            "cards.csv",
            _TYPED_OVER.replace("Sterben.", "Nichts merken."),
            _TYPED_OVER,
            {CARDS_FILE: _WITH_MEANING, ".examples/painting.example": _WITH_MEANING},
            (CARDS_FILE,),
            _IMPORT,
        ),
    ),
    _rule(
        "new-field",
        "warning",
        "No card of the custom deck has this field yet. If the heading is misspelt, the column won't print.",
        _sheet("id,nmae\njay,Jay\n", "id,name\njay,Jay\n", _BIRDS),
    ),
    _rule(
        "unsafe-edit",
        "error",
        "Cards share a value through a YAML anchor, so that changing one would change another. Or a value "
        "was changed both in an exported workbook and, since the export, in the deck. Nothing is written.",
        Example(
            "cards/birds.yaml",
            "cards:\n  - id: owl\n    fields: &bird {cost: 1}\n  - id: jay\n    fields: *bird\n",
            "cards:\n  - id: owl\n    fields: {cost: 1}\n  - id: jay\n    fields: {cost: 1}\n",
            {"deck.yaml": _BIRDS["deck.yaml"], "cards.csv": "id,cost\nowl,2\n"},
            ("cards.csv",),
            _IMPORT,
        ),
    ),
)
