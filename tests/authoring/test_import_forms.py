"""Files as people save them give the same cards as a clean one."""

import datetime
import unicodedata
import zipfile

import openpyxl
import pytest

from sheet_support import IDIOMS, Runs, cards_of, write_csv, write_xlsx
from support import foxprint, succeeded

ROWS = [
    ["card", "category", "theme", "text", "meaning"],
    ["ow-01", "other-words", "Tiere", "Die _Katze_ im Sack kaufen", "Ungeprüft, also blind; „riskant“"],
    ["ow-01", "other-words", "Tiere", "Perlen vor die _Säue_ werfen", '"Zu gut" für jemanden'],
    ["ow-01", "other-words", "Tiere", "Da steppt der _Bär_", ""],
]
CARDS = {
    "ow-01": {
        "category": "other-words",
        "id": "ow-01",
        "theme": "Tiere",
        "phrases": [
            {"text": "Die _Katze_ im Sack kaufen", "meaning": "Ungeprüft, also blind; „riskant“"},
            {"text": "Perlen vor die _Säue_ werfen", "meaning": '"Zu gut" für jemanden'},
            "Da steppt der _Bär_",
        ],
    }
}
UNDERLINE = {"underline": 1}


def joined(separator=",", rows=ROWS, pad=""):
    quoted = [
        ['"' + cell.replace('"', '""') + '"' if {*cell} & {*',;"'} else cell for cell in r] for r in rows
    ]
    return "".join(f"{pad}{separator}{pad}".join(row) + f"{pad}\n" for row in quoted)


FIRST_ROW_ONLY = [*ROWS[:2], *(["", "", "", *row[3:]] for row in ROWS[2:])]
GERMAN = [["KARTE", "Kategorie ", "thema", "Redewendung", "Bedeutung"], *FIRST_ROW_ONLY[1:]]
FORMS = {
    "commas": joined().encode(),
    "german-excel": joined(";", GERMAN).replace("\n", "\r\n").encode("cp1252"),
    "unicode-text": joined("\t").replace("\n", "\r\n").encode("utf-16"),
    "utf-16-without-bom": joined("\t").encode("utf-16-le"),
    "bom": joined().encode("utf-8-sig"),
    "old-mac-line-ends": joined().replace("\n", "\r").encode(),
    "decomposed": unicodedata.normalize("NFD", joined()).encode(),
    "sep-line": f"sep=:\n{joined(':')}".encode(),
    "title": f"Redewendungen, Klasse 7b\n;;\n{joined(';')}".encode(),
    "title-like-a-heading": f"Redewendungen\n{joined()}".encode(),
    "empty-rows-and-columns": joined(",", [["", *r[:2], "", *r[2:], ""] for r in ROWS])
    .replace("\n", "\n,,\n\n")
    .encode(),
    "stray-spaces": joined(pad=" ").replace("im Sack", "im \u00a0Sack").encode(),
    "first-row-only": joined(rows=FIRST_ROW_ONLY).encode(),
    "reversed-columns": joined(rows=[row[::-1] for row in ROWS]).encode(),
    "printed-title": joined().replace("other-words", "mit anderen Worten").encode(),
    "english-title": joined().replace("other-words", "With Other Words").encode(),
    "header-again": joined(rows=[*ROWS[:2], ROWS[0], *ROWS[2:]]).encode(),
    "category-as-a-heading": joined(
        rows=[ROWS[0], ["", "other-words"], *([r[0], "", *r[2:]] for r in ROWS[1:])]
    ).encode(),
    "bare-quotes": joined(";").replace('"""Zu gut"" für jemanden"', '"Zu gut" für jemanden').encode(),
    "no-ids": joined(rows=[row[1:] for row in ROWS]).encode(),
}


def imported(file, *options):
    succeeded("import", file.name, "deck", *options, cwd=file.parent)
    return cards_of(file.parent / "deck")


def refused(file, *options):
    result = foxprint("import", file.name, "deck", *options, cwd=file.parent)
    assert (result.code, result.out) == (1, ""), result.text
    assert not (file.parent / "deck").exists()
    return result.err


@pytest.mark.parametrize("form", FORMS)
def test_csv_as_people_save_it(tmp_path, form):
    (tmp_path / "list.csv").write_bytes(FORMS[form])
    assert imported(tmp_path / "list.csv") == CARDS


def test_one_column_keeps_its_commas(tmp_path):
    (tmp_path / "list.csv").write_text('Phrase\nEins, zwei\n"Drei, vier"\nFünf; sechs\n', encoding="utf-8")
    cards = imported(tmp_path / "list.csv", "--category", "painting")
    assert cards["pa-01"]["phrases"] == ["Eins, zwei", "Drei, vier", "Fünf; sechs"]


