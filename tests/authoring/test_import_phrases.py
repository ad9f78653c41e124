"""What an import does to a phrase deck, and what it says."""

import pytest

from foxprint import bundled

from sheet_support import IDIOMS, cards_of, write_csv, write_xlsx
from support import PAINTING, foxprint, snapshot, write_deck

OLD = ["Tomaten auf den Augen haben", "Eulen nach Athen tragen", "Auf dem Schlauch stehen"]
STOLEN = ["Die _Katze_ im Sack kaufen", "Den _Löffel_ abgeben", "Perlen vor die _Säue_ werfen"]


@pytest.fixture
def deck(tmp_path):
    return write_deck(tmp_path / "deck", {"cards/painting.yaml": PAINTING})


def run(deck, header, rows, *options):
    rows = [[row] if isinstance(row, str) else row for row in rows]
    write_csv(deck.parent / "list.csv", [header.split(), *rows])
    return foxprint("import", "list.csv", deck.name, *options, cwd=deck.parent)


def refusal(deck, header, rows, *options):
    before = snapshot(deck)
    result = run(deck, header, rows, *options)
    assert (result.code, snapshot(deck)) == (1, before), result.text
    return result.err


def test_a_list_of_idioms_and_meanings_is_led_to_a_deck(tmp_path):
    deck, rows = tmp_path / "klasse", [[text, "Sinn"] for text in IDIOMS]
    first = refusal(deck, "Redewendung Bedeutung", rows[:4])
    assert "rows 2–5: no category" in first and "--category painting" in first
    assert "row 5, column A: 1 phrase left over: a card holds 3, so 2 more would fill it" in first
    unmarked = refusal(deck, "Redewendung Bedeutung", rows, "--category", "stolen-word")
    assert unmarked.count("error[") == 1 and "rows 2–7, column A: stolen-word needs 1 underlined" in unmarked
    assert "add a column `english`" in refusal(
        deck, "Phrase Bedeutung", rows, "--category", "language-school"
    )
    result = run(deck, "Redewendung Bedeutung", rows, "--category", "Malen nach Phrasen")
    assert "2 cards added" in result.err and "Next: foxprint build klasse" in result.err
    assert cards_of(deck)["pa-02"]["phrases"][0] == {"text": IDIOMS[3], "meaning": "Sinn"}
    assert foxprint("build", deck, "--part", "cards", cwd=tmp_path).code == 0


def test_importing_again_adds_nothing(deck):
    assert run(deck, "text", IDIOMS, "--category", "painting").code == 0
    before = snapshot(deck)
    again = run(deck, "text", IDIOMS)
    assert (again.code, again.out, snapshot(deck)) == (0, "", before)
    assert list(cards_of(deck)) == ["pa-01", "pa-02", "pa-03"]


def test_a_dry_run_shows_the_same_and_writes_nothing(deck):
    before, rows = snapshot(deck), [[OLD[0], "Blind sein"], *OLD[1:], *IDIOMS[:3]]
    dry = run(deck, "text meaning", rows, "--category", "painting", "--dry-run")
    assert snapshot(deck) == before
    assert dry.out.splitlines()[:4] == [
        "~ pa-01 (painting)",
        "    1 meaning: Blind sein",
        "+ pa-02 (painting)",
        f"    1: {IDIOMS[0]}",
    ]
    assert run(deck, "text meaning", rows, "--category", "painting").out == dry.out


def test_fox_phrases_are_proposed_and_an_authors_are_kept(deck):
    result = run(
        deck,
        "text fox",
        [STOLEN[0], [STOLEN[1], "Den Fuchsbau abgeben"], STOLEN[2]],
        "--category",
        "stolen-word",
    )
    foxes = ["Den Fuchs im Sack kaufen", "Den Fuchsbau abgeben", "Perlen vor die Füchse werfen"]
    assert [phrase["fox"] for phrase in cards_of(deck)["sw-01"]["phrases"]] == foxes
    assert result.out.count("(proposed)") == 2
    assert "foxprint wrote them." in result.err
    result = run(deck, "text", ["Die Katze im _Sack_ kaufen", *STOLEN[1:]])
    assert result.code == 0 and "the 1 line marked (proposed): foxprint wrote it." in result.err
    assert [p["fox"] for p in cards_of(deck)["sw-01"]["phrases"]] == ["Die Katze im Fuchs kaufen", *foxes[1:]]


def test_a_lacking_column_stays_and_follows_its_phrase(deck):
    run(deck, "text meaning", zip(OLD, "ABC", strict=True))
    assert run(deck, "text", [OLD[2], OLD[0], "Eulen nach Athen bringen"]).code == 0
    assert [phrase["meaning"] for phrase in cards_of(deck)["pa-01"]["phrases"]] == ["C", "A", "B"]


