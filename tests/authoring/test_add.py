import subprocess

import pytest

from sheet_support import IDIOMS, cards_of
from support import PAINTING, command, foxprint, snapshot, write_deck

PHRASES = [part for text in IDIOMS[:3] for part in ("--phrase", text)]


@pytest.fixture
def deck(tmp_path):
    return write_deck(tmp_path / "deck", {"cards/painting.yaml": f"# mine\n{PAINTING}  # the end\n"})


def answered(deck, *answers):
    return foxprint("add", deck, input="".join(f"{answer}\n" for answer in answers))


@pytest.mark.quick
def test_by_options_it_appends(deck):
    before = (deck / "cards/painting.yaml").read_bytes()
    result = foxprint(
        "add",
        deck,
        "--category",
        "painting",
        *PHRASES,
        *("--meaning", "A", "--meaning", "", "--meaning", "C"),
    )
    assert result.code == 0 and result.out.startswith("+ pa-02 (painting)")
    assert (deck / "cards/painting.yaml").read_bytes().startswith(before)
    expected = [{"text": IDIOMS[0], "meaning": "A"}, IDIOMS[1], {"text": IDIOMS[2], "meaning": "C"}]
    assert cards_of(deck)["pa-02"]["phrases"] == expected


def test_by_questions_with_picked_words_and_proposals(deck):
    result = answered(
        deck,
        *("7", "1"),
        *(IDIOMS[0], "9", "2", "", "Ungeprüft"),
        *(IDIOMS[1], "löffel", "Den Fuchsbau abgeben", ""),
        *("Perlen vor die _Säue_ werfen", "", ""),
        "",
    )
    assert result.code == 0 and "1 Die  2 Katze  3 im" in result.err and "Id [sw-01]" in result.err
    assert cards_of(deck)["sw-01"]["phrases"] == [
        {"text": "Die _Katze_ im Sack kaufen", "fox": "Den Fuchs im Sack kaufen", "meaning": "Ungeprüft"},
        {"text": "Den _Löffel_ abgeben", "fox": "Den Fuchsbau abgeben"},
        {"text": "Perlen vor die _Säue_ werfen", "fox": "Perlen vor die Füchse werfen"},
    ]


def test_a_taken_phrase_is_told_at_once(deck):
    tried = ("eulen nach Athen tragen!", "Er trug Eulen nach Athen", "n", IDIOMS[0], "", IDIOMS[0])
    result = answered(deck, "painting", *tried, IDIOMS[1], "", IDIOMS[2], "", "mine")
    assert "Taken: it is on card pa-01" in result.err and "Much like the phrase on card pa-01" in result.err
    assert "This card has that phrase already" in result.err
    assert cards_of(deck)["mine"]["phrases"] == IDIOMS[:3]


def test_the_bases_phrase_may_be_used_and_ids_go_on_from_the_bases(deck):
    more = write_deck(deck.parent / "more", {"deck.yaml": "format: 1\nextends: ../deck\ntitle: More\n"})
    result = answered(more, "5", "Eulen nach Athen tragen", "y", "", IDIOMS[0], "", IDIOMS[1], "", "")
    assert result.code == 0 and "card pa-01 of deck" in result.err and list(cards_of(more)) == ["pa-02"]


def test_a_refused_answer_is_asked_again_and_the_others_are_kept(deck):
    result = answered(deck, "5", IDIOMS[0], "", "Ein 🦊", "", IDIOMS[2], "", "pa-01", "pa-09", IDIOMS[1])
    assert "id: the deck has a card `pa-01` already" in result.err and "phrase 2, text: " in result.err
    assert cards_of(deck)["pa-09"]["phrases"] == IDIOMS[:3]


@pytest.mark.parametrize(
    ("arguments", "code", "expected"),
    [
        ([], 2, "the input ended"),
        (PHRASES, 2, "--category"),
        (["--category", "painting", *PHRASES[:4]], 2, "give --phrase three times"),
        (["--category", "other-words", *PHRASES], 2, "need --theme"),
        (["--field", "a=b"], 2, "custom decks"),
        (["--category", "two-words", *PHRASES], 1, "phrase 3, text: two-words needs 2"),
        (["--category", "painting", "--id", "pa-01", *PHRASES], 1, "has a card `pa-01` already"),
        (
            ["--category", "painting", *PHRASES[:4], "--phrase", "Eulen nach Athen tragen"],
            1,
            "phrase 3, text: ",
        ),
        (["--category", "painting", *PHRASES[:4], "--phrase", " "], 1, "phrase 3, text: there is no text"),
        (["--category", "painting", *PHRASES, "--dry-run"], 0, "nothing was written"),
    ],
)
@pytest.mark.quick
def test_calls_that_change_nothing(deck, arguments, code, expected):
    before = snapshot(deck)
    result = foxprint("add", deck, *arguments, input="")
    assert (result.code, snapshot(deck)) == (code, before) and expected in result.err, result.text


@pytest.mark.quick
def test_a_custom_card_by_options_and_by_questions(tmp_path):
    deck = write_deck(tmp_path / "deck", {"deck.yaml": "format: 1\ngame: custom\ntitle: T\n"})
    assert foxprint("add", deck, "--field", "name=Barn Owl", "--field", "text=a=b", "--count", "2").code == 0
    assert answered(deck, "Fox", "", "", "").code == 0
    assert cards_of(deck) == {
        "barn-owl": {"id": "barn-owl", "count": 2, "fields": {"name": "Barn Owl", "text": "a=b"}},
        "fox": {"id": "fox", "fields": {"name": "Fox"}},
    }


def test_a_file_saved_during_the_questions_keeps_that_edit(deck):
    file = deck / "cards/painting.yaml"
    with subprocess.Popen(command("add", deck), stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stderr.readline()  # the deck is loaded, and the first question is asked
        edited = "# two\n# more lines\n" + file.read_text(encoding="utf-8").replace("Athen", "Rom")
        file.write_text(edited, encoding="utf-8")
        process.communicate(b"5\nPi mal Daumen\n\nNur Bahnhof verstehen\n\nSeinen Senf dazugeben\n\n\n")
    assert file.read_text(encoding="utf-8").startswith(edited) and list(cards_of(deck)) == ["pa-01", "pa-02"]
