"""XLSX, strict or not. openpyxl reads no strict file, and keeps each empty row in memory."""

import datetime
import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from foxprint.authoring.spreadsheets.workbooks.date_formats import serial_number
from foxprint.authoring.spreadsheets.workbooks.number_formats import built_in_format, shown_text
from foxprint.authoring.spreadsheets.workbooks.pages import Book, Font, Page, Run
from foxprint.authoring.spreadsheets.workbooks.xml_parts import parts

_ESCAPE = re.compile("_x(00[01][0-9A-F]|005F)_")  # how a workbook stores control characters
_PLACE = re.compile(r"\$?([A-Z]{1,3})\$?(\d{1,7})", re.ASCII)
_ON = ("1", "true")
_SHIFTS = {"superscript": 1, "subscript": -1}
_Text = tuple[tuple[str, Font | None], ...]  # a run without a font of its own has the cell's


class _Style(NamedTuple):
    number_format: str = "General"
    font: Font = Font()


def read_xlsx(archive: ZipFile, main: str, book: Book) -> Iterator[Page]:
    folder, name = posixpath.split(main)
    stored = {name.lower(): name for name in archive.namelist()}
    by_id, by_kind = {}, {}
    for link in parts(archive.open(posixpath.join(folder, "_rels", f"{name}.rels")), (), ["Relationship"]):
        target = posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/")
        kind = link.attrib["Type"].rpartition("/")[2]
        by_id[link.attrib["Id"]] = kind, stored.get(target.lower(), target)
        if target.lower() in stored:
            by_kind[kind] = stored[target.lower()]
    styles = _styles(archive, by_kind["styles"]) if "styles" in by_kind else []
    texts = []
    for item in parts(archive.open(by_kind["sharedStrings"]), ["si"]) if "sharedStrings" in by_kind else ():
        book.count(cells=1)
        texts.append(_text(item))
    for entry in list(parts(archive.open(main), (), ["workbookPr", "sheet"])):
        if entry.tag == "workbookPr":
            book.starts_1904 |= entry.get("date1904") in _ON
            continue
        kind, target = by_id.get(entry.get("id", ""), ("", ""))
        if kind == "worksheet":
            page = Page(book, entry.attrib["name"], entry.get("state", "visible") != "visible")
            if page.is_read:
                _Sheet(page, styles, texts).read(parts(archive.open(target), ["row"], ["col", "mergeCell"]))
            yield page


def _styles(archive: ZipFile, name: str) -> list[_Style]:
    tables = {table.tag: table for table in parts(archive.open(name), ["numFmts", "fonts", "cellXfs"])}
    formats = {int(each.attrib["numFmtId"]): each.get("formatCode") for each in tables.get("numFmts", ())}
    fonts = dict(enumerate(map(_font, tables.get("fonts", ()))))
    styles = []
    for style in tables.get("cellXfs", ()):
        number, font = int(style.get("numFmtId", 0)), fonts.get(int(style.get("fontId", 0)), Font())
        styles.append(_Style(formats.get(number) or built_in_format(number), font))
    return styles


def _font(element: Element) -> Font:
    values = {each.tag: each.get("val", "1") for each in element}
    bold, italic, is_struck = (values.get(tag) in _ON for tag in ("b", "i", "strike"))
    shift = _SHIFTS.get(values.get("vertAlign", ""), 0)
    return Font(values.get("u", "none") != "none", bold, italic, is_struck, shift)


def _text(item: Element) -> _Text:
    runs: list[tuple[str, Font | None]] = []
    for part in item:
        if part.tag == "t":
            runs.append((_unescaped(part.text or ""), None))
        elif part.tag == "r":
            font = part.find("rPr")
            runs.append((_unescaped(part.findtext("t", "")), None if font is None else _font(font)))
    return tuple(runs)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)


def _place(name: str) -> tuple[int, int]:
    if not (match := _PLACE.fullmatch(name.upper())):
        raise ValueError(name)
    return int(match[2]), sum((ord(letter) - 64) * 26**n for n, letter in enumerate(reversed(match[1])))


class _Sheet(NamedTuple):
    page: Page
    styles: list[_Style]
    texts: list[_Text]

    def read(self, elements: Iterator[Element]) -> None:
        row = 0
        for element in elements:
            is_hidden = element.get("hidden") in _ON
            if element.tag == "row":
                row, column = int(float(element.get("r", row + 1))), 0
                for cell in element.iterfind("c") if len(element) else ():
                    column = _place(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                    if len(cell):
                        self.cell(cell, row, column)
                if is_hidden or element.get("ht") == "0":
                    self.page.hide_row(row)
            elif element.tag == "mergeCell":
                first, _, last = element.attrib["ref"].partition(":")
                (top, left), (bottom, right) = _place(first), _place(last or first)
                self.page.book.count(cells=1)
                self.page.merged.append((range(top, bottom + 1), range(left, right + 1)))
            elif is_hidden:
                self.page.book.count(copies=100)
                self.page.hidden_columns.append(
                    range(int(element.attrib["min"]), int(element.attrib["max"]) + 1)
                )

    def cell(self, cell: Element, row: int, column: int) -> None:
        page, kind, value, index = self.page, cell.get("t", "n"), cell.findtext("v"), int(cell.get("s") or 0)
        number_format, font = self.styles[index] if 0 <= index < len(self.styles) else _Style()
        text: _Text = ()
        if kind == "inlineStr" and (inline := cell.find("is")) is not None:
            text = _text(inline)
        elif not value:
            if kind != "str" and cell.find("f") is not None:
                page.put_unsaved_formula(row, column)
        elif kind == "s":
            text = self.texts[int(value)]
        elif kind == "e":
            page.put_error(row, column, value)
        elif kind == "b":
            page.put_truth(row, column, value in _ON, font)
        elif kind == "n":
            page.put_number(row, column, float(value), number_format, font)
        elif kind == "d":
            moment = datetime.datetime.fromisoformat(
                value if "-" in value else f"1899-12-30T{value.lstrip('T')}"
            )
            number_format = "yyyy-mm-dd" if number_format == "General" else number_format
            page.put_number(row, column, serial_number(moment, page.book.starts_1904), number_format, font)
        else:
            text = ((_unescaped(value), None),)
        if len(text) == 1:
            text = ((shown_text(text[0][0], number_format), text[0][1]),)
        if text:
            page.put_text(row, column, [Run(part, own or font) for part, own in text])