@pytest.mark.parametrize(
    ("old", "new", "is_another"),
    [
        (IDIOMS[0], "Die Katze aus dem Sack lassen", True),
        (IDIOMS[0], "Die Katze nicht im Sack kaufen", True),
        ("Ein Blatt vor den Mund nehmen", "Kein Blatt vor den Mund nehmen", True),
        ("Die Kazte im Sak kaufen", IDIOMS[0], False),
        ("Den Loeffel ab geben", IDIOMS[1], False),
    ],
)
def test_only_a_mended_spelling_keeps_its_meaning_without_a_word(deck, old, new, is_another):
    run(deck, "card text meaning", [["pa-01", text, "Sinn"] for text in (old, *OLD[1:])])
    result = run(deck, "card text", [["pa-01", text] for text in (new, *OLD[1:])])
    assert (result.code, "it keeps the `meaning` of the one before" in result.err) == (0, is_another)


def test_an_empty_cell_takes_a_meaning_off(deck):
    run(deck, "text meaning", zip(OLD, "ABC", strict=True))
    result = run(deck, "text meaning", zip(OLD, ["A", "", "C"], strict=True))
    assert "2 meaning: B -> (removed)" in result.out
    assert cards_of(deck)["pa-01"]["phrases"][1] == {"text": OLD[1]}


def test_rows_put_in_above_shift_the_cards_and_lose_nothing(deck):
    run(deck, "text", [*OLD, *IDIOMS[:3]], "--category", "painting")
    longer = [IDIOMS[3], *OLD, IDIOMS[4], *IDIOMS[:3], IDIOMS[5]]
    assert run(deck, "text", longer, "--category", "painting").code == 0
    assert sorted(text for card in cards_of(deck).values() for text in card["phrases"]) == sorted(longer)


def test_without_an_id_one_replaced_phrase_updates_its_card(deck):
    result = run(deck, "text", [OLD[0], IDIOMS[0], OLD[2]], "--category", "painting")
    assert result.out.splitlines() == ["~ pa-01 (painting)", f"    2: {OLD[1]} -> {IDIOMS[0]}"]
    assert cards_of(deck)["pa-01"]["phrases"] == [OLD[0], IDIOMS[0], OLD[2]]


@pytest.mark.parametrize(
    ("rows", "category"), [([OLD[0], *IDIOMS[:2]], "painting"), ([*OLD[:2], IDIOMS[0]], "tongue-twister")]
)
def test_a_card_that_may_be_another_is_not_overwritten_and_the_way_out_is_named(deck, rows, category):
    message = refusal(deck, "text", rows, "--category", category)
    assert "row 2, column A: " in message and "deck/cards/painting.yaml:5" in message
    assert "to replace card pa-01, delete" in message and "foxprint export" in message


def test_a_repeated_phrase_names_the_card_that_has_it(deck):
    rows = ["_Tomaten_ auf den Augen haben", *STOLEN[:2]]
    assert "is on card pa-01 already" in refusal(deck, "text", rows, "--category", "stolen-word")


def test_cards_that_the_sheet_no_longer_has_are_named_and_stay(deck):
    assert "lacks" not in run(deck, "text", IDIOMS, "--category", "painting").err
    assert "lacks 1 card of the deck: pa-02. It stays" in run(deck, "text", [*OLD, *IDIOMS[3:]]).err
    assert len(cards_of(deck)) == 3


def test_an_id_replaces_the_card_and_says_so(deck):
    result = run(deck, "card text", [["pa-01", text] for text in IDIOMS[:3]])
    assert f"1: {OLD[0]} -> {IDIOMS[0]}" in result.out and "replace all three phrases" in result.err
    assert cards_of(deck)["pa-01"]["phrases"] == IDIOMS[:3]


def test_rows_of_a_sorted_sheet_find_their_card(deck):
    rows = [[card, text] for card, text in zip(["pa-07", "x"] * 3, IDIOMS, strict=True)]
    assert (
        run(
            deck,
            "card text",
            [*rows, ["", "Pi mal Daumen"], ["", "Da steppt der Bär"], ["", "Übung macht den Meister"]],
            "--category",
            "painting",
        ).code
        == 0
    )
    cards = cards_of(deck)
    assert (cards["pa-07"]["phrases"], list(cards)) == (IDIOMS[::2], ["pa-01", "pa-07", "x", "pa-08"])


