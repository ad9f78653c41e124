"""A workbook gives what the eye sees in it, whichever format it was saved in."""

import datetime
import tracemalloc
import zipfile

import openpyxl
import pytest
import xlsxwriter

from foxprint.model import limits

from sheet_support import IDIOMS, Runs, cards_of, write_xlsx
from support import foxprint

MOON = datetime.datetime(1969, 7, 20, 22, 30)
FORMATS = ["xlsx", "strict", "ods", "fods", "xls", "resaved"]


def strict(file):
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(new := file.with_stem("strict"), "w") as archive:
        for name in old.namelist():
            content = old.read(name).replace(
                b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
            )
            archive.writestr(
                name,
                content.replace(
                    b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument"
                ),
            )
    return new


@pytest.fixture
def saved_as(request):
    def save(file, form):
        if form in ("xlsx", "strict"):
            return file if form == "xlsx" else strict(file)
        return request.getfixturevalue("saved_by_libreoffice")(file, form.replace("resaved", "xlsx"))

    return save


def eventful(path):
    with xlsxwriter.Workbook(path) as book:
        sheet, style = book.add_worksheet("Cards"), book.add_format
        struck = style({"font_strikeout": 1})
        sheet.merge_range("A1:E1", "Birds of the wood")
        sheet.write_row("A2", ["Name", "Count", "Kind", "Text", "Seen"])
        sheet.write_column("A3", ["Owl", "Hawk", "Hidden", "Filtered"])
        sheet.merge_range("B3:B4", 4)
        sheet.merge_range("C3:C4", "Bird")
        sheet.write_rich_string(
            "D3",
            "Deal ",
            struck,
            "5 ",
            "10",
            style({"font_script": 1}),
            "3",
            " to H",
            style({"font_script": 2}),
            "2",
            "O",
        )
        sheet.write_rich_string(
            "D4", "Draw  ", style({"bold": 1}), "two", "\nthen ", style({"underline": 1}), "stop"
        )
        sheet.write_comment("D4", "Too strong?")
        sheet.write_datetime("E3", MOON, style({"num_format": "dd.mm.yyyy"}))
        sheet.write_datetime("E4", MOON, style({"num_format": "[$-407]d. mmmm yyyy"}))
        sheet.set_row(4, options={"hidden": True})
        sheet.set_row(5, options={"hidden": True})
        sheet.write_row("A7", ["Dodo", 1], struck)
        sheet.merge_range("A8:E8", "Others")
        sheet.write_row("A9", ["Elk", 1, True])
        sheet.write("D9", 2.5, style({"num_format": '0.00 "€"'}))
        sheet.write_row("A10", ["Total"])
        sheet.write_formula("B10", "=SUM(B3:B4,B9)", value=5)
        (old := book.add_worksheet("Old")).write_column("A1", ["Name", "Moa"])
        old.hide()
    return path


@pytest.mark.parametrize("form", FORMATS)
def test_what_the_eye_sees(read, saved_as, form):
    file = saved_as(eventful(read.folder / "list.xlsx"), form)
    result = read(file)
    assert [(card.get("count", 1), *card["fields"].values()) for card in read.cards] == [
        (4, "Owl", "Bird", "Deal 10³ to H₂O", "20.07.1969"),
        (4, "Hawk", "Bird", "Draw  **two**\nthen _stop_", "20. Juli 1969"),
        (1, "Elk", True, "2.50 €"),
    ]
    for said in (
        "rows 5, 6: hidden",
        "row 7: struck out",
        "row 8: this row is merged",
        "row 10: this row holds totals",
    ):
        assert said in result.err
    assert "row 3, column D: the letters that are struck out" in result.err
    assert "Left out: `Old` (hidden)" in result.err
    assert "--prune would remove" in read(file, "--prune", code=1).err
    assert read(file, "--sheet", "Old").out.startswith("+ moa")


@pytest.mark.parametrize("form", ["ods", "xls"])
def test_underlines_and_errors_in_other_formats(tmp_path, saved_as, form):
    rows = [
        [Runs([f"{start} ", ({"underline": 1}, word), f" {end}"])]
        for start, word, end in (text.split(" ", 2) for text in IDIOMS[:4:3] + IDIOMS[1:2])
    ]
    file = saved_as(write_xlsx(tmp_path / "list.xlsx", Cards=[["text"], *rows]), form)
    assert foxprint("import", file, tmp_path / "deck", "--category", "stolen-word").code == 0
    assert cards_of(tmp_path / "deck")["sw-01"]["phrases"][0]["text"] == "Die _Katze_ im Sack kaufen"
    book = openpyxl.Workbook()
    book.active["A1"], book.active["A2"] = "text", "=1/0"
    book.save(tmp_path / "list.xlsx")
    file = saved_as(tmp_path / "list.xlsx", form)
    assert "the spreadsheet error #DIV/0!" in foxprint("import", file, tmp_path / "deck").err


SHOWN = [
    (MOON, "yyyy-mm-dd hh:mm", "1969-07-20 22:30"),
    (MOON, "[$-409]dddd, mmmm d, yyyy", "Sunday, July 20, 1969"),
    (MOON, "m/d/yy h:mm:ss AM/PM", "7/20/69 10:30:00 PM"),
    (MOON, 'd.m.yyyy "at" h"h"', "20.7.1969 at 22h"),
    (-40000, "dd.mm.yyyy", "24.06.1790"),
    (1.5, "[h]:mm", "36:00"),
    (90 / 86400, "mm:ss", "01:30"),
    (0.75, "?/?", "3/4"),
    (2.25, "# ?/8", "2 2/8"),
    (1234, "00\\-000", "01-234"),
    (1, '[=1]0" coin";0" coins"', "1 coin"),
    (3, '[=1]0" coin";0" coins"', "3 coins"),
    (3, '0" days"', "3 days"),
    (3, "0\\ \\m", "3 m"),
    (-2, "0;(0)", "(2)"),
    ("two", '"Level "@', "Level two"),
]


