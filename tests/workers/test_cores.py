"""Builds on several cores: with workers that are copies, and with new ones as on Windows and macOS."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from foxprint.workers.crew import Crew

from support import PAINTING, foxprint, snapshot, write_deck

# A script without a main guard. With a second thread, as in the studio, it can't be copied.
SCRIPT = """\
import os, sys, threading, time
print("started", flush=True)
if sys.argv[1] == "spawn":
    threading.Thread(target=threading.Event().wait, daemon=True).start()
from foxprint.checking import check
from foxprint.cli import main
from foxprint.model import spilling
from foxprint.workers import crew
check._CARDS_PER_WORKER, spilling.IN_MEMORY = 50, 20_000

def deal(self, real=crew.Crew._deal):
    # So that even a slow worker gets most of the tasks.
    is_main = threading.current_thread() is threading.main_thread()
    while is_main and self.has_workers and self._dealt < 2 and not self._failure:
        time.sleep(0.01)
    dealt = real(self)
    if dealt and not is_main:
        os.write(1, b"dealt\\n")
        time.sleep(float(os.environ.get("PAUSE", 0)))
    return dealt

crew.Crew._deal = deal
main(sys.argv[2:])
"""
LAYOUT = """\
format: 1
elements:
  frame: {stroke: black}
  picture: {when: art, art: "{{ art }}", opacity: 0.8, box: {top: 5, height: 20}}
  name: {text: "{{ name }}", color: "{{ ink }}", size: 11, box: {top: 40, left: 6, right: 6, height: 20}}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}<rect width="5" height="5" {}/></svg>'
BLUR = '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'
WAYS = ["fork", "spawn"]
posix = pytest.mark.skipif(not Path("/proc").is_dir(), reason="needs process groups and /proc")


def large_deck(folder, count=170):
    def card(n):
        art = {3: "flat.svg", 5: "soft.svg", 7: "photo.jpg", 9: "small.png"}.get(n % 45)
        ink = "white" if n in (90, 130) else "black"  # reported only for the first
        name = {77: "Żółw **stark**", 120: "Ærø", 140: "Schiff\xadfahrts\xadgesellschafts\xadkapitänsmütze"}
        fields = f'name: "{name.get(n, f"Card {n}")}", ink: {ink}' + f", art: {art}" * bool(art)
        more = {120: ", count: 0", 121: ", count: 3"}.get(n, ", back: front.yaml" * (n > 150))
        return f"  - {{id: c{n}, fields: {{{fields}}}{more}}}\n"

    files = {
        "deck.yaml": "format: 1\ngame: custom\ntitle: Many\nsize: 45x68\nlayout: front.yaml\n",
        "front.yaml": LAYOUT,
        "flat.svg": SVG.format("", ""),
        "soft.svg": SVG.format(BLUR, 'filter="url(#f)"'),
        "cards/all.yaml": "cards:\n" + "".join(map(card, range(count))),
    }
    write_deck(folder, files)
    Image.new("RGB", (400, 400), "teal").save(folder / "photo.jpg")
    Image.new("RGB", (20, 20), "red").save(folder / "small.png")


def start(folder, way, jobs, *args, **env):
    (folder / "script.py").write_text(SCRIPT)
    (folder / "scratch").mkdir(exist_ok=True)
    return subprocess.Popen(
        [sys.executable, "script.py", way, *args],
        cwd=folder,
        env={**os.environ, "FOXPRINT_JOBS": str(jobs), "TMPDIR": str(folder / "scratch"), **env},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )


def outcome(folder, way, jobs, *args):
    with start(folder, way, jobs, *args) as process:
        out, err = process.communicate()
    assert out.count(b"started") == 1 and (b"dealt" in out) == (jobs > 1), err
    files = snapshot(folder / "build")
    for name in files:
        (folder / "build" / name).unlink()
    assert snapshot(folder / "scratch") == {}
    return process.returncode, out.replace(b"dealt\n", b""), err, files


@pytest.mark.parametrize(
    ("args", "count", "code"),
    [
        (["build", "deck", "--part", "cards", "--backs", "separate"], 170, 0),
        (["lint", "deck", "--strict"], 170, 1),
        (["build", "deck", "--for", "png"], 25, 0),
        (["build", "deck", "a", "b", "--part", "cards"], 8, 0),
        (["lint", "deck", "b", "broken", "--format", "json"], 8, 1),
        (["build", "deck", "broken", "a", "--part", "cards"], 8, 1),
    ],
)
def test_any_number_of_cores_gives_the_same_bytes_and_messages(tmp_path, args, count, code):
    large_deck(tmp_path / "deck", count)
    for name, text in {"a": PAINTING, "b": PAINTING.replace("den A", "den  A"), "broken": "cards: ["}.items():
        write_deck(tmp_path / name, {"cards/a.yaml": text})
    alone = outcome(tmp_path, "fork", 1, *args)
    assert alone[0] == code and bool(alone[3]) == (code == 0), alone[2]
    assert count < 100 or b"".join(alone[1:3]).count(b"low-contrast") >= 1
    assert outcome(tmp_path, "fork", 3, *args) == alone
    assert outcome(tmp_path, "spawn", 2, *args) == alone


def workers_of(process):
    assert process.stdout.readline() + process.stdout.readline() == b"started\ndealt\n"
    found = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    assert found
    return list(map(int, found))


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@posix
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("mishap", ["ctrl-c", "dead worker", "dead main"])
def test_a_mishap_leaves_no_worker_and_no_file(tmp_path, way, mishap):
    large_deck(tmp_path / "deck")
    with start(tmp_path, way, 2, "build", "deck", PAUSE="0.5") as process:
        workers = workers_of(process)
        if mishap == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
        else:
            os.kill(workers[0] if mishap == "dead worker" else process.pid, signal.SIGKILL)
        said = process.communicate()[1].decode().strip()
    if mishap == "ctrl-c":
        assert (process.returncode, said) == (130, "Interrupted.")
    elif mishap == "dead worker":
        assert process.returncode == 2 and "was stopped" in said and "Traceback" not in said
    deadline = time.monotonic() + 20 * (mishap == "dead main")
    while any(map(is_running, workers)):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    assert not (tmp_path / "build").exists() and snapshot(tmp_path / "scratch") == {}


@pytest.mark.quick
def test_the_work_is_done_where_no_worker_can_start(monkeypatch):
    monkeypatch.setenv("FOXPRINT_JOBS", "2")
    monkeypatch.setattr("foxprint.workers.starting.can_fork", lambda: False)
    monkeypatch.setattr(sys, "executable", str(Path(__file__).with_name("nothing")))
    with Crew(2) as crew:
        assert list(crew.map(lambda: abs, [-1, -2, 3])) == [1, 2, 3]


@pytest.mark.quick
def test_a_wrong_number_of_jobs_is_named(tmp_path):
    result = foxprint("lint", write_deck(tmp_path, {"cards/a.yaml": PAINTING}), env={"FOXPRINT_JOBS": "all"})
    assert result.code == 2 and "FOXPRINT_JOBS is `all`" in result.err
