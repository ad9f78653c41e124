import json
import os
from pathlib import Path

import pikepdf
import pytest

from foxprint import __version__

from pdf_reading import page_count, page_texts
from support import PAINTING, PHRASE_DECK, foxprint, foxprint_process, replace_in, snapshot, write_deck

TWO_WORDS = """\
category: two-words
cards:
  - id: tw-01
    phrases:
      - text: _Perlen_ vor die _Säue_ werfen
        meaning: Gutes verschwenden.
      - Viele _Köche_ verderben den _Brei_
      - Mit _Speck_ fängt man _Mäuse_
"""
FIRST = "Tomaten auf den Augen haben"


@pytest.fixture
def deck(tmp_path):
    return write_deck(tmp_path / "mine", {"cards/painting.yaml": PAINTING, "cards/two.yaml": TWO_WORDS})


def build(deck, *options, code=0):
    result = foxprint("build", deck.name, *options, cwd=deck.parent)
    assert result.code == code, result.text
    return result


def out(deck, name=""):
    return deck.parent / "build" / deck.name / name


def hashes(deck):
    return {card["id"]: card["hash"] for card in json.loads(out(deck, "manifest.json").read_bytes())["cards"]}


@pytest.mark.parametrize(
    ("old", "new", "place", "remedy"),
    [
        ("      - Auf dem Schlauch stehen\n", "", "4:5", "three"),
        ("phrases:", "phrasen:", "4:5", "did you mean `phrases`?"),
        (FIRST, f'"{FIRST}', "5:9", "quot"),
        (FIRST, "Tomaten auf den Augen haben und " * 12, "5:9", "shorten it by about"),
        (FIRST, "Tomaten" + "augen" * 12, "5:9", "use a shorter word"),
        (FIRST, "Tomaten 🍅 auf den Augen", "5:9", "U+1F345"),
    ],
)
def test_a_fault_gives_file_line_and_remedy_and_keeps_the_earlier_output(deck, old, new, place, remedy):
    build(deck, "--part", "cards")
    before = snapshot(out(deck))
    replace_in(deck / "cards/painting.yaml", old, new)
    result = build(deck, code=1)
    assert f"mine/cards/painting.yaml:{place}" in result.err
    assert remedy in result.err
    assert snapshot(out(deck)) == before


def test_all_faults_of_all_decks_come_in_one_run_and_nothing_is_written(deck):
    write_deck(deck.parent / "sound", {"cards/a.yaml": PAINTING})
    replace_in(deck / "deck.yaml", "title", "size: pokre\ntitle")
    replace_in(deck / "cards/two.yaml", "meaning", "maening")
    replace_in(deck / "cards/painting.yaml", FIRST, "Tomaten 漢")
    replace_in(deck / "cards/painting.yaml", "Eulen", "Eulen" * 20)
    result = build(deck, "sound", code=1)
    assert all(
        place in result.err
        for place in ("deck.yaml:3:", "two.yaml:6:", "painting.yaml:5:", "painting.yaml:6:")
    )
    assert not (deck.parent / "build").exists()


def test_the_same_input_gives_the_same_bytes(deck):
    for seed in "12":
        assert (
            foxprint_process("build", deck, "--out", seed, cwd=deck.parent, env={"PYTHONHASHSEED": seed}).code
            == 0
        )
    assert snapshot(deck.parent / "1") == snapshot(deck.parent / "2") != {}


def test_the_summary_says_what_was_written_and_how_to_print_it(deck):
    result = build(deck, "--backs", "short-edge", "--paper", "letter", "--part", "cards")
    assert result.out == ""
    assert "build/mine/cards.pdf: 2 cards of 63.5 × 88.9 mm on 1 sheet" in result.err
    assert all(part in result.err for part in ("Letter", "100 %", "short edge"))


