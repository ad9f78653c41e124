"""What the studio needs of edits beyond the commands."""

import threading

import pytest
import yaml

from foxprint.authoring.edits.kinds import (
    AddCard,
    Conflict,
    MoveValue,
    RemoveCard,
    RemoveValue,
    SetValue,
    WriteFile,
)
from foxprint.authoring.edits.opening import open_deck
from foxprint.authoring.edits.proposals import change, propose
from foxprint.model.problem import CallError, ContentError
from foxprint.source.history.journal import Stale, take_back

from sheet_support import cards_of
from support import PAINTING, PHRASE_DECK, snapshot, write_deck

MEANING = ("phrases", 0, "meaning")


@pytest.fixture
def deck(tmp_path):
    return write_deck(tmp_path / "d", {"cards/a.yaml": PAINTING.replace("haben", "haben # red")})


def test_a_proposal_shows_its_problems_and_writes_nothing(deck):
    before = snapshot(deck)
    proposal = propose(
        open_deck(deck), [SetValue("pa-01", ("phrases", 0, "text"), "Eulen nach Athen tragen")]
    )
    assert [each.rule for each in proposal.check().problems] == ["duplicate-phrase"]
    assert snapshot(deck) == before
    (deck / "cards/b.yaml").write_text("category: painting\ncards: []\n")
    with pytest.raises(Stale):
        proposal.save("edit")


@pytest.mark.parametrize(
    "edit",
    [
        SetValue("pa-01", MEANING, "Mine", expected=None),
        RemoveValue("pa-01", MEANING, expected="Older"),
        SetValue("pa-01", ("phrases", 7, "text"), "Mine"),
        SetValue("pa-02", MEANING, "Mine"),
        RemoveCard("pa-01", expected={"id": "pa-01"}),
        AddCard({"id": "pa-01"}, "painting"),
        WriteFile("deck.yaml", b"", expected=None),
    ],
)
def test_a_conflict_names_its_edit_and_nothing_is_written(deck, edit):
    change(deck, [SetValue("pa-01", MEANING, "Theirs", expected="")], "edit")
    before = snapshot(deck)
    with pytest.raises(Conflict) as caught:
        change(deck, [SetValue(None, ("title",), "New"), edit], "edit")
    assert (caught.value.edit, snapshot(deck)) == (edit, before)


def test_a_phrase_takes_its_comment_along(deck):
    change(deck, [SetValue("pa-01", MEANING, " Blind "), MoveValue("pa-01", ("phrases", 0), 2)], "edit")
    ending = "stehen\n      - text: Tomaten auf den Augen haben # red\n        meaning: Blind\n"
    assert (deck / "cards/a.yaml").read_text().endswith(ending)


@pytest.mark.parametrize(
    "text", [PHRASE_DECK, "# mine\n---\n" + PHRASE_DECK, "{format: 1, game: phrasenfuchs, title: Probe}"]
)
def test_settings_and_a_picture_are_one_step(deck, text):
    (deck / "deck.yaml").write_text(text)
    edits = [SetValue(None, ("lint", "rules", "similar-phrase"), "off"), RemoveValue(None, ("format",))]
    change(deck, [*edits, WriteFile("art/a.png", b"\x89\r\n\0", expected=None)], "edit")
    wanted = {"game": "phrasenfuchs", "title": "Probe", "lint": {"rules": {"similar-phrase": "off"}}}
    assert yaml.safe_load((deck / "deck.yaml").read_text()) == wanted
    take_back(deck, "undo")
    assert ((deck / "deck.yaml").read_text(), (deck / "art/a.png").exists()) == (text, False)
    take_back(deck, "redo")
    assert (deck / "art/a.png").read_bytes() == b"\x89\r\n\0"


@pytest.mark.parametrize(
    "name", ["../a.png", "art/../../a.png", ".git/config", ".foxprint/pending", "C:/a.png", ""]
)
def test_a_file_is_written_only_inside_the_deck(deck, name):
    with pytest.raises(CallError, match="hidden or outside"):
        change(deck, [WriteFile(name, b"x")], "edit")


@pytest.mark.parametrize("text", ["a\x00b", "a\x7fb", "\ud800", "a" * 2001])
def test_a_text_that_could_not_be_read_again_is_refused(deck, text):
    before = snapshot(deck)
    with pytest.raises(ContentError):
        change(deck, [SetValue("pa-01", MEANING, text)], "edit")
    assert snapshot(deck) == before


def test_a_run_of_typing_is_undone_as_one(deck):
    for text, run in (("A", "one"), ("B", "two"), ("Bl", "two"), ("Blind", "two")):
        change(deck, [SetValue("pa-01", MEANING, text)], "edit", run)
    take_back(deck, "undo")
    assert cards_of(deck)["pa-01"]["phrases"][0]["meaning"] == "A"


def test_threads_take_turns(deck):
    edits = [[AddCard({"id": f"n{number}"}, "painting")] for number in range(8)]
    threads = [threading.Thread(target=change, args=(deck, each, "add")) for each in edits]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert len(cards_of(deck)) == 9


SHARED = """\
cards:
  - id: a
    fields: &all {cost: 1, kind: bird}
  - id: b
    fields:
      <<: *all
      name: B # mine
"""


@pytest.mark.parametrize(
    ("edit", "fields"),
    [
        (SetValue("b", ("fields", "cost"), 2), {"cost": 2, "kind": "bird", "name": "B"}),
        (RemoveValue("b", ("fields", "cost")), {"kind": "bird", "name": "B"}),
    ],
)
def test_a_merged_value_changes_on_its_card_alone(tmp_path, edit, fields):
    deck = write_deck(tmp_path, {"deck.yaml": "format: 1\ngame: custom\ntitle: A\n", "cards/a.yaml": SHARED})
    change(deck, [edit], "edit")
    assert [card["fields"] for card in cards_of(deck).values()] == [{"cost": 1, "kind": "bird"}, fields]
    assert "# mine" in (deck / "cards/a.yaml").read_text()