@pytest.mark.parametrize(
    ("header", "rows", "expected"),
    [
        ("category text", [["paintng", IDIOMS[0]]], "row 2, column A: `paintng` is no category of the game"),
        (
            "category text",
            [["painting", "A"], ["", "B"], ["Zungenbrecher", "C"]],
            "rows 2, 3, column B: 2 phrases left over",
        ),
        (
            "card text",
            [["pa-01", text] for text in IDIOMS[:4]],
            "rows 2–5, column B: card pa-01 has 4 phrases",
        ),
        ("card text", [["pa-01", OLD[0]]], "card pa-01 has only 1 phrase: a card holds 3, so 2 more"),
        ("text meaning", [OLD[0], ["", "Sinn"], OLD[2]], "row 3, column A: the phrase is missing"),
        ("text english", [OLD[0], [OLD[1], "Owls"], OLD[2]], "row 3, column B: only language-school cards"),
        (
            "category theme text",
            [["other-words", "", text] for text in STOLEN],
            "row 2, column B: other-words needs `theme`",
        ),
        (
            "card theme text",
            [["x", theme, "A"] for theme in "AAB"],
            "row 4, column B: card x has another theme in row 2",
        ),
        ("category text", [["two-words", text] for text in STOLEN], "rows 2–4, column B: two-words needs 2"),
        (
            "category text fox",
            [["stolen-word", STOLEN[0], IDIOMS[0]], *(["", t] for t in STOLEN[1:])],
            "row 2, column C: ",
        ),
        ("card text", [["x" * 61, OLD[0] + " Q"], ["", "B"], ["", "C"]], "row 2, column A: "),
        ("text", [OLD[0], OLD[1], OLD[2] + " 🦊"], "row 4, column A: "),
    ],
)
def test_faults_are_named_by_row_and_column(deck, header, rows, expected):
    assert expected in refusal(deck, header, rows, "--category", "painting")


def test_overflow_is_found_and_sound_cards_are_not_written_either(deck):
    message = refusal(deck, "text", [*IDIOMS[:5], "Sehr lange Rede " * 60], "--category", "painting")
    assert "error[text-overflow]: row 7, column A: " in message


def test_a_repeated_phrase_names_both_rows(deck):
    message = refusal(deck, "text", [*IDIOMS[:5], IDIOMS[0]], "--category", "painting")
    assert "row 7, column A: " in message and "row 2, column A" in message


def test_a_fault_names_its_sheet_where_there_are_several(deck):
    rows = [["text"], *([text] for text in IDIOMS[:3])]
    file = write_xlsx(deck.parent / "list.xlsx", painting=rows, Zungenbrecher=[["text"], [IDIOMS[3]]])
    assert "sheet `Zungenbrecher`, row 2, column A: " in foxprint("import", file, deck).err


def test_an_error_elsewhere_is_told_but_stops_nothing(deck):
    (deck / "deck.yaml").write_text("format: 1\ngame: phrasenfuchs\ntitle: T\ncards_per_category: 5\n")
    result = run(deck, "text", IDIOMS, "--category", "painting")
    assert result.code == 0 and "elsewhere" in result.err and "Next: foxprint lint deck" in result.err


def test_a_broken_deck_is_left_alone(deck):
    (deck / "cards/more.yaml").write_text("cards: [")
    assert "more.yaml" in refusal(deck, "text", IDIOMS, "--category", "painting")


def test_a_file_that_cannot_be_written_leaves_the_others_unchanged(deck):
    (deck / "cards").rename(deck / "aside")
    (deck / "cards").write_text("a file in the folder's place")
    before = snapshot(deck)
    result = run(deck, "text", IDIOMS, "--category", "painting")
    assert (result.code, snapshot(deck)) == (2, before) and "Nothing was changed" in result.err


def test_wrong_calls(deck, monkeypatch):
    file = write_csv(deck.parent / "list.csv", [["text"], *([text] for text in IDIOMS)])
    (deck.parent / "photos").mkdir()
    (deck.parent / "photos/a.jpg").touch()
    monkeypatch.setattr(bundled, "INSTALLED", True)
    calls = {
        "did you mean `painting`": (file, deck, "--category", "paintng"),
        "spreadsheet comes first": (deck, file),
        "can't open": ("nothing.csv", deck),
        "every suit in every rank": (file, "forest"),
        "--extends phrasenfuchs": (file, "phrasenfuchs", "--dry-run"),
        "is not a deck": (file, "photos"),
    }
    for expected, arguments in calls.items():
        result = foxprint("import", *arguments, cwd=deck.parent)
        assert result.code == 2 and expected in result.err
