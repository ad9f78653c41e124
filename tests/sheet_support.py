"""Spreadsheets for tests, written and read with other libraries than foxprint's."""

import csv

import xlsxwriter
import yaml
from python_calamine import CalamineWorkbook

IDIOMS = [
    "Die Katze im Sack kaufen",
    "Den Löffel abgeben",
    "Perlen vor die Säue werfen",
    "Die Kirche im Dorf lassen",
    "Viele Köche verderben den Brei",
    "Nur Bahnhof verstehen",
]


class Runs(list):
    """A cell's text in parts: plain strings, and pairs of an XlsxWriter format and a string."""


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def write_xlsx(path, **sheets):
    """A cell is a value, a pair of a format and a value, or Runs."""
    with xlsxwriter.Workbook(path) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                for column, value in enumerate(row):
                    _write_cell(book, sheet, (number, column), value)
    return path


def _write_cell(book, sheet, place, value):
    if isinstance(value, Runs):
        parts = [[part] if isinstance(part, str) else [book.add_format(part[0]), part[1]] for part in value]
        sheet.write_rich_string(*place, *(each for part in parts for each in part))
    elif isinstance(value, tuple):
        sheet.write(*place, value[1], book.add_format(value[0]))
    else:
        sheet.write(*place, value)


def read_sheet(path):
    if path.suffix == ".xlsx":
        return CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter="\t" if path.suffix == ".tsv" else ","))


def cards_of(deck):
    """Each card by its id, with its file's category, as PyYAML reads them."""
    files = [yaml.safe_load(path.read_bytes()) or {} for path in sorted(deck.glob("cards/*.yaml"))]
    return {
        card["id"]: {**({"category": file["category"]} if "category" in file else {}), **card}
        for file in files
        for card in file.get("cards") or []
    }
