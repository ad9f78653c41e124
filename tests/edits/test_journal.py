"""Commands at once, kills, undo and its record, through the command line."""

import io
import json
import os
import shlex
import signal
import subprocess
import sys
import zipfile
from contextlib import suppress

import pytest

from foxprint.authoring.edits import proposals
from foxprint.authoring.edits.kinds import MoveCard
from foxprint.source import deck_reader
from foxprint.source.history import journal
from foxprint.source.history.locking import turn

from sheet_support import cards_of
from support import CUSTOM_DECK, command, foxprint, foxprint_process, snapshot, write_deck

BIRDS = """\
category: birds
cards:
  # At night
  - id: owl # wise
    fields:
      name: Owl
      cost: 1 # too cheap?

  - id: jay
    fields: {name: Jay}
"""
FISH = "category: fish\ncards:\n  - id: eel\n    fields: {name: Eel}\n"
KILLED = """
import itertools, os, sys
from foxprint.cli import main
real, calls = os.replace, itertools.count(1)
os.replace = lambda *paths: os.kill(os.getpid(), 9) if next(calls) == int(sys.argv[1]) else real(*paths)
main(sys.argv[2:])
"""
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")


@pytest.fixture
def deck(tmp_path):
    return write_deck(
        tmp_path / "d", {"deck.yaml": CUSTOM_DECK, "cards/birds.yaml": BIRDS, "cards/fish.yaml": FISH}
    )


def run(deck, *args):
    return foxprint(*args, cwd=deck.parent)


def read(deck, sheet, *options):
    (deck.parent / "in.csv").write_text(sheet)
    return run(deck, "import", "in.csv", "d", *options)


def own_files(deck):
    return {name: content for name, content in snapshot(deck).items() if not name.startswith(".foxprint/")}