def test_viewers_are_told_not_to_scale_and_other_content_has_another_id(deck):
    ids = []
    for old, new in (("Eulen", "Käuze"), ("Käuze", "Uhus")):
        replace_in(deck / "cards/painting.yaml", old, new)
        build(deck, "--part", "cards")
        with pikepdf.open(out(deck, "cards.pdf")) as pdf:
            assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
            assert pdf.check_pdf_syntax() == []
            ids.append(bytes(pdf.trailer.ID[0]))
    assert ids[0] != ids[1]


def test_the_manifest_lists_cards_and_files(deck):
    build(deck)
    manifest = json.loads(out(deck, "manifest.json").read_bytes())
    assert (manifest["format"], manifest["foxprint"]) == (1, __version__)
    assert [card["id"] for card in manifest["cards"]] == ["tw-01", "pa-01"]
    assert sorted([*manifest["files"], "manifest.json"]) == sorted(snapshot(out(deck)))
    assert __version__ in foxprint("--version").out


def test_a_hash_covers_content_and_not_look_paper_or_position(deck):
    build(deck, "--part", "cards")
    before = hashes(deck)
    replace_in(deck / "cards/two.yaml", "Gutes verschwenden", "Anderes")
    replace_in(deck / "deck.yaml", "title", "categories: {painting: {color: plum}}\ntitle")
    build(deck, "--part", "cards", "--paper", "a3", "--size", "tarot", "--ink-saver", "--bleed", "2")
    assert hashes(deck) == before
    replace_in(deck / "cards/two.yaml", "_Säue_ werfen", "Säue _werfen_")
    build(deck, "--part", "cards")
    assert [name for name, digest in hashes(deck).items() if digest != before[name]] == ["tw-01"]


@pytest.mark.parametrize("record", ["manifest.json", "cards.pdf"])
def test_changed_since_prints_only_what_changed(deck, record):
    build(deck, "--part", "cards")
    before = snapshot(out(deck))
    assert "no card to print" in build(deck, "--changed-since", out(deck, record)).err
    assert snapshot(out(deck)) == before
    replace_in(deck / "cards/painting.yaml", "Eulen", "Käuze")
    build(deck, "--changed-since", out(deck, record))
    text = page_texts(out(deck, "cards-partial.pdf"))[0]
    assert "pa-01" in text and "tw-01" not in text
    assert snapshot(out(deck)).items() > before.items()
    said = build(deck, "--changed-since", out(deck, "cards-partial.pdf")).err
    assert "no card to print" in said and "cards-partial.pdf is from an earlier build" in said


def test_changed_since_prints_added_copies_and_names_removed_cards(tmp_path):
    cards = "cards:\n- {id: owl, count: 2, fields: {name: Owl}}\n- {id: bat, fields: {name: Bat}}\n"
    deck = write_deck(
        tmp_path / "zoo", {"deck.yaml": PHRASE_DECK.replace("phrasenfuchs", "custom"), "cards/a.yaml": cards}
    )
    build(deck, "--part", "cards")
    assert page_texts(out(deck, "cards.pdf"))[0].count("Owl") == 2
    (deck / "cards/a.yaml").write_text("cards:\n- {id: owl, count: 5, fields: {name: Owl}}\n")
    assert "No longer in the deck: bat" in build(deck, "--changed-since", out(deck, "cards.pdf")).err
    assert page_texts(out(deck, "cards-partial.pdf"))[0].count("Owl") == 3


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no manifest"),
        (b"[1]", "no manifest"),
        (b"%PDF-1.4 cut", "no manifest"),
        (b'{"format": 2}', "upgrade"),
    ],
)
def test_changed_since_refuses_other_files(deck, content, message):
    (deck.parent / "old").write_bytes(content)
    assert message in build(deck, "--changed-since", "old", code=2).err