def test_a_workbook_with_notes_a_title_and_an_offset(tmp_path):
    rows = [["Klasse 7b"], [], *(["", *row] for row in GERMAN)]
    assert imported(write_xlsx(tmp_path / "list.xlsx", Notes=[["Read me"]], Cards=rows)) == CARDS


def test_the_content_tells_the_format(tmp_path):
    assert imported(write_xlsx(tmp_path / "list.csv", Cards=ROWS)) == CARDS


def test_a_sheet_for_each_category(tmp_path):
    first, second = ([["text"], *([text] for text in part)] for part in (IDIOMS[:3], IDIOMS[3:]))
    cards = imported(write_xlsx(tmp_path / "list.xlsx", Painting=first, Zungenbrecher=second))
    assert {key: card["phrases"] for key, card in cards.items()} == {"pa-01": IDIOMS[:3], "zb-01": IDIOMS[3:]}


def test_words_underlined_in_a_cell_count_as_marked(tmp_path):
    rows = [
        ["text", "meaning"],
        [Runs(["Viele", (UNDERLINE, " Ko\u0308che "), "ver\u00adderben den ", (UNDERLINE, "Bre"), "i"])],
        [Runs([({"bold": 1}, "Mit "), (UNDERLINE, "Speck fängt"), " man Mäuse"])],
        [
            Runs(["Die _Kirche_ im ", ({"underline": 2}, "Dorf!")]),
            Runs(["Nicht ", (UNDERLINE, "übertreiben")]),
        ],
    ]
    cards = imported(write_xlsx(tmp_path / "list.xlsx", Cards=rows), "--category", "two-words")
    assert cards["tw-01"]["phrases"] == [
        "Viele _Köche_ verderben den _Brei_",
        "Mit _Speck_ _fängt_ man Mäuse",
        {"text": "Die _Kirche_ im _Dorf_!", "meaning": "Nicht übertreiben"},
    ]


def test_a_first_word_underlined_by_the_cells_own_font(tmp_path):
    """That is how Excel saves it."""
    from openpyxl.cell.rich_text import CellRichText, TextBlock
    from openpyxl.cell.text import InlineFont

    book = openpyxl.Workbook()
    rest = TextBlock(InlineFont(sz=11), " vor die Säue werfen")
    for text in ("text", CellRichText("Perlen", rest), "Den _Löffel_ abgeben", "Da steppt der _Bär_"):
        book.active.append([text])
    book.active["A2"].font = book.active["A3"].font = openpyxl.styles.Font(underline="single")
    book.active.merged_cells.add("C9:XFD1048576")  # must not be filled in
    book.save(tmp_path / "list.xlsx")
    phrases = imported(tmp_path / "list.xlsx", "--category", "stolen-word")["sw-01"]["phrases"]
    assert [phrase["text"] for phrase in phrases[:2]] == [
        "_Perlen_ vor die Säue werfen",
        "Den _Löffel_ abgeben",
    ]


def test_numbers_read_as_they_are_shown(tmp_path):
    rows = [["card", "text", "meaning"], [({"num_format": "000"}, 7), IDIOMS[0], 12.0]]
    rows += [["", IDIOMS[1], ({"num_format": "0%"}, 0.07)], ["", IDIOMS[2], 0.1 + 0.2]]
    card = imported(write_xlsx(tmp_path / "list.xlsx", Cards=rows), "--category", "painting")["007"]
    assert [phrase["meaning"] for phrase in card["phrases"]] == ["12", "7%", "0.3"]