def retype(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_commands_at_once_take_turns(deck):
    calls = [("add", deck, "--field", f"name={name}") for name in ("Elk", "Ant", "Bee")]
    runs = [subprocess.Popen(command(*call)) for call in (*calls, ("remove", deck, "eel"))]
    assert [each.wait() for each in runs] == [0] * 4
    assert sorted(cards_of(deck)) == ["ant", "bee", "elk", "jay", "owl"]


def test_imports_at_once_start_one_deck(tmp_path):
    lists = {
        "a": "Schwein haben\nIns Gras beißen\nBlau machen",
        "b": "Den Faden verlieren\nRot sehen\nKohldampf schieben",
    }
    for name, phrases in lists.items():
        (tmp_path / f"{name}.csv").write_text(f"text\n{phrases}\n", encoding="utf-8")
    calls = [command("import", f"{name}.csv", "d", "--category", "painting") for name in lists]
    assert [each.wait() for each in [subprocess.Popen(call, cwd=tmp_path) for call in calls]] == [0, 0]
    assert list(cards_of(tmp_path / "d")) == ["pa-01", "pa-02"]


@pytest.mark.parametrize("call", [("add", "d", "--field", "name=Elk"), ("remove", "d", "jay")])
@pytest.mark.parametrize("saves", [1, 99])
def test_a_file_saved_meanwhile_is_never_overwritten(deck, monkeypatch, call, saves):
    notes = []

    def after_an_editor(*args):
        if len(notes) < saves:
            notes.append(f"# note {len(notes)}\n")
            (deck / "cards/birds.yaml").write_text(BIRDS + "".join(notes))
        journal.commit(*args)

    monkeypatch.setattr(proposals, "commit", after_an_editor)
    result = run(deck, *call)
    assert "".join(notes) in (deck / "cards/birds.yaml").read_text()
    is_made = sorted(cards_of(deck)) != ["eel", "jay", "owl"]
    assert (result.code, is_made, "changed meanwhile" in result.err) == (
        (0, True, False) if saves == 1 else (2, False, True)
    )


def test_a_reader_never_sees_half_of_a_move(deck, monkeypatch):
    real, moves = deck_reader.read_text, [MoveCard("eel", "birds")]

    def after_a_move(path):
        if path.name == "fish.yaml" and moves:
            proposals.change(deck, [moves.pop()], "move")
        return real(path)

    monkeypatch.setattr(deck_reader, "read_text", after_a_move)
    assert "Wrote 3 cards" in run(deck, "export", "d", "all.json").err and not moves


def swap_and_die(deck, nth):
    (deck.parent / "in.csv").write_text("id,category\nowl,fish\neel,birds\n")
    call = [sys.executable, "-c", KILLED, str(nth), "import", "in.csv", "d"]
    assert subprocess.run(call, cwd=deck.parent).returncode == -signal.SIGKILL


@posix
@pytest.mark.parametrize("nth", range(1, 6))
def test_a_move_is_whole_after_a_kill_even_for_a_reader(deck, nth):
    before = own_files(deck)
    swap_and_die(deck, nth)
    assert run(deck, "export", "d", "all.json").code == 0
    found = {
        card["id"]: card["category"] for card in json.loads((deck.parent / "all.json").read_text())["cards"]
    }
    moved = nth > 3
    assert found == {"jay": "birds", "owl": "fish" if moved else "birds", "eel": "birds" if moved else "fish"}
    assert run(deck, "undo", "d").code == (0 if moved else 2)
    assert before.items() <= own_files(deck).items()


@posix
def test_a_hand_edit_after_a_kill_stays(deck):
    swap_and_die(deck, 4)
    retype(deck / "cards/birds.yaml", "name: Jay", "name: Blue jay")
    assert run(deck, "lint", "d").code == 0
    cards = cards_of(deck)
    assert (cards["owl"]["category"], cards["eel"]["category"]) == ("fish", "birds")
    assert cards["jay"]["fields"]["name"] == "Blue jay"


@posix
def test_where_it_is_in_the_way_both_versions_stay(deck):
    swap_and_die(deck, 4)
    retype(deck / "cards/birds.yaml", "cost: 1", "cost: 5")
    result = run(deck, "lint", "d")
    [aside] = deck.glob("cards/*.unsaved")
    assert (result.code, aside.name in result.err, "id: eel" in aside.read_text()) == (2, True, True)
    assert "cost: 5" in (deck / "cards/birds.yaml").read_text()
    assert "cut short" not in run(deck, "lint", "d").err


@pytest.mark.parametrize("name", ["../outside.txt", ".git/config", "link/outside.txt", None])
def test_a_record_that_is_damaged_or_leads_elsewhere_writes_nothing(deck, name):
    (deck / "link").symlink_to(deck.parent)
    files = [{"name": each, "lasting": False, "staged": None} for each in ("deck.yaml", name)]
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr(
            "step.json", json.dumps({"label": "", "stack": "", "ends": [], "run": "", "files": files})
        )
        archive.writestr("0.after", CUSTOM_DECK)
        archive.writestr("1.after", "new")
    write_deck(deck, {"deck.yaml": CUSTOM_DECK, ".foxprint/pending": out.getvalue() if name else b"PK"})
    before = snapshot(deck.parent)
    result = run(deck, "lint", "d")
    assert (result.code, "is damaged: delete it" in result.err, snapshot(deck.parent)) == (2, True, before)


def test_each_undo_brings_back_the_bytes_and_redo_the_change(deck):
    (deck / "cards/birds.yaml").write_bytes(
        BIRDS.replace("Jay", "Blue  jay").replace("\n", "\r\n").encode("utf-16")
    )
    (deck.parent / "in.csv").write_text("id,category,name\nowl,trees,Oak\n")
    states = [own_files(deck)]
    for call in ("lint --fix d", "import in.csv d --prune", "add d --field name=Elk", "remove d owl"):
        assert run(deck, *call.split()).code == 0 and own_files(deck) not in states
        states.append(own_files(deck))
    assert "remove owl" in run(deck, "undo", "d", "--dry-run").err and own_files(deck) == states[-1]
    for state in states[-2::-1]:
        assert run(deck, "undo", "d").code == 0 and own_files(deck) == state
    assert "nothing to undo" in run(deck, "undo", "d").err
    for state in states[1:3]:
        assert run(deck, "undo", "d", "--redo").code == 0 and own_files(deck) == state
    run(deck, "add", "d", "--field", "name=Ant")
    assert "nothing to redo" in run(deck, "undo", "d", "--redo").err


def test_undo_keeps_a_later_edit_on_the_next_line(deck):
    read(deck, "id,cost\nowl,2\n")
    retype(deck / "cards/birds.yaml", "name: Owl", "name: Barn owl")
    assert run(deck, "undo", "d").code == 0
    assert (deck / "cards/birds.yaml").read_text() == BIRDS.replace("name: Owl", "name: Barn owl")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("cost: 2", "cost: 3"),
        ("too cheap?", "right"),
        ("name: Tit\n", "name: Tit\n      note: mine\n"),
        ("id: tit", "id: tit # small"),
    ],
)
def test_undo_is_refused_where_it_would_destroy_one(deck, old, new):
    read(deck, "id,category,name,cost\nowl,birds,Owl,2\ntit,birds,Tit,\neel,fish,Moray,\n")
    retype(deck / "cards/birds.yaml", old, new)
    before = snapshot(deck)
    result = run(deck, "undo", "d")
    assert (result.code, "d/cards/birds.yaml has been edited" in result.err, snapshot(deck)) == (
        2,
        True,
        before,
    )


def test_undoing_a_first_import_leaves_an_empty_deck(tmp_path):
    assert (
        read(tmp_path / "d", "text\nRot sehen\nSchwein haben\nBlau machen\n", "--category", "painting").code
        == 0
    )
    assert run(tmp_path / "d", "undo", "d").code == 0
    assert cards_of(tmp_path / "d") == {} and (tmp_path / "d/deck.yaml").exists()


