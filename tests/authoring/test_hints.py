"""A call that misses its aim says how to reach it."""

import pytest

from sheet_support import IDIOMS, cards_of, write_csv
from support import PAINTING, PHRASE_DECK, foxprint, write_deck

PHRASES = [part for text in IDIOMS[:3] for part in ("--phrase", text)]


@pytest.fixture
def deck(tmp_path):
    return write_deck(tmp_path / "deck", {"cards/painting.yaml": PAINTING})


def test_a_new_deck_says_where_its_title_and_language_stand(tmp_path):
    write_csv(tmp_path / "list.csv", [["Idiom", "Meaning"], *([text, "Sense"] for text in IDIOMS)])
    message = foxprint("import", "list.csv", "new", "--category", "painting", cwd=tmp_path).err
    assert all(part in message for part in ("`title:`", "new/deck.yaml", "`language: en`", "glossary"))
    assert "--game custom" not in message


@pytest.mark.parametrize("last", ["Text", "Effect"])
def test_a_designers_sheet_is_led_to_a_custom_deck(tmp_path, last):
    write_csv(tmp_path / "list.csv", [["Name", "Cost", "Copies", last], ["Rat", "1", "6", "Bite."]])
    result = foxprint("import", "list.csv", "rats", cwd=tmp_path)
    assert result.code == 1 and "foxprint new rats --game custom" in result.err


@pytest.mark.parametrize("heading", ["Quantity", "Number of copies", "Anzahl", "Amount"])
def test_other_headings_are_the_count_or_suggest_it(tmp_path, heading):
    deck = write_deck(tmp_path / "deck", {"deck.yaml": "format: 1\ngame: custom\ntitle: T\n"})
    result = foxprint("import", write_csv(tmp_path / "list.csv", [["Name", heading], ["Rat", "6"]]), deck)
    suggested = f'--column "count={heading}"' in result.err
    assert (cards_of(deck)["rat"].get("count"), suggested) == (
        (None, True) if heading == "Amount" else (6, False)
    )


def test_building_a_sheet_points_to_import(tmp_path):
    (tmp_path / "list.xlsx").touch()
    result = foxprint("build", "list.xlsx", cwd=tmp_path)
    assert result.code == 2 and "foxprint import list.xlsx DIR" in result.err


def test_find_hints_at_quotes_and_at_naming_a_deck(deck):
    result = foxprint("find", "Katze", "im", "Sack", "deck", cwd=deck.parent)
    assert result.code == 2 and 'foxprint find "Katze im Sack" deck' in result.err
    assert 'foxprint find "Xylofon" DECK' in foxprint("find", "Xylofon", cwd=deck.parent).err
    assert "DECK" not in foxprint("find", "Xylofon", cwd=deck).err


@pytest.mark.parametrize(("name", "card"), [("Malen", "pa-02"), ("zunge", "zb-01"), ("twister", "zb-01")])
def test_a_start_or_a_word_of_a_title_names_the_category(deck, name, card):
    assert foxprint("add", deck, "--category", name, *PHRASES, "--dry-run").out.startswith(f"+ {card}")
    answers = ["words", name, *(part for text in IDIOMS[:3] for part in (text, "")), ""]
    assert foxprint("add", deck, input="\n".join([*answers, ""])).out.startswith(f"+ {card}")


def test_a_word_of_several_titles_is_refused(deck):
    result = foxprint("add", deck, "--category", "words", *PHRASES)
    assert result.code == 2 and "say two-words or other-words" in result.err


def test_a_card_past_cards_per_category_names_the_ways_out(deck):
    (deck / "deck.yaml").write_text(PHRASE_DECK + "cards_per_category: 2\n")
    filled = foxprint("add", "deck", "--category", "painting", *PHRASES, cwd=deck.parent).err
    assert "1 error elsewhere, which stops a build" in filled and "--extends" not in filled
    more = [part for text in IDIOMS[3:] for part in ("--phrase", text)]
    passed = foxprint("add", "deck", "--category", "painting", *more, cwd=deck.parent).err
    assert "Raise or remove it in deck/deck.yaml" in passed and "new DIR --extends deck" in passed