@pytest.mark.parametrize("pattern", ["tw-01", "TW-*", "two-words"])
def test_only_takes_ids_globs_and_categories(deck, pattern):
    build(deck, "--only", pattern)
    assert list(snapshot(out(deck))) == ["cards-partial.pdf"]
    text = page_texts(out(deck, "cards-partial.pdf"))[0]
    assert "tw-01" in text and "pa-01" not in text


def test_a_proof_is_one_sheet_with_every_category(tmp_path):
    assert foxprint("build", "phrasenfuchs", "--proof", cwd=tmp_path).code == 0
    path = tmp_path / "build/phrasenfuchs/cards-partial.pdf"
    assert page_count(path) == 2
    assert all(f"{prefix}-01" in page_texts(path)[0] for prefix in ("sw", "tw", "ow", "ls", "pa", "zb"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--only", "tw-01", "--only", "pa-1"), "did you mean `pa-01`?"),
        (("--size", "huge"), "like 63x88"),
        (("--bleed", "-1"), "from 0 to 10"),
        (("--margin", "nan"), "from 0 to 100"),
        (("--back-offset", "1,5,2"), "like 0.5,-1"),
        (("--reverse-backs",), "--backs separate"),
        (("--backs", "fold", "--back-offset", "1,1"), "two-sided"),
        (("--changed-since", "nowhere.json"), "nowhere.json"),
        (("forrest",), "did you mean `forest`?"),
    ],
)
def test_a_wrong_call_exits_2(deck, options, message):
    assert message in build(deck, *options, code=2).err
    assert not out(deck).exists()


def test_outdated_backs_go_and_foreign_files_stay(deck):
    build(deck, "--backs", "separate", "--part", "cards")
    out(deck, "notes.pdf").write_text("mine")
    build(deck, "--part", "cards")
    assert sorted(snapshot(out(deck))) == ["cards.pdf", "manifest.json", "notes.pdf"]


def test_two_decks_of_one_name_are_refused(deck):
    other = write_deck(deck.parent / "elsewhere/mine", {"cards/a.yaml": PAINTING})
    assert "own --out" in build(deck, other, code=2).err


def test_a_locked_pdf_says_to_close_it(deck, monkeypatch):
    build(deck, "--backs", "separate", "--part", "cards")
    before, replace = snapshot(out(deck)), os.replace

    def as_on_windows(source, target):
        if Path(target).name == "backs.pdf":
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    replace_in(deck / "cards/painting.yaml", "Eulen", "Käuze")
    monkeypatch.setattr(os, "replace", as_on_windows)
    assert "close it and try again" in build(deck, "--backs", "separate", "--part", "cards", code=2).err
    assert snapshot(out(deck)) == before


def test_a_deck_is_found_by_a_file_by_its_folder_and_in_decks(deck, tmp_path):
    for cwd, names in ((deck, ()), (tmp_path, ("mine/cards/two.yaml",))):
        assert foxprint("build", *names, "--part", "cards", cwd=cwd).code == 0
        assert (cwd / "build/mine/cards.pdf").exists()
    write_deck(tmp_path / "project/decks/forest", {"cards/a.yaml": PAINTING})
    assert "1 card " in foxprint("build", "--part", "cards", cwd=tmp_path / "project").err
    assert "1 card " in foxprint("build", "forest", "--part", "cards", cwd=tmp_path / "project/decks").err


def test_an_expansion_prints_its_own_cards_and_with_base_the_others_too(deck):
    own = PAINTING.replace(FIRST, "Den Löffel abgeben").replace(
        "Eulen nach Athen tragen", "Da steppt der Bär"
    )
    files = {"deck.yaml": "format: 1\ntitle: Mehr\nextends: ../mine\n", "cards/a.yaml": own}
    expansion = write_deck(deck.parent / "oma", files)
    build(expansion, "--part", "cards")
    fronts, backs = page_texts(out(expansion, "cards.pdf"))
    assert "oma pa-01" in fronts and "Tomaten" not in fronts
    assert "Probe" in backs and "Mehr" not in backs
    build(expansion, "--part", "cards", "--with-base")
    fronts = page_texts(out(expansion, "cards.pdf"))[0]
    assert (fronts.count("pa-01"), fronts.count("oma "), fronts.count("Tomaten")) == (2, 1, 1)
    assert list(hashes(expansion)) == ["tw-01", "mine/pa-01", "pa-01"]
    replace_in(deck / "cards/two.yaml", "_Brei_", "Brei")
    assert "mine/cards/two.yaml:7" in build(expansion, "--with-base", code=1).err


