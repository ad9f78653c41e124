"""A deck as people save or type it prints the same bytes as a clean one, or a message names the cause."""

import os
import unicodedata

import pytest

from pdf_reading import page_texts
from support import PHRASE_DECK, foxprint, foxprint_process, succeeded, write_deck

CLEAN = """\
category: other-words
cards:
  - id: ow-01
    theme: Küche
    phrases:
      - Viele _Köche_ verderben den Brei
      - In den sauren Apfel _beißen_
      - Mit _Speck_ fängt man Mäuse
"""
FLOW = """{category: other-words, cards: [{id: ow-01, theme: "Küche", phrases: [
  Viele _Köche_ verderben den Brei, 'In den sauren Apfel _beißen_', {text: Mit _Speck_ fängt man Mäuse}]}]}"""
LAST = "Mit _Speck_ fängt man Mäuse"
SAME = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without bom": CLEAN.encode("utf-16-be"),
    "cp1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "decomposed umlauts": unicodedata.normalize("NFD", CLEAN),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "soft hyphens": CLEAN.replace("verderben", "ver\u00adder\u00adben"),
    "zero-width spaces": CLEAN.replace("Brei", "Brei\u200b"),
    "tabs in and after text": CLEAN.replace("den Brei", "den\tBrei\t").replace("theme: ", "theme:\t"),
    "a blank line with a tab": CLEAN.replace("    phrases", "\t\n    phrases"),
    "trailing spaces, no last newline": CLEAN.replace("\n", "  \n").rstrip("\n"),
    "document markers": f"%YAML 1.1\n---\n{CLEAN}...\n",
    "a closing marker": f"{CLEAN}---\n",
    "merge key": CLEAN.replace("theme: Küche", "<<: &shared {theme: Küche, id: other}"),
    "flow style": FLOW,
    "folded text": CLEAN.replace(LAST, ">\n        Mit _Speck_\n        fängt man Mäuse"),
    "literal text": CLEAN.replace(LAST, "|\n        Mit _Speck_\n        fängt man Mäuse"),
    "continued line": CLEAN.replace("fängt man", "fängt\n        man"),
    "category in other case": CLEAN.replace("other-words", "Other-Words"),
    "unindented lists": CLEAN.replace("\n      -", "\n    -"),
}


def printed(folder, files):
    result = succeeded("build", write_deck(folder, files), "--part", "cards", "--out", folder / "out")
    assert "warning" not in result.err
    return folder / "out" / folder.name / "cards.pdf"


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    path = printed(tmp_path_factory.mktemp("clean"), {"cards/a.yaml": CLEAN})
    assert "Küche" in page_texts(path)[0]
    return path.read_bytes()


@pytest.mark.parametrize("form", SAME)
def test_a_form_prints_like_the_clean_file(tmp_path, clean, form):
    assert printed(tmp_path, {"cards/a.yaml": as_bytes(SAME[form])}).read_bytes() == clean


@pytest.mark.parametrize("name", ["a.yml", "A.YAML", "Küche und Co.yaml"])
def test_a_file_name_changes_nothing(tmp_path, clean, name):
    assert printed(tmp_path / "Omas Würze [neu]", {f"cards/{name}": CLEAN}).read_bytes() == clean


def test_deck_yaml_may_come_from_windows_too(tmp_path, clean):
    files = {"deck.yaml": PHRASE_DECK.replace("\n", "\r\n").encode("utf-16"), "cards/a.yaml": CLEAN}
    assert printed(tmp_path, files).read_bytes() == clean


def test_an_editors_backups_are_not_read(tmp_path, clean):
    names = ("a.yaml", "a.yaml~", "a.yaml.bak", ".a.yaml.swp", "#a.yaml#", ".#a.yaml", "._a.yaml", "~$a.yaml")
    assert printed(tmp_path, {f"cards/{name}": CLEAN for name in names}).read_bytes() == clean


@pytest.mark.parametrize("name", ["#1 spells.yaml", "~x.yaml"])
def test_a_name_that_only_starts_like_a_backup_counts(tmp_path, clean, name):
    assert printed(tmp_path, {f"cards/{name}": CLEAN}).read_bytes() == clean
    deck = write_deck(tmp_path / "astray", {"cards/a.yaml": CLEAN, name: CLEAN})
    assert f"nothing reads {name}" in foxprint("lint", deck).out


def test_anchors_repeat_a_value(tmp_path):
    cards = "cards:\n- {id: a, fields: &owl {name: Owl, cost: 2}}\n- {id: b, fields: {<<: *owl, cost: 3}}\n"
    path = printed(
        tmp_path, {"deck.yaml": PHRASE_DECK.replace("phrasenfuchs", "custom"), "cards/a.yaml": cards}
    )
    assert "Owl cost: 2 a Owl cost: 3 b" in page_texts(path)[0]


@pytest.mark.parametrize(
    "typed", ["007", "010", "1e3", "0x1F", "1.50", "Null", "No", "on", "1984", "2024-13-45", "12:30"]
)
def test_ids_and_themes_stay_as_typed(tmp_path, typed):
    path = printed(tmp_path, {"cards/a.yaml": CLEAN.replace("ow-01", typed).replace("Küche", typed)})
    assert page_texts(path)[0].split().count(typed) == 2