@pytest.mark.parametrize(("limit", "value", "kept"), [("MOST_STEPS", 3, 3), ("MOST_BYTES", 10, 1)])
def test_the_record_is_bounded(deck, monkeypatch, limit, value, kept):
    monkeypatch.setattr(journal, limit, value)
    for cost in range(2, 7):
        read(deck, f"id,cost\nowl,{cost}\n")
    assert [run(deck, "undo", "d").code for _ in range(kept + 1)] == [0] * kept + [2]
    assert cards_of(deck)["owl"]["fields"]["cost"] == 6 - kept


def test_the_record_stays_out_of_git(deck, program):
    git = [program("git"), "-C", deck]
    subprocess.run([*git, "init", "-q"], check=True)
    run(deck, "remove", "d", "eel")
    found = subprocess.run([*git, "ls-files", "-o", "--exclude-standard"], capture_output=True, text=True)
    assert found.stdout.split() == ["cards/birds.yaml", "cards/fish.yaml", "deck.yaml"]


def test_remove_shows_the_card_and_keeps_the_comment_above_it(deck):
    before = snapshot(deck)
    dry = run(deck, "remove", "d", "owl", "--dry-run")
    assert (dry.out, snapshot(deck)) == ("- owl (birds)\n    name: Owl\n    cost: 1\n", before)
    assert run(deck, "remove", "d", "owl", "eel", "owl").code == 0
    assert list(cards_of(deck)) == ["jay"] and "# At night" in (deck / "cards/birds.yaml").read_text()
    assert run(deck, "lint", "d", "--strict").code == 0


def test_remove_with_one_wrong_id_removes_nothing(deck):
    before = snapshot(deck)
    result = run(deck, "remove", "d", "eel", "owls")
    assert (result.code, "did you mean `owl`" in result.err, snapshot(deck)) == (2, True, before)


def test_a_faulty_card_can_be_removed(deck):
    retype(deck / "cards/fish.yaml", "fields: {name: Eel}", "count: many")
    assert run(deck, "remove", "d", "eel").code == 0 and run(deck, "lint", "d").code == 0


@pytest.mark.parametrize("sheet", ["id,name\n", "id,count\nowl,many\n"], ids=["empty", "faulty"])
def test_prune_needs_a_sound_sheet(deck, sheet):
    before = snapshot(deck)
    assert (read(deck, sheet, "--prune").code, snapshot(deck)) == (1, before)


def test_after_a_print_the_hint_names_changed_since(deck):
    assert "--changed-since" not in read(deck, "id,cost\nowl,2\n").err
    run(deck, "build", "d", "--part", "cards")
    hint = "foxprint build d --changed-since build/d/manifest.json"
    for call in ("remove d eel", "undo d", "add d --field name=Elk"):
        assert hint in run(deck, *call.split()).err
    assert hint in read(deck, "id,cost\nowl,3\n").err
    assert "2 cards" in run(deck, *hint.split()[1:]).text


@posix
@pytest.mark.parametrize("room", [0, 1500, 6000])
def test_a_full_disk_in_new_leaves_nothing(tmp_path, room):
    import resource

    result = foxprint_process(
        *("new", "games/d"),
        cwd=tmp_path,
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    [line] = result.err.splitlines()
    assert (result.code, "the disk is full" in line, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize("options", ["--out print", "--out ../far/away", "--for tts --out shop"])
def test_the_hint_finds_a_build_anywhere(deck, options):
    read(deck, "id,cost\nowl,2\n")
    run(deck, "build", "d", "--part", "cards", *options.split())
    hint = read(deck, "id,cost\nowl,3\n").err.partition("Next: foxprint ")[2].splitlines()[0]
    assert "--changed-since" in hint and "1 card" in run(deck, *shlex.split(hint)).text
    assert not (deck.parent / "build").exists()
    run(deck, "undo", "d")


def test_an_import_waits_for_a_deck_that_is_half_made(tmp_path):
    (tmp_path / "a.csv").write_text("text\nSchwein haben\nRot sehen\nBlau machen\n", encoding="utf-8")
    with turn(tmp_path / "d"):
        (tmp_path / "d/cards").mkdir()
        waiting = subprocess.Popen(command("import", "a.csv", "d", "--category", "painting"), cwd=tmp_path)
        with suppress(subprocess.TimeoutExpired):
            waiting.wait(3)
        (tmp_path / "d/deck.yaml").write_text("format: 1\ngame: phrasenfuchs\ntitle: D\n", encoding="utf-8")
    assert waiting.wait() == 0
    assert "Rot sehen" in (tmp_path / "d/cards/painting.yaml").read_text(encoding="utf-8")
