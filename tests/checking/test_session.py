"""A session's result equals that of a fresh check, whatever was changed in between."""

import os
import random
import re
import shutil

import pytest
from PIL import Image

from foxprint import bundled
from foxprint.checking import session as sessions
from foxprint.checking.check import Choices, check
from foxprint.checking.session import Session
from foxprint.lint.runner import in_file_order, run_extra_rules
from foxprint.model.problem import ContentError
from foxprint.typeset.fingerprints import Fingerprints

from support import PHRASE_DECK, write_deck

ROUNDS = int(os.environ.get("FOXPRINT_ROUNDS", "25"))
BITS = [*"_\"' #[:-ä\xad", "  ", "&a ", "*a", " Fuchs", " sehr" * 40, "\n", "\n\n# note\n", "Ж漢", "|", "1"]
FONTS = sorted(bundled.TEMPLATES.rglob("*.[ot]tf"))
LAYOUT = """\
format: 1
elements:
  ground: {fill: "#ffffff"}
  logo: {art: logo.png, box: {top: 2, height: 10}}
  picture: {when: art, art: "{{ art }}", box: {top: 15, height: 20}}
  name: {text: "{{ name }}", font: own, color: "{{ ink }}", size: 11, box: {top: 40, height: 12}}
  cost: {when: cost, text: "Costs {{ cost }} of {{ name }}", size: 9, box: {top: 60, height: 8}}
fonts: {own: own.ttf}
"""
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="{}" height="5"/>{}</svg>'


def first_cards(name, start, stop):
    head, *cards = re.split(
        "(?m)^(?=  - id:)", (bundled.DECKS / "phrasenfuchs/cards" / name).read_text("utf-8")
    )
    return head + "".join(cards[start:stop])


def phrase_deck(folder):
    names = ("stolen-word.yaml", "two-words.yaml", "other-words.yaml")
    write_deck(folder / "base", {f"cards/{name}": first_cards(name, 5, 8) for name in names[:2]})
    files = {f"cards/{name}": first_cards(name, 0, 6) for name in names}
    return write_deck(folder / "deck", {"deck.yaml": f"{PHRASE_DECK}extends: ../base\n", **files})


def custom_deck(folder):
    cards = "".join(
        f"  - id: c{n}\n    fields:\n      name: Card {n}\n      ink: black\n      cost: {n}\n"
        + f"      art: {('mark.svg', 'photo.png')[n % 2]}\n" * (n % 3 == 1)
        for n in range(9)
    )
    files = {
        "deck.yaml": "format: 1\ngame: custom\ntitle: Coins\nlayout: front.yaml\nschema: fields.yaml\n",
        "fields.yaml": "properties:\n  name: {type: string}\n  cost: {type: integer, maximum: 50}\n",
        "front.yaml": LAYOUT,
        "cards/coins.yaml": f"cards:\n{cards}",
        "mark.svg": SQUARE.format(3, ""),
        "own.ttf": FONTS[0].read_bytes(),
    }
    deck = write_deck(folder / "deck", files)
    for name in ("logo.png", "photo.png"):
        Image.new("RGB", (400, 400), "red").save(deck / name)
    return deck


def edited(text, rng):
    lines = text.split("\n")
    starts = [index for index, line in enumerate(lines) if line.startswith("  - ")] + [len(lines) - 1]
    at, other = rng.randrange(len(lines)), rng.randrange(len(lines))
    kind = rng.choice(["letter"] * 5 + ["bit"] * 3 + ["card", "card", "line", "copy", "colour"])
    if kind == "letter" and (words := list(re.finditer(r"\w+(?![\w-]*:)\b", text))):
        end = rng.choice(words).end()
        return text[:end] + rng.choice("ens12") + text[end:]
    if kind == "colour" and "ink:" in text:
        return re.sub(r"ink: \w+", lambda _: f"ink: {rng.choice(['black', 'black', 'white'])}", text)
    if kind == "card" and len(starts) > 1:
        index = rng.randrange(len(starts) - 1)
        card = lines[starts[index] : starts[index + 1]]
        if rng.random() < 0.6:
            del lines[starts[index] : starts[index + 1]]
        if rng.random() < 0.7:
            lines[starts[0] : starts[0]] = card
    elif kind == "line":
        del lines[at]
    elif kind == "copy":
        lines[at] = lines[other]
    else:
        column = rng.choice([len(lines[at]), rng.randint(0, len(lines[at]))])
        lines[at] = lines[at][:column] + rng.choice(BITS) + lines[at][column:]
    return "\n".join(lines)


def change_an_asset(deck, rng):
    name = rng.choice(["mark.svg", "own.ttf", "logo.png", "photo.png"])
    if rng.random() < 0.15:
        (deck / name).unlink(missing_ok=True)
    elif name == "mark.svg":
        text = rng.choice(["", "", '<text font-family="Nowhere">a</text>'])
        (deck / name).write_text(SQUARE.format(rng.randint(1, 9), text))
    elif name == "own.ttf":
        shutil.copy(rng.choice(FONTS), deck / name)
    else:
        Image.new("RGB", (rng.choice([20, 400]),) * 2, rng.choice(["red", "blue"])).save(deck / name)