@pytest.mark.parametrize(
    ("value", "cause"),
    [(datetime.date(2024, 3, 4), "a date"), ("=A1", "result was not saved"), ("#N/A", "error #N/A")],
)
def test_cells_whose_text_is_lost(tmp_path, value, cause):
    book = openpyxl.Workbook()
    for row in (["text", "meaning"], [IDIOMS[0]], [IDIOMS[1], value], [IDIOMS[2]]):
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    message = refused(tmp_path / "list.xlsx", "--category", "painting")
    assert "row 3, column B: " in message and cause in message


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"", "no filled cell"),
        (b"text,meaning\n", "no row below the header"),
        (b"Spruch,Sinn\na,b\n", "no header names a column `text`; this row has `Spruch`, `Sinn`"),
        (b"text,Phrase\na,b\n", "row 1, column B: `Phrase` means the same as `text` in column A"),
        (b'text,meaning\na,b\nc,"d\ne,f\n', 'row 3, column B: the " that opens this cell'),
        (b"text,meaning\nWer rastet, der rostet,x\n", "row 2, column C: the row has more cells"),
        (b"\n,\ntext,meaning\n" + b" ,\n" * 100_000 + b"a,#REF!", "row 100004, column B: "),
        (b"text,meaning\na,#NAME?\n", "row 2, column B: the cell shows the spreadsheet error"),
        (b"text,meaning\na,b\x1b[0m\n", "row 2, column B: the cell holds the unprintable character U+001B"),
        (b"text\n" + b"a" * 2001, "row 2, column A: this text is longer than the limit of 2,000"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "the workbook is damaged"),
        (b"PK\x03\x04broken", "the workbook is damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, expected):
    (tmp_path / "list.csv").write_bytes(content)
    assert expected in refused(tmp_path / "list.csv", "--category", "painting")


def test_the_limit_on_a_file(tmp_path):
    with (tmp_path / "list.csv").open("wb") as file:
        file.truncate(32 * 2**20 + 1)
    assert "limit of 32 MB" in refused(tmp_path / "list.csv")


def test_the_limit_on_an_unpacked_workbook(tmp_path):
    file = write_xlsx(tmp_path / "list.xlsx", Cards=ROWS)
    with (
        zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("pad", "w") as pad,
    ):
        for _ in range(256):
            pad.write(bytes(2**20))
    assert "limit of 256 MB" in refused(file)


def test_a_column_that_is_left_out_is_named(tmp_path):
    write_csv(tmp_path / "list.csv", [["text", "Bedeutng", ""], *([text, "x", "y"] for text in IDIOMS)])
    result = foxprint("import", "list.csv", "deck", "--category", "painting", cwd=tmp_path)
    assert result.code == 0
    assert "row 1, column B: the column `Bedeutng` is left out" in result.err
    assert "rows 2–7, column C: the column has no heading" in result.err


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("category,text", "category,text,english"),
        ("text", "text,meaning"),
        ("text,meaning", "meaning,text"),
        ("text,meaning,english", "text,english"),
    ],
)
def test_a_second_table_is_refused_with_its_rows(tmp_path, first, second):
    rows = []
    for header, texts in ((first.split(","), IDIOMS[:3]), (second.split(","), IDIOMS[3:])):
        rows += [header, *([text if key == "text" else "" for key in header] for text in texts)]
    message = refused(write_csv(tmp_path / "list.csv", rows), "--category", "painting")
    assert "row 5: this header starts a second table" in message and "the one in rows 1–4" in message


@pytest.mark.parametrize(
    ("above", "is_named"), [([[text, "Sinn"] for text in IDIOMS[3:]], True), ([["Klasse 7b"]], False)]
)
def test_rows_above_the_header_are_named_unless_they_are_a_title(tmp_path, above, is_named):
    write_csv(tmp_path / "list.csv", [*above, ["text", "meaning"], *([text] for text in IDIOMS[:3])])
    result = foxprint("import", "list.csv", "deck", "--category", "painting", cwd=tmp_path)
    assert (result.code, "above-header" in result.err) == (0, is_named)
    assert ("rows 1–3: what stands above the header in row 4 is left out" in result.err) == is_named


@pytest.mark.parametrize(
    ("value", "number_format", "text", "warns"),
    [
        (2.5, "0.00", "2.50", False),
        (3, '0 "€"', "3 €", False),
        (3, r"#,##0.00\ [$€-407];[Red]\-#,##0.00\ [$€-407]", "3.00 €", False),
        (3, r'_-* #,##0\ "€"_-;\-* #,##0\ "€"_-;_-* "-"??\ "€"_-;_-@_-', "3 €", False),
        (-3, "$0.0#", "-$3.0", False),
        (2, "+0;-0;0", "+2", False),
        (-2, "+0;-0;0", "-2", False),
        (0, "+0;-0;0", "0", False),
        (1.5, 'General" kg"', "1.5 kg", False),
        (0.075, "0.0%", "7.5%", False),
        (2.5, "0", "3", True),
        (1200, "#,##0", "1200", True),
        (1.5, "# ?/?", "1 1/2", False),
        (1200, "0.0E+00", "1.2E+03", False),
        (7, "[>5]0.0;0", "7.0", False),
        (7, "0.0,,", "7", True),
        (7, ";;;", "7", True),
    ],
)
def test_a_number_format_is_followed_or_named(tmp_path, value, number_format, text, warns):
    rows = [
        ["text", "meaning"],
        [IDIOMS[0], ({"num_format": number_format}, value)],
        IDIOMS[1:2],
        IDIOMS[2:3],
    ]
    file = write_xlsx(tmp_path / "list.xlsx", Cards=rows)
    result = foxprint("import", file, tmp_path / "deck", "--category", "painting")
    assert cards_of(tmp_path / "deck")["pa-01"]["phrases"][0]["meaning"] == text
    assert ("warning[cell-format]: row 2, column B: " in result.err) == warns
