"""Anki's "Notes in Plain Text": a few `#key:value` lines, then one note to a row, perhaps in HTML."""

import re
from pathlib import Path

from foxprint.authoring.spreadsheets.cells import Grid, Line, text_cell
from foxprint.authoring.spreadsheets.csv_files import split_lines
from foxprint.authoring.spreadsheets.html_cells import HtmlCell
from foxprint.model.contracts.sheet import Cell
from foxprint.model.text import Span

_KEYS = "separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column"
_SETTING = re.compile(rf"#({_KEYS}):(.*)\n", re.IGNORECASE)
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_BOOKKEEPING = ("guid column", "notetype column", "deck column")
_SOUND = re.compile(r"\[sound:[^\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::")


def is_anki(text: str) -> bool:
    return bool(_SETTING.match(text))


def read_anki(text: str, path: Path) -> Grid:
    settings, position, above = {}, 0, 0
    while setting := _SETTING.match(text, position):
        settings[setting[1].lower()], position, above = setting[2], setting.end(), above + 1
    stated = settings.get("separator", "")
    separator = _SEPARATORS.get(stated.strip("\t,; ").lower()) or stated[:1]
    separator = separator.replace('"', "") or max("\t;,|", key=text[position : position + 1000].count)
    numbers = {
        key: int(value) for key, value in settings.items() if re.fullmatch(r"[0-9]{1,3}", value.strip())
    }
    left_out = {numbers[key] for key in _BOOKKEEPING if key in numbers}
    is_html = settings.get("html", "").strip().lower() == "true"
    lines = []
    for line in split_lines("\n" * above + text[position:], separator, path):
        cells = (_shown(cell, is_html) for cell in line.cells if cell.column not in left_out)
        if filled := [cell for cell in cells if cell.text]:
            lines.append(Line(filled))
    named = dict(enumerate(settings["columns"].split(separator), 1)) if "columns" in settings else {}
    last = max((line.cells[-1].column for line in lines), default=0)
    fields = [
        column for column in range(1, last + 1) if column not in {*left_out, numbers.get("tags column")}
    ]
    usual = {column: f"Field {index}" for index, column in enumerate(fields, 1)}
    usual |= dict(zip(fields, ("Front", "Back"), strict=False))
    header = [
        text_cell(named.get(column, "").strip('" ') or usual.get(column, "Tags"), above, column)
        for column in range(1, last + 1)
        if column not in left_out
    ]
    remark = "Anki's ids, note types and deck names are left out." if left_out else ""
    return Grid("", [Line(header), *lines] if lines else [], has_header=True, remark=remark)


def _shown(cell: Cell, is_html: bool) -> Cell:
    text, spans = _SOUND.sub("", cell.text), list[Span]()
    doubt = None
    if is_html and ("<" in text or "&" in text):
        field = HtmlCell(text)
        spans, text = field.spans, "".join(span.text for span in field.spans)
        if field.pictures and not text.strip():
            spans, text = [], field.pictures.pop(0)
        if field.pictures:
            doubt = "the picture in this field is left out", "give it a field of its own"
    if _CLOZE.search(text):
        doubt = "the gap of a cloze note would print with its answer", "write a question and an answer"
    shown = text_cell(text, cell.row, cell.column)
    return shown._replace(spans=tuple(spans), flaw=shown.flaw or cell.flaw, doubt=doubt)
