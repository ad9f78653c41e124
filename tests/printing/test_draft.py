"""A draft prints around the faults, marks them, and is never taken for a finished print."""

import pytest

from pdf_reading import page_texts, rendered
from support import PAINTING, foxprint, snapshot, write_deck

DECK = "format: 1\ngame: custom\ntitle: Owls\nlayout: front.yaml\n"
FRONT = "format: 1\nelements:\n  name: {box: 5, text: '{{ name }}'}\n"
LONG = "word " * 400


def owls(tmp_path, *last, **files):
    cards = [f"{{id: owl-{n}, fields: {{name: Owl {n}}}}}" for n in range(3)] + list(last)
    own = {"deck.yaml": DECK, "front.yaml": FRONT, "cards/a.yaml": "cards:\n  - " + "\n  - ".join(cards)}
    return write_deck(tmp_path / "d", own | {f"{name}.yaml": text for name, text in files.items()})


def draft(tmp_path, *options):
    result = foxprint("build", "d", "--draft", *options, cwd=tmp_path)
    return result, page_texts(tmp_path / "build/d/cards-draft.pdf")


@pytest.mark.parametrize(
    ("card", "rule"),
    [
        (f"{{id: bad, fields: {{name: {LONG}}}}}", "text-overflow"),
        ("{id: bad, fields: {name: 梟}}", "missing-glyph"),
        ("{id: bad, fields: {other: x}}", "unknown-field"),
        ("{id: bad, count: many, fields: {name: x}}", ""),
        ("{id: bad, layout: gone.yaml, fields: {name: x}}", "missing-file"),
    ],
    ids=lambda value: value[:30],
)
@pytest.mark.quick
def test_the_faulty_card_alone_is_marked_and_still_reported(tmp_path, card, rule):
    owls(tmp_path, card)
    result, pages = draft(tmp_path)
    assert result.code == 1 and "d/cards/a.yaml:5" in result.err and f"error[{rule}" in result.err
    assert pages[0].count("FAULTY CARD") == 1 and rule in pages[0] and "bad (a.yaml:5)" in pages[0]
    assert all(f"Owl {n}" in pages[0] for n in range(3)) and all("DRAFT" in page for page in pages)
    image = rendered(tmp_path / "build/d/cards-draft.pdf", dpi=25.4)
    reds = [image.getpixel((13, y)) for y in (60, 149)]  # the first card, and the fourth below it
    assert [red > 150 > green for red, green, _ in reds] == [False, True]
    assert list(snapshot(tmp_path / "build")) == ["d/cards-draft.pdf"]


def test_a_fault_in_a_layout_marks_every_card_that_shows_it_and_no_other(tmp_path):
    fixed = f"format: 1\nelements:\n  a: {{box: 5, text: {LONG}}}\n"
    owls(tmp_path, *(f"{{id: {name}, layout: fixed.yaml}}" for name in "xy"), fixed=fixed)
    result, pages = draft(tmp_path)
    assert "marks 2 faulty cards: x, y" in result.err and pages[0].count("FAULTY CARD") == 2


def test_a_rank_that_overflows_marks_its_card_in_each_suit(tmp_path):
    deck = f"format: 1\ntitle: Long\nextends: forest\nranks:\n  - {{rank: 3, text: {LONG}}}\n"
    write_deck(tmp_path / "d", {"deck.yaml": deck})
    result, pages = draft(tmp_path)
    assert result.code == 1 and " ".join(pages).count("FAULTY CARD") == 4  # and the reference card


def test_a_lint_error_marks_a_phrase_card_in_its_language(tmp_path):
    write_deck(tmp_path / "d", {"cards/p.yaml": PAINTING + "  - id: pa-02\n    phrases: [Nur eine]\n"})
    result, pages = draft(tmp_path)
    assert result.code == 1 and pages[0].count("FEHLERHAFTE KARTE") == 1 and "ENTWURF" in pages[0]


def test_a_file_beyond_reading_is_said_to_be_missing(tmp_path):
    owls(tmp_path, **{"cards/b": "cards: [{"})
    result, pages = draft(tmp_path)
    assert result.code == 1 and "lacks any card that could not be read" in result.err and "Owl 2" in pages[0]


@pytest.mark.parametrize(("last", "code"), [(LONG, 1), ("Sound", 0)], ids=["faulty", "sound"])
def test_a_draft_leaves_the_finished_print_and_is_no_baseline(tmp_path, last, code):
    owls(tmp_path)
    assert foxprint("build", "d", cwd=tmp_path).code == 0
    before = snapshot(tmp_path / "build")
    owls(tmp_path, f"{{id: new, fields: {{name: {last}}}}}")
    result, pages = draft(tmp_path, "--backs", "separate", "--changed-since", "build/d/manifest.json")
    assert result.code == code and "Owl" not in pages[0] and "DRAFT" in pages[0]
    after = snapshot(tmp_path / "build")
    assert after.keys() - before.keys() == {"d/cards-draft.pdf", "d/backs-draft.pdf"}
    assert before.items() <= after.items()
    refused = foxprint("build", "d", "--changed-since", "build/d/cards-draft.pdf", cwd=tmp_path)
    assert refused.code == 2 and "A draft has none" in refused.err
    owls(tmp_path)
    assert "cards-draft.pdf is from an earlier build" in foxprint("build", "d", cwd=tmp_path).err


def test_a_sheet_without_room_for_its_note_still_says_draft(tmp_path):
    owls(tmp_path)
    assert all("DRAFT" in page for page in draft(tmp_path, "--size", "66x95")[1])


def test_a_build_that_fails_on_a_card_offers_the_draft(tmp_path):
    owls(tmp_path, f"{{id: bad, fields: {{name: {LONG}}}}}")
    result = foxprint("build", "d", cwd=tmp_path)
    assert result.code == 1 and "add --draft" in result.err and not (tmp_path / "build").exists()


@pytest.mark.parametrize("options", [("--for", "meinspiel"), ("--part", "rules")])
def test_only_cards_for_home_are_drafted(tmp_path, options):
    assert foxprint("build", "forest", "--draft", *options, cwd=tmp_path).code == 2