@pytest.mark.parametrize("content", ["", "# nothing yet\n", "\ufeff", "---\n"])
def test_an_empty_file_is_only_a_warning(tmp_path, content):
    result = foxprint(
        "lint", write_deck(tmp_path, {"cards/a.yaml": CLEAN, "cards/b.yaml": content}), "--format", "json"
    )
    assert (result.code, [problem["rule"] for problem in result.json()]) == (0, ["empty-file"])


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (CLEAN.replace("    theme", "\ttheme"), 4, "tab"),
        (CLEAN.replace("    theme", "     theme"), 4, "indent"),
        (CLEAN.replace("theme: ", "theme:"), 4, "space"),
        (CLEAN.replace(LAST, "Frage: _Wer_?"), 8, "'Frage: _Wer_?'"),
        (CLEAN.replace("Küche", "Frage: Wer?"), 4, "'Frage: Wer?'"),
        (CLEAN.replace(LAST, '"_Speck_" fängt Mäuse'), 8, "single quotes"),
        *[(CLEAN.replace(LAST, f"{sign}Mit _Speck_"), 8, "single quotes") for sign in "[*{!@%`"],
        (CLEAN.replace(LAST, "[Mit] _Speck_"), 8, "single quotes"),
        (CLEAN.replace("Küche", "Küche\n    theme: Bad"), 5, "twice"),
        (CLEAN + "---\n" + CLEAN, 10, "second document"),
        (CLEAN.replace("    theme", "<<<<<<< HEAD\n    theme"), 4, "merge conflict"),
        (CLEAN.encode("mac-roman"), 4, "UTF-8"),
        (CLEAN.encode().replace("Mäuse".encode(), "Mäuse".encode("cp1252")), 8, "UTF-8"),
        (CLEAN.replace("Brei", "Brei\x07"), 6, "control character"),
        (
            CLEAN.replace("Viele _Köche_ verderben den Brei", '"Viele _Köche_ \\0 \\a"'),
            6,
            "control character",
        ),
        (CLEAN.replace("Küche", ""), 4, "empty"),
        (CLEAN.replace(LAST, "{text: Wer _rastet_, der rostet, ja}"), 8, "'Wer _rastet_, der rostet, ja'"),
    ],
)
def test_an_ambiguous_file_gets_one_message_that_names_the_cause(tmp_path, content, line, cause):
    result = foxprint("lint", write_deck(tmp_path, {"cards/a.yaml": as_bytes(content)}), "--format", "json")
    assert result.code == 1
    assert [
        (problem["line"], cause in problem["message"] + problem["help"]) for problem in result.json()
    ] == [(line, True)]


@pytest.mark.parametrize(
    ("fields", "quoted"),
    [
        ("{name: Owl, text: Draw one, then discard}", "'Draw one, then discard'"),
        ("{name: {heart}}", "'{heart}'"),
    ],
)
def test_a_free_field_that_yaml_takes_apart_does_not_print(tmp_path, fields, quoted):
    files = {
        "deck.yaml": "format: 1\ngame: custom\ntitle: Zoo\n",
        "cards/a.yaml": f"cards:\n- id: a\n  fields: {fields}\n",
    }
    result = foxprint("lint", write_deck(tmp_path, files), "--format", "json")
    assert (result.code, [(each["line"], quoted in each["help"]) for each in result.json()]) == (
        1,
        [(3, True)],
    )


@pytest.mark.parametrize("encoding", ["ascii", "cp850", "cp1252"])
def test_a_terminal_that_is_not_utf8_gets_the_messages(tmp_path, encoding):
    deck = write_deck(tmp_path / "Würze", {"cards/a.yaml": CLEAN.replace("Brei", "Brei 猫")})
    env = {"PYTHONIOENCODING": encoding, "PYTHONUTF8": "0", "LC_ALL": "C" if os.name == "posix" else ""}
    result = foxprint_process("build", deck, cwd=tmp_path, env=env)
    assert (result.code, "a.yaml:6:9" in result.err, "U+732B" in result.err) == (1, True, True)
    assert "猫" in foxprint_process("lint", deck, "--format", "json", env=env).json()[0]["message"]
    assert foxprint_process("build", "forest", "--proof", cwd=tmp_path, env=env).code == 0


@pytest.mark.parametrize("title", ["title:\n", ""])
def test_the_help_for_a_lost_title_shows_a_title(tmp_path, title):
    deck = write_deck(tmp_path, {"deck.yaml": f"format: 1\ngame: forest\n{title}"})
    assert "My deck" in foxprint("lint", deck, "--format", "json").json()[0]["help"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_manifest_that_windows_saved_again_is_read(tmp_path, encoding):
    manifest = printed(tmp_path, {"cards/a.yaml": CLEAN}).with_name("manifest.json")
    manifest.write_text(manifest.read_text(), encoding=encoding, newline="\r\n")
    result = foxprint("build", tmp_path, "--changed-since", manifest, cwd=tmp_path)
    assert (result.code, "no card to print" in result.err) == (0, True)
