"""Code pages, Anki's exports, and what other card tools write in a cell."""

import pytest

from support import ROOT, foxprint, write_deck

FOREIGN = [
    ("Żółć, gęś i łoś", "cp1250"),
    ("piękny dzień", "cp1250"),
    ("Příliš žluťoučký kůň", "cp1250"),
    ("černý čaj", "cp1250"),
    ("Első erdő", "cp1250"),
    ("Mulțumesc, țară".replace("ț", "ţ"), "cp1250"),
    ("Śpiący książę", "iso8859-2"),
    ("Старый ГЁТЕ и Глаз", "cp1251"),
    ("кот", "cp1251"),
    ("Привет", "koi8-r"),
    ("Καλημέρα", "cp1253"),
    ("Işık ve dağ", "cp1254"),
    ("Rīga ir skaista, šī", "cp1257"),
    ("Grüße vom Bären", "cp850"),
    ("Grüße vom Bären", "mac-roman"),
    ("Un été à la plage", "mac-roman"),
    ("Un été à la plage", "cp850"),
]
WESTERN = [
    "Größe: „Übermaß“ – 3 m², 5 €…",
    "Où est le garçon ? Très sûr, peut-être à Noël, un cœur",
    "¿Qué pasó, señor? ¡Él está aquí!",
    "Você não tem ações, é só amanhã",
    "Perché è così, più città",
    "Blåbær på øya, så kjære søster",
    "Äiti ja hääyö",
    "£5 for the café’s 2×2 ½ pie",
]


@pytest.mark.parametrize(("text", "encoding"), FOREIGN)
def test_another_code_page_is_never_garbled_silently(read, text, encoding):
    (file := read.folder / "list.csv").write_bytes(f"name\n{text}\n".encode(encoding))
    said = foxprint("import", file, read.deck, "--dry-run").err
    assert "[encoding]" in said and "--encoding" in said
    assert "[encoding]" not in read(file, "--encoding", encoding).err
    assert read.column("name") == [text]


def test_the_help_shows_the_word_in_other_code_pages(read):
    assert "cp1250 reads `Wrocław`" in read("name\nWrocław\n".encode("cp1250"), code=1).err


@pytest.mark.parametrize("text", WESTERN)
def test_windows_1252_is_read_without_a_warning(read, text):
    assert "[encoding]" not in read(f"name\n{text}\n".encode("cp1252")).err
    assert read.column("name") == [text]


def test_a_file_that_was_saved_as_utf8_since(read):
    read("name\nŁódź\n", "--encoding", "cp1250")
    assert read.column("name") == ["Łódź"]


def test_yaml_in_another_code_page_is_refused(read):
    write_deck(read.deck, {"deck.yaml": "format: 1\ngame: custom\ntitle: Привет\n".encode("cp1251")})
    assert "deck.yaml:3:1: error[encoding]" in foxprint("lint", read.deck).text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r"Draw.\nPass.", "Draw.\nPass."),
        ("Draw.%nthen pass", "Draw.\nthen pass"),
        ("Draw.<BR /> Pass.", "Draw.\nPass."),
        ("Draw.\\13\\Pass.", "Draw.\nPass."),
        ("Salt &amp; pepper&#33;", "Salt & pepper!"),
        (r"art\new\owl.PNG", "art/new/owl.PNG"),
        (r"Open C:\Games\new", r"Open C:\Games\new"),
        ("50%now, R&D; Q&A; a&not;", "50%now, R&D; Q&A; a¬"),
        ("Tom&copycat; too", "Tom&copycat; too"),
        ('["a\\nb"]', ["a\nb"]),
        (r"Say \qhop\q\c then\nsit", 'Say "hop", then\nsit'),
        ("\\169\\ Us\\13\\2026", "© Us\n2026"),
        (r"Long\newline word", "Long\nword"),
        (r"a \cdot b \quad c", r"a \cdot b \quad c"),
        ("<p>Gain <b>two</b> <em>eggs</em>.</p><p>Pass.</p>", "Gain **two** *eggs*.\nPass."),
        ("Ask <name> if 1 < 2", "Ask <name> if 1 < 2"),
        ('="007"', "007"),
        (r'"Say \"hop\" now"', 'Say "hop" now'),
    ],
)
def test_other_tools_escapes(read, typed, meant):
    read(f"name\ttext\nOwl\t{typed}\n")
    assert read.column("text") == [meant]


def test_an_escape_that_the_deck_has_survives_an_export(read):
    (read.deck / "cards").mkdir()
    (read.deck / "cards/a.yaml").write_text(
        "cards:\n  - {id: a, fields: {name: 'a\\nb &amp;', text: 'Err:502'}}\n"
    )
    assert foxprint("export", read.deck, read.folder / "all.csv").code == 0
    assert read(read.folder / "all.csv").out == ""
    said = foxprint("lint", read.deck).text
    assert 'double quotes with `\\n`: "a\\nb &amp;"' in said and "write `&`" in said


def test_a_picture_on_another_computer_is_found_in_the_deck(read):
    (read.deck / "art").mkdir()
    (read.deck / "art/owl.svg").write_bytes((ROOT / "docs/example/art/crab.svg").read_bytes())
    read("name,picture\nOwl,C:\\Users\\me\\game\\art\\owl.svg\nJay,..\\img\\owl.svg\n")
    assert read.column("picture") == ["art/owl.svg"] * 2


@pytest.mark.parametrize("error", ["#SPILL!", "#CALC!", "Err:502", "#¡VALOR!", "#ÜBERLAUF!"])
def test_a_formulas_error(read, error):
    assert f"spreadsheet error {error}" in read(f"name,text\nOwl,{error}\n", code=1).err


def test_anki_with_html_and_its_own_columns(read):
    settings = (
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
    )
    notes = "a#1\tBasic\tZoo\tder <b>Hund</b>[sound:h.mp3]\t"
    notes += '"<div>dog</div><div>""hound""&nbsp;&lt;3</div>"\tpet\n'
    read(settings + notes + 'b\tBasic\tZoo\tname\t"<img src=""cat.png"">"\t\n')
    assert read.fields == [
        {"front": "der **Hund**", "back": 'dog\n"hound" <3', "tags": "pet"},
        {"front": "name", "back": "cat.png"},
    ]


def test_anki_with_named_columns_and_a_cloze(read):
    result = read("#separator:Semicolon\n#html:false\n#columns:Word;Use\nHund;Der {{c1::Hund}} bellt\n")
    assert "row 4, column B: the gap of a cloze note" in result.err
    assert read.column("word") == ["Hund"]