def fresh(deck, choices, unsaved):
    checked = check(deck, choices, unsaved)
    found = run_extra_rules(checked.deck, checked.game, checked.problems, phrasebook=True)
    return checked._replace(problems=in_file_order([*checked.problems, *found]))


def outcome(checking):
    try:
        checked = checking()
    except ContentError as error:
        return {"problems": in_file_order(error.problems)}
    drawn, decks = Fingerprints(), checked.deck.lineage
    return {
        "problems": checked.problems,
        "files": [(f.document.node, repr(f.document.data), f.damaged) for d in decks for f in d.card_files],
        "cards": [(card.source.node, card._replace(source=None)) for each in decks for card in each.cards],
        "faces": [(c.card.location, c.hash, drawn(c.front), drawn(c.back)) for c in checked.cards],
    }


@pytest.mark.parametrize("make", [phrase_deck, custom_deck])
@pytest.mark.parametrize("seed", range(2))
def test_after_any_edits_the_kept_result_equals_a_fresh_one(tmp_path, monkeypatch, make, seed):
    monkeypatch.setattr(sessions, "_PART", 2)
    rng, deck = random.Random(seed), make(tmp_path)
    assert [each for each in check(deck).problems if each.severity == "error"] == []
    session, first = (
        Session(deck),
        {path: path.read_text("utf-8") for path in sorted(tmp_path.rglob("*.yaml"))},
    )
    piles = [path for path in first if path.parent.name == "cards"]
    for step in range(ROUNDS):
        path, unsaved = rng.choice(piles if rng.random() < 0.88 else list(first)), {}
        text = edited(path.read_text("utf-8") if rng.random() < 0.7 else first[path], rng)
        if make is custom_deck and rng.random() < 0.15:
            change_an_asset(deck, rng)
        elif rng.random() < 0.4 or path not in piles:
            unsaved[path] = text
        else:
            path.write_text(text, "utf-8")
        choices = Choices(with_base=bool(seed), ink_saver=rng.random() < 0.05)
        kept = outcome(lambda: session.check(choices, unsaved, phrasebook=True))  # noqa: B023
        assert kept == outcome(lambda: fresh(deck, choices, unsaved)), step  # noqa: B023


@pytest.mark.quick
def test_only_the_changed_card_is_read_and_typeset_again(tmp_path):
    deck = custom_deck(tmp_path)
    session, path = Session(deck), deck / "cards/coins.yaml"
    before = session.check().cards
    after = session.check(unsaved={path: path.read_text().replace("Card 4", "Card four")}).cards
    assert [new.card.id for old, new in zip(before, after, strict=True) if new is not old] == ["c4"]
    path.write_text(f"# one line more\n{path.read_text()}")
    moved = session.check().cards
    assert [new.card.id for old, new in zip(before, moved, strict=True) if new.front is not old.front] == [
        "c4"
    ]
    assert moved[0].card.location.line == 3


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("deck/front.yaml", "size: 11", "size: 12"),
        ("deck/mark.svg", 'width="3"', 'width="4"'),
        ("base/deck.yaml", "Probe", "Prüfe"),
    ],
)
def test_a_saved_layout_picture_or_base_shows(tmp_path, name, old, new):
    deck, path = (phrase_deck if "base" in name else custom_deck)(tmp_path), tmp_path / name
    session = Session(deck)
    before = outcome(session.check)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert before["faces"] != outcome(session.check)["faces"] == outcome(lambda: check(deck))["faces"]


def test_an_unsaved_layout_and_a_hidden_picture_show(tmp_path):
    deck = custom_deck(tmp_path)
    (deck / ".logo.svg").write_text(SQUARE.format(1, ""))
    session, unsaved = Session(deck), {deck / "front.yaml": LAYOUT.replace("logo.png", ".logo.svg")}
    seen = [outcome(session.check)["faces"], outcome(lambda: session.check(unsaved=unsaved))["faces"]]
    (deck / ".logo.svg").write_text(SQUARE.format(2, ""))
    assert seen[0] != seen[1] != outcome(lambda: session.check(unsaved=unsaved))["faces"]


def test_a_fault_of_the_layout_outlasts_the_card_that_first_showed_it(tmp_path):
    deck = custom_deck(tmp_path)
    Image.new("RGB", (20, 20)).save(deck / "logo.png")
    session, path = Session(deck), deck / "cards/coins.yaml"
    before = session.check().problems
    after = session.check(unsaved={path: path.read_text().replace("Card 0", "Card zero")}).problems
    assert "low-resolution" in [problem.rule for problem in before] and after == before
