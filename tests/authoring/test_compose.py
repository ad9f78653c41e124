import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from foxprint.games.phrasenfuchs.composing.dealing import deal

from support import PAINTING, PHRASE_DECK, foxprint, snapshot, write_deck

GERMAN = """\
Wendungen der 6a

1. jdm. einen Bären aufbinden – jemanden anlügen
2. zwei Fliegen mit einer Klappe schlagen
3. aus allen Wolken fallen
4. etw. auf die lange Bank schieben
5. den Wald vor lauter Bäumen nicht sehen
6. jdn. auf den Arm nehmen
7. mit dem Kopf durch die Wand wollen
8. die Katze aus dem Sack lassen
9. Öl ins Feuer gießen
10. das Handtuch werfen
11. ein Auge zudrücken
12. Der Apfel fällt nicht weit vom Stamm.
13. einen Frosch im Hals haben
14. kein Blatt vor den Mund nehmen
15. Für Nachtisch gibt es einen zweiten Magen
16. zwei linke Hände haben
"""
ENGLISH = """\
let the cat out of the bag
kill two birds with one stone
hold your horses
a fish out of water
take the bull by the horns
bark up the wrong tree
pull sb's leg
get cold feet
spill the beans
once in a blue moon
miss the boat
add fuel to the fire
"""
FRENCH = """\
Poser un lapin à quelqu’un – ne pas venir
Avoir la tête dans les nuages
Quand les poules auront des dents
Donner sa langue au chat
Tomber dans les pommes
Mettre les pieds dans le plat
Avoir le cafard
"""


def compose(tmp_path, text, *options, code=0):
    (tmp_path / "list.txt").write_text(text, encoding="utf-8")
    result = foxprint("compose", "list.txt", "d", *options, cwd=tmp_path)
    assert result.code == code, result.text
    return result