@pytest.mark.parametrize("form", ["xlsx", "ods", "xls"])
def test_dates_and_numbers_as_formatted(read, saved_as, form):
    """In an ODS file the texts are LibreOffice's own."""
    rows = [[f"n{index}", ({"num_format": code}, value)] for index, (value, code, _) in enumerate(SHOWN)]
    read(saved_as(write_xlsx(read.folder / "list.xlsx", Cards=[["id", "text"], *rows]), form))
    assert read.column("text") == [text for _, _, text in SHOWN]


@pytest.mark.parametrize(
    ("code", "others", "status", "said"),
    [
        (14, [], 0, "its own country's way"),
        ("d mmmm yyyy", [], 0, "English is taken"),
        (16, ["1/2", "5"], 1, "turned this cell into a date"),
    ],
)
def test_a_date_that_may_look_otherwise_is_named(read, code, others, status, said):
    rows = [["name", "text"], ["Moon", ({"num_format": code}, MOON)], *(["Owl", other] for other in others)]
    assert said in read(write_xlsx(read.folder / "list.xlsx", Cards=rows), code=status).err


def test_a_hidden_column_and_a_raised_word_are_named(read):
    with xlsxwriter.Workbook(file := read.folder / "list.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["name", "note"])
        sheet.write_rich_string("A2", "Owl", book.add_format({"font_script": 1}), "beta")
        sheet.write("B2", "secret")
        sheet.set_column("B:B", options={"hidden": True})
    said = read(file).err
    assert "`note` is hidden" in said and "print on the line" in said


def changed(file, name, old, new):
    with zipfile.ZipFile(file) as archive:
        entries = {each: archive.read(each) for each in archive.namelist()}
    assert old in entries[name]
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for each, content in (entries | {name: entries[name].replace(old, new, 1)}).items():
            archive.writestr(each, content)
    return file


def test_empty_rows_take_no_memory(read, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 2**20)  # the buffer for the file
    file = write_xlsx(read.folder / "list.xlsx", Cards=[["name"], ["Owl"]])
    read(file)
    empty = b"".join(b'<row r="%d" ht="20" hidden="1"><c r="A%d"/></row>' % (n, n) for n in range(3, 30_000))
    changed(file, "xl/worksheets/sheet1.xml", b"</sheetData>", empty + b"</sheetData>")
    tracemalloc.start()
    try:
        assert "1 unchanged" in read(file).err
        assert tracemalloc.get_traced_memory()[1] < 5 * 2**20
    finally:
        tracemalloc.stop()


def flat(rows, doctype=""):
    body = f'<office:spreadsheet><table:table table:name="A">{rows}</table:table></office:spreadsheet>'
    return f'<?xml version="1.0"?>{doctype}<office:document>{body}</office:document>'


def test_repeats_are_bounded(read):
    cell = '<table:table-cell table:number-columns-repeated="16000"><text:p>x</text:p></table:table-cell>'
    rows = f'<table:table-row table:number-rows-repeated="1000000">{cell}</table:table-row>'
    assert "error[limit]" in read(flat(rows), code=1).err


def test_entities_are_refused(read):
    file = write_xlsx(read.folder / "list.xlsx", Cards=[["name"], ["Owl"]])
    changed(file, "xl/sharedStrings.xml", b"<sst", b'<!DOCTYPE sst [<!ENTITY a "b">]><sst')
    assert "is damaged" in read(file, code=1).err


@pytest.mark.parametrize(
    ("entries", "said"),
    [
        (
            {"content.xml": "?", "META-INF/manifest.xml": "<manifest:encryption-data/>"},
            "locked with a password",
        ),
        ({"content.xml": "<office:text><table:table/></office:text>"}, "no spreadsheet"),
        ({"Index/Document.iwa": ""}, "a Numbers file"),
    ],
)
def test_other_archives_are_named(read, entries, said):
    with zipfile.ZipFile(file := read.folder / "list.ods", "w") as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    assert said in read(file, code=1).err


def test_a_formulas_text_is_never_a_silent_zero(read, saved_as):
    with xlsxwriter.Workbook(file := read.folder / "formulas.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["Name", "Text"])
        for row, name in enumerate(["Owl", "Elk"], 2):
            sheet.write(f"A{row}", name)
            sheet.write_formula(f"B{row}", f'="Feed "&A{row}', None, f"Feed {name}")
    result = read(saved_as(file, "xls"))
    assert ("all saved as 0" in result.err) == (read.column("text") != ["Feed Owl", "Feed Elk"])


def test_an_xls_file_whose_sectors_lead_in_a_circle(read, saved_as):
    content = bytearray(
        saved_as(write_xlsx(read.folder / "a.xlsx", A=[["Name"], ["Owl"]]), "xls").read_bytes()
    )
    table = 512 * (1 + int.from_bytes(content[60:64], "little"))  # which small sector follows which
    content[table + 8 : table + 12] = bytes(4)
    assert "is damaged" in read(bytes(content), code=1).err
