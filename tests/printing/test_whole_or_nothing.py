"""Whatever stops a command, each file that it writes is the earlier or the new one, and no other changes."""

import os
import signal
import subprocess
import sys

import pytest

from pdf_reading import page_texts
from support import PAINTING, command, foxprint, foxprint_process, snapshot, write_deck

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")
BUILD = ("build", "deck", "--part", "cards", "--backs", "separate")
# The real command line, which sends itself a signal on the given call of a function in `os`.
INTERRUPTED = """
import itertools, os, sys
from foxprint.cli import main
name, nth, signal = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
real, calls = getattr(os, name), itertools.count(1)
def interrupted(*arguments):
    if next(calls) == nth:
        os.kill(os.getpid(), signal)
    return real(*arguments)
setattr(os, name, interrupted)
main(sys.argv[4:])
"""


@pytest.fixture
def folder(tmp_path):
    """Holds a build, and a deck that has changed since."""
    write_deck(tmp_path / "deck", {"cards/a.yaml": PAINTING})
    assert foxprint(*BUILD, cwd=tmp_path).code == 0
    write_deck(tmp_path / "deck", {"cards/a.yaml": PAINTING.replace("Eulen", "Käuze")})
    return tmp_path


def interrupted(folder, function, nth, sent, call=BUILD):
    arguments = [sys.executable, "-c", INTERRUPTED, function, str(nth), str(int(sent)), *call]
    return subprocess.run(arguments, cwd=folder, capture_output=True, text=True)


def test_a_full_disk_changes_nothing(folder):
    import resource

    before = snapshot(folder)
    result = foxprint_process(
        *BUILD,
        cwd=folder,
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4_000, 4_000)),
    )
    assert (result.code, "disk is full" in result.err) == (2, True)
    assert snapshot(folder) == before


def test_a_read_only_folder_changes_nothing(folder, program):
    before = snapshot(folder)
    (folder / "build/deck").chmod(0o555)
    # Root writes anywhere unless it gives up that right.
    unprivileged = [program("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    done = subprocess.run([*unprivileged, *command(*BUILD)], cwd=folder, capture_output=True, text=True)
    (folder / "build/deck").chmod(0o755)
    assert (done.returncode, "can't write build/deck/cards.pdf" in done.stderr) == (2, True)
    assert snapshot(folder) == before


def test_a_file_in_the_folders_place_is_named(folder):
    (folder / "taken").write_text("mine")
    result = foxprint(*BUILD, "--out", "taken", cwd=folder)
    assert (result.code, "a file stands where its folder should be" in result.err) == (2, True)


@pytest.mark.parametrize(("function", "nth"), [("fsync", 2), ("replace", 1), ("replace", 3)])
def test_ctrl_c_changes_nothing(folder, function, nth):
    before = snapshot(folder)
    done = interrupted(folder, function, nth, signal.SIGINT)
    assert (done.returncode, done.stderr.strip()) == (130, "Interrupted.")
    assert snapshot(folder) == before


@pytest.mark.parametrize(("function", "nth"), [("fsync", 2), ("replace", 2)])
def test_a_kill_leaves_only_whole_files_and_the_next_build_works(folder, function, nth):
    before = snapshot(folder)
    assert interrupted(folder, function, nth, signal.SIGKILL).returncode == -signal.SIGKILL
    killed = snapshot(folder)
    assert foxprint(*BUILD, cwd=folder).code == 0
    after = snapshot(folder)
    assert all(killed[name] in (before[name], after[name]) for name in before)
    assert all("/." in name for name in killed.keys() - before.keys())
    assert "Käuze" in page_texts(folder / "build/deck/cards.pdf")[0]


def test_builds_at_once_all_succeed_and_leave_whole_files(folder):
    runs = [subprocess.Popen(command(*BUILD), cwd=folder, stderr=subprocess.DEVNULL) for _ in range(3)]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert foxprint(*BUILD, "--out", "alone", cwd=folder).code == 0
    assert snapshot(folder / "build") == snapshot(folder / "alone")


@pytest.fixture(params=[("import", "list.csv", "deck"), ("lint", "--fix", "deck")], ids=["import", "fix"])
def edit(request, tmp_path):
    """A call that rewrites a card file."""
    write_deck(tmp_path / "deck", {"cards/a.yaml": PAINTING.replace("Eulen nach", "Eulen  nach")})
    rows = "category,text\npainting,Schwein haben\n,Ins Gras beißen\n,Den Faden verlieren\n"
    (tmp_path / "list.csv").write_text(rows, encoding="utf-8")
    return request.param


def test_a_full_disk_leaves_the_source_as_it_was(tmp_path, edit):
    import resource

    before = snapshot(tmp_path)
    result = foxprint_process(
        *edit,
        cwd=tmp_path,
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    )
    assert (result.code, "disk is full" in result.err, snapshot(tmp_path)) == (2, True, before)


@pytest.mark.parametrize(("sent", "code"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_signal_leaves_the_source_as_it_was(tmp_path, edit, sent, code):
    before = snapshot(tmp_path)
    assert interrupted(tmp_path, "replace", 1, getattr(signal, sent), edit).returncode == code
    assert before.items() <= snapshot(tmp_path).items()
    assert foxprint(*edit, cwd=tmp_path).code == 0
    assert snapshot(tmp_path)["deck/cards/a.yaml"] != before["deck/cards/a.yaml"]