def read(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def cards(tmp_path):
    files = map(read, sorted((tmp_path / "d/cards").glob("*.yaml")))
    return [{"category": file["category"], **card} for file in files for card in file["cards"]]


def phrases(tmp_path):
    found = (each for card in cards(tmp_path) for each in card["phrases"])
    found = [each if isinstance(each, dict) else {"text": each} for each in found]
    return {each["text"].replace("_", ""): each for each in found}


@pytest.mark.parametrize("text, language, count", [(GERMAN, "de", 18), (ENGLISH, "en", 12)])
def test_a_list_becomes_a_game_that_lints_and_ends(tmp_path, text, language, count):
    compose(tmp_path, text)
    settings = read(tmp_path / "d/deck.yaml")
    assert (settings["phrase_language"], settings["meanings"]) == (language, True)
    assert len(phrases(tmp_path)) == count and len({card["category"] for card in cards(tmp_path)}) >= 4
    assert foxprint("lint", "d", "--strict", "--phrasebook", cwd=tmp_path).code == 0
    assert settings["rules"]["spaces"] >= count // 3 - 2  # most of the cards get played
    for players in (3, 8):
        call = "referee", "simulate", "d", "--players", players, "--games", 200, "--format", "json"
        assert foxprint(*call, cwd=tmp_path).json()["measures"]["unfinished"]["value"] <= 0.1


def test_what_was_added_left_out_and_kept_is_said(tmp_path):
    result = compose(tmp_path, GERMAN)
    added = next(line for line in result.err.splitlines() if line.startswith("Added from the phrasebook"))
    assert len(added.split("`")[1::2]) == 2 and set(added.split("`")[1::2]) < phrases(tmp_path).keys()
    assert "not for a phrase: `Wendungen der 6a`" in result.err
    assert read(tmp_path / "d/deck.yaml")["title"] == "Wendungen der 6a"
    assert phrases(tmp_path)["Jemandem einen Bären aufbinden"]["meaning"] == "Jemanden anlügen."
    assert phrases(tmp_path)["Das Handtuch werfen"]["meaning"]


def test_the_same_list_gives_the_same_deck_and_a_longer_one_only_adds(tmp_path):
    (tmp_path / "again").mkdir()
    compose(tmp_path, GERMAN), compose(tmp_path / "again", GERMAN)
    before, spaces = cards(tmp_path), read(tmp_path / "d/deck.yaml")["rules"]["spaces"]
    assert cards(tmp_path / "again") == before
    assert "0 cards added" in compose(tmp_path, GERMAN).err and cards(tmp_path) == before
    more = "Auf Granit beißen\nIm Dunkeln tappen\nDen Braten riechen\nEulen nach Athen tragen\n"
    compose(tmp_path, more + "Nur Bahnhof verstehen\nDen Löffel abgeben\n" + GERMAN.partition("\n")[2])
    assert all(card in cards(tmp_path) for card in before) and len(cards(tmp_path)) == len(before) + 2
    assert read(tmp_path / "d/deck.yaml")["rules"]["spaces"] > spaces
    assert foxprint("undo", "d", cwd=tmp_path).code == 0 and cards(tmp_path) == before


def test_an_authors_deck_keeps_its_settings(tmp_path):
    settings = PHRASE_DECK + "rules:\n  spaces: 20\n"
    write_deck(tmp_path / "d", {"deck.yaml": settings, "cards/painting.yaml": PAINTING})
    result = compose(tmp_path, "eulen nach athen tragen\nDen Braten riechen\n")
    assert (tmp_path / "d/deck.yaml").read_text(encoding="utf-8") == settings
    assert "In the deck already: `Eulen nach Athen tragen`" in result.err and "may run out" in result.err


def test_marks_categories_and_lines_of_the_author_win(tmp_path):
    compose(
        tmp_path,
        "text;fox;english;category\n"
        "Die Katze im _Sack_ kaufen;Die Katze im Fuchsbau kaufen;;\n"
        "Nur Bahnhof verstehen;;Only station, please;\n"
        "Übung macht den Meister;;;painting\n"
        "Die Kirche im _Dorf_ _lassen_;;;\n",
    )
    found = phrases(tmp_path)
    assert found["Die Katze im Sack kaufen"]["fox"] == "Die Katze im Fuchsbau kaufen"
    assert found["Nur Bahnhof verstehen"]["english"] == "Only station, please"
    assert found["Die Kirche im Dorf lassen"]["text"] == "Die Kirche im _Dorf_ _lassen_"
    assert "Übung macht" in (tmp_path / "d/cards/painting.yaml").read_text(encoding="utf-8")


def test_a_garbled_phrase_is_kept_reported_and_not_added_again_once_mended(tmp_path):
    text = "Den Braten riechen\nDie Flinte ins Heu werfen\nAuf Granit beißen\n"
    result = compose(tmp_path, text, "--category", "painting")
    assert "list.txt:2:1: warning[garbled-phrase]" in result.err and "ins Korn" in result.err
    file = tmp_path / "d/cards/painting.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("Heu", "Korn"), encoding="utf-8")
    assert "0 cards added" in compose(tmp_path, text).err


def test_themed_cards_are_filled_with_their_theme(tmp_path):
    compose(tmp_path, "Jemanden auf die Palme bringen\n", "--category", "other-words")
    assert [(card["category"], card["theme"]) for card in cards(tmp_path)] == [("other-words", "Wut")]


def test_two_words_never_say_the_whole_phrase(tmp_path):
    short = (
        "Flesh and blood, Oil and water, A bundle of joy, Feather your nest, Bread and butter, Safe and sound"
    )
    compose(tmp_path, short.replace(", ", "\n") + "\nTouch and go\nRank and file\nDog eat dog\n")
    assert "two-words" not in {card["category"] for card in cards(tmp_path)}


def test_no_word_is_stolen_whose_case_is_a_guess(tmp_path):
    text = "Die Wäsche holt eine Nachbarin vom Balkon\nDie Suppe kocht die Tante mit dem Löffel\n"
    result = compose(
        tmp_path,
        text + "Die _Maus_ jagt die Katze\nFreitags wohnt die Pizza im Ofen\n",
        "--category",
        "stolen-word",
    )
    assert {each["fox"] for each in phrases(tmp_path).values()} > {
        "Die Wäsche holt eine Nachbarin vom Fuchs",
        "Die Suppe kocht die Tante mit dem Fuchs",
        "Freitags wohnt die Pizza im Fuchs",
    }
    assert "jagt die Katze (is the fox's grammar right?)" in result.err


def test_a_language_without_a_phrasebook(tmp_path):
    result = compose(tmp_path, FRENCH)
    assert "the game is short." in result.err and "suggest" not in result.err
    assert read(tmp_path / "d/deck.yaml")["phrase_language"] == "fr" and len(phrases(tmp_path)) == 7
    assert "On a second card" in result.err and foxprint("lint", "d", "--strict", cwd=tmp_path).code == 0
    compose(tmp_path, FRENCH + "Coûter les yeux de la tête\nPasser du coq à l’âne\n")
    assert len(phrases(tmp_path)) == 9 and foxprint("lint", "d", "--strict", cwd=tmp_path).code == 0


def test_too_few_phrases_for_a_card_without_a_phrasebook(tmp_path):
    assert "add 2 phrases" in compose(tmp_path, "Avoir le cafard\n", "--phrase-language", "fr", code=1).err


def test_a_garbled_idiom_gets_its_meaning(tmp_path):
    compose(tmp_path, "Den Nagel auf dem Kopf treffen\n")
    assert "meaning" in phrases(tmp_path)["Den Nagel auf dem Kopf treffen"]


@pytest.mark.parametrize(
    "remark", ["(bis Freitag lernen)", "[Entwurf]", "– bitte bis zum nächsten Freitag lernen"]
)
def test_a_title_sheds_its_remark(tmp_path, remark):
    compose(tmp_path, f"Redewendungen der 7b {remark}\n\n1. Öl ins Feuer gießen\n2. das Handtuch werfen\n")
    assert read(tmp_path / "d/deck.yaml")["title"] == "Redewendungen der 7b"


def test_the_fox_takes_no_title_and_a_stock_word_is_no_sure_hint(tmp_path):
    result = compose(tmp_path, "Mein lieber Herr Gesangsverein!\n", "--category", "stolen-word", "--dry-run")
    assert "lieber Fuchs Ges" not in result.out or "lieber Fuchs Ges" in result.err
    sheet = "phrase\ttheme\nGo to the dogs\tFailure\n"
    assert "lead to it?" in compose(tmp_path, sheet, "--category", "other-words").err


def test_a_meaning_too_long_for_a_card_turns_them_off(tmp_path):
    result = compose(tmp_path, "Den Faden verlieren – " + "nicht mehr wissen, wie es weitergeht, " * 12)
    assert read(tmp_path / "d/deck.yaml")["meanings"] is False and "list.txt:1" in result.err


def test_a_pasted_list_and_a_dry_run(tmp_path):
    result = foxprint("compose", "-", "d", "--dry-run", cwd=tmp_path, input="Break a leg\nSpill the beans\n")
    assert result.code == 0 and "2 English phrases" in result.err and not snapshot(tmp_path)


@pytest.mark.parametrize(
    "text, options, code, said",
    [
        ("\n---\n", [], 1, "the list has no phrase"),
        ("Papa kennt eine Abkürzung\n", ["--category", "language-school"], 1, "list.txt:1:1"),
        ("Den Faden verlieren\n", ["--category", "singing"], 2, "is no category"),
        ("Den Faden\x07 verlieren\n", [], 1, "U+0007"),
        ("Ein Wort " * 30, [], 1, "too long for a phrase"),
        ("Avoir le cafard\n", ["--phrase-language", "fr"], 1, "add 2 phrases"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, text, options, code, said):
    assert said in compose(tmp_path, text, *options, code=code).err
    assert list(snapshot(tmp_path)) == ["list.txt"]


def test_a_word_document_is_to_be_copied(tmp_path):
    (tmp_path / "list.docx").write_bytes(b"PK\x03\x04")
    result = foxprint("compose", "list.docx", "d", cwd=tmp_path)
    assert result.code == 1 and "copy the list from it" in result.err


def test_a_list_in_another_language_than_its_deck(tmp_path):
    write_deck(tmp_path / "d", {"cards/painting.yaml": PAINTING})
    assert "the list looks English" in compose(tmp_path, ENGLISH, code=2).err


def test_import_points_here(tmp_path):
    (tmp_path / "list.txt").write_text(ENGLISH, encoding="utf-8")
    result = foxprint("import", "list.txt", "d", cwd=tmp_path)
    assert result.code == 1 and "foxprint compose list.txt d" in result.err


@given(st.lists(st.dictionaries(st.sampled_from("abcd"), st.floats(-0.5, 1.2), min_size=1), max_size=25))
def test_dealing_places_every_phrase_once_where_it_can_be_played(fits):
    piles = deal(fits, dict.fromkeys("abcd", 0))
    placed = [(index, pile) for pile, held in piles.items() for index in held if index < len(fits)]
    assert sorted(index for index, _ in placed) == list(range(len(fits)))
    assert all(pile in fits[index] for index, pile in placed)
    assert all(len(held) % 3 == 0 for held in piles.values())


@pytest.mark.parametrize(
    ("language", "text", "meaning"),
    [
        ("en", "Put all your eggs in one basket", "Said of risking everything on a single plan."),
        ("en", "Cry over spilt milk", "Said of grieving over what can’t be undone."),
        ("en", "Clothes don’t make the man", None),
        ("de", "Sich ein Bein ausreißen", None),
        ("de", "Nicht den Kopf verlieren", None),
        ("de", "Jemandem das Wasser reichen können", None),
        ("de", "Null Bock haben", "Zu etwas keine Lust verspüren."),
        ("de", "Noch nicht trocken hinter den Ohren sein", "Jung und unerfahren sein."),
    ],
)
def test_no_meaning_says_the_opposite_of_its_wording(tmp_path, language, text, meaning):
    compose(tmp_path, text, "--phrase-language", language)
    phrase = phrases(tmp_path)[text]
    assert phrase.get("meaning") == meaning and (meaning or "english" not in phrase)


def test_a_cards_excuses_travel_with_its_export(tmp_path):
    assert "ignore 1: duplicate-phrase" in compose(tmp_path, FRENCH).out
    assert foxprint("export", "d", "all.xlsx", cwd=tmp_path).code == 0
    assert "0 changed" in foxprint("import", "all.xlsx", "d", cwd=tmp_path).err
    assert foxprint("import", "all.xlsx", "e/d", cwd=tmp_path).code == 0
    assert cards(tmp_path / "e") == cards(tmp_path)
