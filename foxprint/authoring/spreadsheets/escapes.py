"""What other card tools write for a line break, a special character, a bold word or a picture's path."""

import json
import re

from foxprint.authoring.spreadsheets.cells import text_cell
from foxprint.authoring.spreadsheets.html_cells import HtmlCell, is_simple_html
from foxprint.model.contracts.sheet import Cell
from foxprint.source.foreign_escapes import (
    PICTURE_PATH,
    line_breaks,
    may_have_escapes,
    without_codes,
    without_entities,
)


def unescaped(cell: Cell) -> Cell:
    if cell.flaw or not may_have_escapes(cell.text) or _is_json(cell.text):
        return cell
    if PICTURE_PATH.fullmatch(cell.text):
        text = re.sub(r"\\+", "/", cell.text)
        return cell if text == cell.text else cell._replace(text=text, spans=(), typed=cell.text)
    is_html = not cell.spans and is_simple_html(cell.text)
    spans = tuple(HtmlCell(cell.text).spans if is_html else cell.spans)
    source = "".join(span.text for span in spans) if is_html else cell.text
    plain = text_cell(_plain(source), cell.row, cell.column)
    if plain.text == cell.text or plain.flaw or not plain.text:
        return cell
    spans = tuple(span._replace(text=_plain(span.text)) for span in spans)
    return cell._replace(text=plain.text, spans=spans, typed=cell.text)


def _plain(text: str) -> str:
    text = without_codes(text)
    broken = line_breaks(text).sub("\n", text)
    if broken != text:
        broken = re.sub(" *\n *", "\n", broken)
    return without_entities(broken)


def _is_json(text: str) -> bool:
    """A list or a mapping has escapes of its own."""
    try:
        return text.startswith(("[", "{")) and json.loads(text) is not None
    except (ValueError, RecursionError):
        return False
