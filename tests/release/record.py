"""Writes down what the foxprint on the path does. See README.md."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from PIL import Image

from release import observing
from release.observing import DECKS, FIXTURES
from support import foxprint

COMMANDS = ["", *"build lint explain preview new add find stats import export referee".split()]
COMMANDS += ["referee check", "referee simulate", "referee replay"]
ROUTES = """/ /page.css /page.js /cards.js /pictures.js /fox.svg /regular.ttf /bold.ttf /state /state?after=0
    /sides/KEY-150.png /sides/KEY-300.png""".split()
EXPORTS = {
    "phrases": "csv tsv xlsx json",
    "more-phrases": "csv xlsx",
    "new-custom": "csv xlsx",
    "tide": "csv xlsx json",
    "values": "csv xlsx json",
    "forest": "json",
}
PICTURES = {
    "phrases": [f"{prefix}-01 front" for prefix in ("ls", "ow", "pa", "sw", "tw", "zb")] + ["sw-01 back"],
    "forest": ["B8 front", "K3 front", "ref-1 front", "ref-2 front", "B8 back"],
    "tide": ["oyster front", "oyster back"],
}
_CARDS = "build decks/plain --part cards"
_PHRASES = (
    "--phrase 'Die _Flinte_ ins Korn werfen' --phrase 'Wie ein _Schlot_ rauchen' --phrase '_Lunte_ riechen'"
)
# A call is made once for each of the values after it.
CALLS = {
    "--version": "",
    "build decks/new-phrases": "",
    "build decks/tide --out elsewhere --thickness 0.4": "",
    "build decks/more-custom --part": "all cards components",
    "build decks/new-phrases --lang en --part": "rules glossary",
    "build decks/plain --for": "home drivethrucards gamecrafter makeplayingcards meinspiel png tts",
    "build decks/plain --for tts --sheets-url https://example.org/cards": "",
    f"{_CARDS} --size": "poker bridge skat tarot mini 63x88",
    f"{_CARDS} --paper": "a4 letter a3",
    f"{_CARDS} --backs": "long-edge short-edge separate fold none",
    f"{_CARDS} --marks": "outside corners lines none",
    f"{_CARDS} --backs separate --reverse-backs --bleed 3 --margin 6 --back-offset 1,-1 --ink-saver": "",
    "build decks/more-custom --part cards --with-base": "",
    "build decks/new-custom --only 'lucky-*'": "",
    "build decks/new-custom --proof": "",
    "lint inputs/faulty --format": "text json github sarif junit",
    "lint inputs/faulty": "--fix --diff",
    "lint decks/new-phrases --strict --spelling --size bridge --lang en": "",
    "lint decks/plain --for meinspiel": "",
    "lint decks/new-phrases decks/phrases --together --format json": "",
    "lint --skip-other-files inputs/bare.csv decks/plain/deck.yaml": "",
    "new mine --game": "phrasenfuchs forest custom",
    "new mine --extends": "phrasenfuchs forest decks/tide",
    f"add decks/phrases --category other-words --id ow-99 --theme Feuer {_PHRASES}": "",
    "add decks/plain --field name=Wren --count 2": "",
    "add decks/plain --field name=Wren --dry-run": "",
    "import inputs/bare.csv mine --category painting": "",
    "import inputs/bare.csv mine --category painting --dry-run": "",
    "export decks/plain": "out.csv out.tsv out.xlsx",
    "export decks/values values.json": "",
    "export decks/phrases --force exports/tide.json": "",
    "export decks/forest forest.json": "",
    "find Schmetterling decks/phrases --limit 1 --format": "text json",
    "find Oyster decks/tide --format": "json",
    "stats decks/phrases --format": "text json",
    "stats --format json": "decks/forest decks/tide",
    "referee check decks/forest --format": "text json",
    "referee check decks/new-phrases --format": "json",
    "referee simulate decks/forest --games 3 --seed 1 --against decks/new-forest --format": "text json",
    "referee simulate decks/phrases --games 3 --players 4 --solve-chance 0.7 --tie-chance 0.2"
    " --card-seconds 60 --report report.pdf --format": "json",
    "referee replay inputs/records.jsonl --format": "text json",
    "referee replay inputs/records.jsonl --deck decks/forest --format": "json",
}


def write(name, content):
    path = FIXTURES / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(json.dumps(content, ensure_ascii=False, indent=1).encode() + b"\n")


def record_deck(deck, work):
    folder, kept = observing.built(deck, work), FIXTURES / "built" / deck
    write(kept / "lines.json", observing.lines(folder))
    shutil.copy(folder / "manifest.json", kept)
    if deck == "values":
        shutil.copy(folder / "cards.pdf", kept)
    for side in PICTURES.get(deck, ()):
        path = FIXTURES / "pictures" / deck / f"{side.replace(' ', '.')}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        observing.picture(folder, side).quantize(256, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)
    for kind in EXPORTS.get(deck, "").split():
        path = FIXTURES / "exports" / f"{deck}.{kind}"
        path.parent.mkdir(exist_ok=True)
        assert foxprint("export", FIXTURES / "decks" / deck, path, "--force").code == 0


def record_interface(work):
    calls = [f"{call} {value}".strip() for call, values in CALLS.items() for value in values.split() or [""]]
    write(
        "interface.json",
        {
            "options": {name: observing.options(name) for name in COMMANDS},
            "rules": observing.rules(),
            "preview": observing.served(ROUTES),
            "calls": {
                call: observing.outcome(call, observing.copied(Path(mkdtemp(dir=work)))) for call in calls
            },
        },
    )


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        for name in DECKS:
            record_deck(name, Path(temporary))
        record_interface(temporary)
