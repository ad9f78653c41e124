"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

import re
from collections.abc import Iterable, Iterator
from typing import IO
from xml.etree.ElementTree import Element

from foxprint.authoring.spreadsheets.cells import MOST_COLUMNS, text_cell
from foxprint.authoring.spreadsheets.workbooks.number_formats import ROUNDED
from foxprint.authoring.spreadsheets.workbooks.pages import AS_TEXT, Book, Font, Page, Refusal, Run
from foxprint.authoring.spreadsheets.workbooks.xml_parts import parts
from foxprint.model import limits

_UNSEEN = ("annotation", "frame", "custom-shape", "ruby-text", "detective")
_DECIMAL = re.compile(r"-?\d+(?:[.,](\d{1,2}))?")


def read_ods(sources: Iterable[IO[bytes]], book: Book) -> Iterator[Page]:
    """`sources` are the files with the styles and the content, or the one flat file."""
    styles, is_spreadsheet = _Styles(), False
    sheet: _Sheet | None = None
    for source in sources:
        for element in parts(
            source, ["style", "table-row", "dde-links", "shapes"], ["spreadsheet", "table", "table-column"]
        ):
            is_spreadsheet |= element.tag == "spreadsheet"
            if element.tag == "style":
                styles.add(element)
            elif element.tag == "table" and is_spreadsheet:
                if sheet:
                    yield sheet.page
                is_hidden = styles.values(element.get("style-name")).get("display") == "false"
                sheet = _Sheet(Page(book, element.get("name", ""), is_hidden), styles)
            elif sheet and sheet.page.is_read and element.tag == "table-column":
                sheet.add_columns(element)
            elif sheet and sheet.page.is_read and element.tag == "table-row":
                sheet.add_rows(element)
    if sheet is None:
        raise Refusal("sheet-syntax", "this document is no spreadsheet", "copy its table into one")
    yield sheet.page


class _Styles:
    def __init__(self) -> None:
        self.own: dict[str, tuple[str | None, dict[str, str]]] = {}
        self.fonts: dict[tuple[str | None, Font], Font] = {}

    def add(self, style: Element) -> None:
        values = {key: value for properties in style for key, value in properties.attrib.items()}
        self.own[style.get("name", "")] = style.get("parent-style-name"), values

    def values(self, name: str | None) -> dict[str, str]:
        values: dict[str, str] = {}
        for _ in range(limits.NESTING):
            if name not in self.own:
                break
            name, own = self.own[name]
            values = own | values
        return values

    def font(self, name: str | None, outer: Font) -> Font:
        if (name, outer) not in self.fonts:
            self.fonts[name, outer] = _font(self.values(name), outer)
        return self.fonts[name, outer]


def _font(values: dict[str, str], outer: Font) -> Font:
    def is_on(key: str, inherited: bool, *off: str) -> bool:
        return values[key] not in off if key in values else inherited

    shift = outer.shift
    if position := values.get("text-position", "").partition(" ")[0]:
        shift = -1 if position.startswith(("sub", "-")) else 0 if position.strip("0.%") == "" else 1
    return Font(
        is_on("text-underline-style", outer.underline, "none"),
        is_on("font-weight", outer.bold, "normal", "100", "200", "300", "400", "500"),
        is_on("font-style", outer.italic, "normal"),
        is_on("text-line-through-style", is_on("text-line-through-type", outer.is_struck, "none"), "none"),
        shift,
    )


def _times(element: Element, key: str) -> int:
    return max(1, int(element.get(key, 1)))


class _Sheet:
    def __init__(self, page: Page, styles: _Styles) -> None:
        self.page, self.styles = page, styles
        self.column_styles: list[str | None] = []
        self.row = 1

    def add_columns(self, columns: Element) -> None:
        first = len(self.column_styles) + 1
        count = min(_times(columns, "number-columns-repeated"), MOST_COLUMNS + 1 - first)
        self.column_styles += [columns.get("default-cell-style-name")] * count
        if count and columns.get("visibility", "visible") != "visible":
            self.page.hidden_columns.append(range(first, first + count))

    def add_rows(self, rows: Element) -> None:
        filled, column = [], 1
        for cell in rows:
            count = _times(cell, "number-columns-repeated")
            if cell.tag == "table-cell" and (
                cell.find("p") is not None or {"value-type", "formula"} & {*cell.attrib}
            ):
                filled.append((range(column, column + count), cell))
            column += count
        count = _times(rows, "number-rows-repeated")
        self.page.book.count(copies=count * sum(len(columns) for columns, _ in filled) - len(filled))
        for row in range(self.row, self.row + count) if filled else ():
            for columns, cell in filled:
                for column in columns:
                    self.cell(cell, row, column, rows.get("default-cell-style-name"))
            if rows.get("visibility", "visible") != "visible":
                self.page.hide_row(row)
        self.row += count

    def cell(self, cell: Element, row: int, column: int, row_style: str | None) -> None:
        page, kind = self.page, cell.get("value-type", "")
        style = (
            cell.get("style-name") or row_style or next(iter(self.column_styles[column - 1 : column]), None)
        )
        font = self.styles.font(style, Font())
        runs = [run for line in cell.iterfind("p") for run in (Run("\n", font), *self.runs(line, font))][1:]
        text = "".join(run.text for run in runs)
        height, width = _times(cell, "number-rows-spanned"), _times(cell, "number-columns-spanned")
        if height * width > 1:
            page.merged.append((range(row, row + height), range(column, column + width)))
        if kind == "error" or ("formula" in cell.attrib and re.fullmatch(r"#[A-Z/0]+[!?]?|Err:\d+", text)):
            page.put_error(row, column, text)
        elif kind == "boolean" or cell.get("formula") in ("of:=TRUE()", "of:=FALSE()"):
            page.put_truth(row, column, cell.get("boolean-value") == "true" or cell.get("value") == "1", font)
        elif kind in ("date", "time"):
            shown = text_cell(text or cell.get(f"{kind}-value", ""), row, column, page.name)
            page.put(shown._replace(is_date=True), font)
        elif "value" in cell.attrib and kind != "string":
            self.number(float(cell.attrib["value"]), text.strip(), row, column, font)
        elif "formula" in cell.attrib and not kind and cell.find("p") is None:
            page.put_unsaved_formula(row, column)
        else:
            page.put_text(row, column, runs or [Run(cell.get("string-value", ""), font)])

    def number(self, value: float, text: str, row: int, column: int, font: Font) -> None:
        if not text.strip("#"):
            self.page.put_number(row, column, value, "General", font)
            return
        is_rounded = _DECIMAL.fullmatch(text) and float(text.replace(",", ".")) != float(f"{value:.15g}")
        shown = text_cell(text, row, column, self.page.name)
        self.page.put(shown._replace(doubt=(ROUNDED, AS_TEXT) if is_rounded else None), font)

    def runs(self, element: Element, font: Font) -> Iterator[Run]:
        if element.text:
            yield Run(element.text, font)
        for part in element:
            if part.tag == "s":
                yield Run(" " * min(_times(part, "c"), 100), font)
            elif part.tag in ("tab", "line-break"):
                yield Run(" " if part.tag == "tab" else "\n", font)
            elif part.tag not in _UNSEEN:
                yield from self.runs(part, self.styles.font(part.get("style-name"), font))
            if part.tail:
                yield Run(part.tail, font)
