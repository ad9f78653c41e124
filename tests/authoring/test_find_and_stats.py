import pikepdf
import pytest

from support import PAINTING, PHRASE_DECK, foxprint, foxprint_process, write_deck


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    folder = tmp_path_factory.mktemp("find") / "deck"
    assert foxprint("new", folder).code == 0
    return folder


def found(text, *decks, **options):
    result = foxprint("find", text, *decks, "--format", "json", **options)
    assert result.code == 0
    return [(match["match"], match["text"]) for match in result.json()]


@pytest.mark.parametrize(
    ("query", "kind", "phrase"),
    [
        ("die _katze_ im sack kaufen!", "same", "Die Katze im Sack kaufen"),
        ("Er kaufte Katzen im Sack", "variant", "Die Katze im Sack kaufen"),
        ("im Sack die Kazte kaufn", "variant", "Die Katze im Sack kaufen"),
        ("sie warf ihre Perle vor eine Sau", "variant", "Perlen vor die Säue werfen"),
        ("er gab den Loeffel ab", "variant", "Den Löffel abgeben"),
        ("hat in den sauren Apfel gebissen", "variant", "In den sauren Apfel beißen"),
        ("ubung macht meister", "variant", "Übung macht den Meister"),
        ("Elefant", "contains", "Aus einer Mücke einen Elefanten machen"),
        ("Die Katze aus dem Sack lassen", "similar", "Die Katze im Sack kaufen"),
        ("cookie", "contains", "Someone on the cookie go"),
        ("SW-01", "same", "sw-01"),
    ],
)
def test_the_best_match(deck, query, kind, phrase):
    assert found(query, deck)[0] == (kind, phrase)


@pytest.mark.parametrize("query", ["Eulen nach Athen tragen", "Den Kopf in den Sand stecken", "?!"])
def test_shared_small_words_are_no_match(deck, query):
    assert found(query, deck) == []


def test_text_gives_the_card_its_line_and_a_verdict(deck):
    result = foxprint("find", "Pi mal Daumen", cwd=deck)
    assert result.out == "same      deck zb-01  Pi mal Daumen  (cards/tongue-twister.yaml:10)\n"
    assert result.err == "Taken: card zb-01 of deck.\n"


def test_a_base_is_searched_once(deck, tmp_path):
    assert foxprint("new", tmp_path / "more", "--extends", deck).code == 0
    assert found("Pi mal Daumen", tmp_path / "more") == [("same", "Pi mal Daumen")]
    assert found("Pi mal Daumen", tmp_path / "more", deck) == [("same", "Pi mal Daumen")]


def test_german_and_english_need_no_dictionary(tmp_path):
    """Loading one took most of the time. Nor is `im` the English deck's `I’m`."""
    result = foxprint_process("find", "Katzen im Sack", cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "Die Katze aus dem Sack lassen" in result.out and "phrasefox" not in result.out
    assert "rapidfuzz" in result.err and "simplemma" not in result.err


def test_with_no_deck_around_the_bundled_ones_are_taken(tmp_path):
    assert found("Holzfäller", cwd=tmp_path).count(("same", "Holzfäller")) == 3
    stats = foxprint("stats", "--format", "json", cwd=tmp_path).json()
    cards = {each["deck"]: each["cards"] for each in stats}
    assert cards == {"forest": 35, "phrasefox": 300, "phrasenfuchs": 300}


def test_unreadable_cards_do_not_pass_for_free(tmp_path):
    deck = write_deck(tmp_path, {"cards/a.yaml": PAINTING, "cards/b.yaml": "cards: ["})
    result = foxprint("find", "Eulen", deck)
    assert result.code == 1 and "pa-01" in result.out and "can't be read" in result.err


def test_stats_of_a_phrase_deck(deck):
    (stats,) = foxprint("stats", deck, "--format", "json").json()
    assert (stats["cards"], stats["phrases"], set(stats["categories"].values())) == (6, 18, {1})
    assert stats["themes"] == {"Nichts begreifen": 1}
    text = foxprint("stats", deck).out
    assert "Missing meanings: 3\n  zb-01: Übung macht den Meister\n" in text
    assert "A4     1 sheet of 9 cards; room for 3 more" in text


def test_stats_names_the_cards_that_a_deck_still_lacks(tmp_path):
    settings = "format: 1\ngame: phrasenfuchs\ntitle: T\ncards_per_category: 2\n"
    deck = write_deck(tmp_path, {"deck.yaml": settings, "cards/a.yaml": PAINTING})
    lacking = foxprint("stats", deck, "--format", "json").json()[0]["missing_cards"]
    assert (lacking["painting"], lacking["two-words"]) == (1, 2)


@pytest.mark.parametrize(("size", "paper"), [("poker", "a4"), ("skat", "letter"), ("tarot", "a3")])
def test_the_sheets_are_those_that_build_prints(tmp_path, size, paper):
    settings = f"format: 1\ngame: custom\ntitle: T\nsize: {size}\n"
    cards = "cards:\n  - {id: a, count: 18, fields: {name: A}}\n  - {id: b, fields: {name: B}}\n"
    deck = write_deck(tmp_path / "deck", {"deck.yaml": settings, "cards/a.yaml": cards})
    assert foxprint("build", deck, "--paper", paper, "--part", "cards", cwd=tmp_path).code == 0
    (stats,) = foxprint("stats", deck, "--format", "json").json()
    with pikepdf.open(tmp_path / "build/deck/cards.pdf") as pdf:
        assert (stats["cards"], 2 * stats["sheets"][paper]["sheets"]) == (19, len(pdf.pages))


@pytest.mark.parametrize("call", [("find", "Käuze nach Athen tragen"), ("stats",)])
def test_json_is_whole_whatever_the_consoles_encoding(tmp_path, call):
    files = {
        "deck.yaml": PHRASE_DECK.replace("Probe", "Käuze in Łódź"),
        "cards/a.yaml": PAINTING.replace("Eulen nach Athen tragen", "Käuze nach Athen tragen in Łódź"),
    }
    deck = write_deck(tmp_path / "deck", files)
    result = foxprint_process(*call, deck, "--format", "json", env={"PYTHONIOENCODING": "cp1252"})
    assert "Käuze" in str(result.json()) and "Łódź" in str(result.json())


def test_a_short_word_is_not_taken_for_a_typo_of_another_form():
    found = foxprint("find", "Katze", "phrasenfuchs").out
    assert "Katze" in found and "Kater" not in found and "kratzen" not in found