def test_a_forest_variant_merges_suits_and_ranks(tmp_path):
    variant = """\
        format: 1
        title: Four suits
        extends: forest
        suits: [{id: B, name: Chimes}, {id: L, name: Leaves}]
        ranks: [{rank: 1, name: Goose}]
        rules: {target: 19}
    """
    deck = write_deck(tmp_path / "four", {"deck.yaml": variant.rstrip(" ")})
    build(deck, "--part", "cards")
    text = " ".join(page_texts(out(deck, "cards.pdf")))
    assert len(hashes(deck)) == 46
    assert [text.count(word) for word in ("CHIMES", "LEAVES", "KEYS", "Goose", "game: 19")] == [
        11,
        11,
        11,
        5,
        1,
    ]


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_long_build_shows_progress_on_a_terminal(deck):
    import pty
    import subprocess
    import sys

    impatient = (
        "import foxprint.cli, foxprint.cli.helpers.progress as p; p._PATIENCE = -1; foxprint.cli.main()"
    )
    screen, terminal = pty.openpty()
    command = [sys.executable, "-c", impatient, "build", "--part", "cards"]
    subprocess.run(command, cwd=deck, stderr=terminal, env={**os.environ, "TERM": "xterm"}, check=True)
    os.close(terminal)
    assert b"2/2" in os.read(screen, 100_000)
    os.close(screen)
    assert "2/2" not in build(deck, "--part", "cards").err


@pytest.mark.parametrize(
    ("options", "record", "earlier"),
    [
        (("--backs", "separate"), "manifest.json", ["cards-partial.pdf", "backs-partial.pdf"]),
        (("--for", "drivethrucards"), "drivethrucards/manifest.json", ["partial"]),
    ],
)
def test_every_target_names_left_over_files_and_removed_cards(deck, options, record, earlier):
    build(deck, "--part", "cards", *options)
    build(deck, "--only", "pa-01", *options)
    (deck / "cards/two.yaml").unlink()
    said = build(deck, "--changed-since", out(deck, record), *options).err
    assert "none has changed" in said and "No longer in the deck: tw-01" in said
    assert all(f"{name} is from an earlier build" in said for name in earlier)


def test_a_locked_outdated_file_changes_nothing(deck, monkeypatch):
    build(deck, "--backs", "separate", "--part", "cards")
    before = snapshot(out(deck))

    def locked(function):
        def as_on_windows(path, *others):
            if Path(path).name == "backs.pdf":
                raise PermissionError(13, "Access is denied")
            function(path, *others)

        return as_on_windows

    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, locked(getattr(os, name)))
    said = build(deck, "--part", "cards", code=2).err
    assert snapshot(out(deck)) == before
    assert "can't remove build/mine/backs.pdf: another program has it open" in said


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_an_outdated_name_for_a_new_file_is_not_removed(deck):
    build(deck, "--part", "cards")
    replace_in(out(deck, "manifest.json"), '"cards.pdf"', '"rules-DE.pdf"')
    out(deck, "rules-de.pdf").touch()
    if not out(deck, "rules-DE.pdf").exists():  # as on a disk that ignores case
        out(deck, "rules-DE.pdf").symlink_to("rules-de.pdf")
    assert "Removed" not in build(deck, "--part", "rules").err
    assert page_count(out(deck, "rules-DE.pdf"))
