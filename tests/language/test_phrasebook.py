"""The phrasebook: its data, `lint --phrasebook`, `suggest` and `add`."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
import yaml

from foxprint.games.phrasenfuchs.phrasebook import bundled_phrases, phrasebook, rows
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.language import language_named
from foxprint.language.phrasebook.garbling import garbling

from support import PHRASE_DECK, foxprint, foxprint_process, write_deck

FOLDERS = {"de": "idioms", "en": "idioms/english"}
both = pytest.mark.parametrize("code", ["de", "en"])
SOUND = {
    "de": """Er hat den Nagel auf den Kopf getroffen; Du gehst mir auf den Keks; Sie warf die Flinte ins Korn;
    Das Eis ist gebrochen; Wir sind alte Hasen; Da wurde der Bock zum Gärtner gemacht; Er gab den Löffel ab;
    Mach aus einer Mücke keinen Elefanten; Sie haben ihm das Fell über die Ohren gezogen;
    Den Müll rausbringen; Jemandem Honig um den Bart schmieren; Die Flinte ins Korn schmeissen;
    Opa hat immer recht, auch sonntags; Wer kocht, muss nicht spülen; Den Schlüssel verlieren;
    Die Hände waschen; in den sauren apfel beißen; jdm. auf den Wecker gehen;
    Ich lasse mir nicht auf der Nase herumtanzen; Lass mich dir die Daumen drücken;
    Ich lege ihn dir ans Herz""",
    "en": """He spilled the beans; The cat is out of the bag; You’re barking up the wrong tree; Feed the cat;
    They bit their tongues; Don’t beat about the bush; The early bird caught the worm; Miss the train;
    A tempest in a teapot; To pull sb.’s leg; Whoever wakes the dog walks the dog; Let the dog out of the car;
    Shoes off, then cake; Show your true colors; Show your true colours; Cross a line;
    Keep an eye on the kids; They wore their hearts on their sleeves""",
}


def deck_of(folder, category, phrases, code="de", **card):
    cards = [{"id": f"c{n}", **card, "phrases": phrases[n : n + 3]} for n in range(0, len(phrases), 3)]
    text = yaml.safe_dump({"category": category, "cards": cards}, allow_unicode=True, width=999)
    settings = f"{PHRASE_DECK}phrase_language: {code}\n"
    return write_deck(folder, {"deck.yaml": settings, f"cards/{category}.yaml": text})


def found(deck, rule):
    problems = foxprint("lint", deck, "--phrasebook", "--format", "json").json()
    return [each for each in problems if each["rule"] == rule]


@both
def test_the_phrasebook_is_whole(code):
    idioms = phrasebook(language_named(code)).idioms
    assert len(idioms) >= {"de": 2000, "en": 1500}[code]
    assert [idiom.text for idiom in idioms if not idiom.meaning or idiom.known not in (1, 2, 3)] == []
    assert [key for key, n in Counter(phrase_key(idiom.text) for idiom in idioms).items() if n > 1] == []
    assert min(Counter(idiom.theme for idiom in idioms).values()) >= 3, "a theme is misspelt"


@both
def test_each_bundled_phrase_has_its_entry(code):
    """A card has changed: read its row over, and give it the new reference."""
    on_cards = {reference: str(phrase.text) for reference, phrase in bundled_phrases(code)}
    listed = {row[0]: row for row in rows(language_named(code))}
    assert {reference: text for reference, text in on_cards.items() if reference not in listed} == {}
    assert [key for key in listed if key.startswith("@") and key not in on_cards] == []
    assert len(on_cards) == 900 and not any(listed[reference][2] for reference in on_cards)
    spelt_out = {phrase_key(text) for row in listed.values() for text in (row[0], *row[1].split(" | "))}
    assert [text for text in on_cards.values() if phrase_key(text) in spelt_out] == []


@both
def test_most_entries_are_attested(shared, code):
    texts = [idiom.text for idiom in phrasebook(language_named(code)).idioms][::5]
    done = subprocess.run(
        [sys.executable, shared / FOLDERS[code] / "attest.py"],
        input="\n".join(texts).encode(),
        capture_output=True,
        check=True,
    )
    assert sum(line.startswith(b"ok\t") for line in done.stdout.splitlines()) >= 0.9 * len(texts)


@both
def test_garbled_idioms_are_found(tmp_path, code):
    texts = Path(__file__).with_name(f"garbled-{code}.txt").read_text(encoding="utf-8").splitlines()
    deck = deck_of(tmp_path, "painting", [*texts, "Eins", "Zwei"], code)
    assert len(texts) == 100 and len(found(deck, "garbled-phrase")) >= 80
    assert "garbled-phrase" not in foxprint("lint", deck).text


@both
def test_well_attested_phrases_are_seldom_called_garbled(shared, code):
    pool = [
        line.split("\t") for line in (shared / FOLDERS[code] / "pool.tsv").read_text("utf-8").splitlines()[1:]
    ]
    texts, book = [row[0] for row in pool if int(row[1]) >= 4], phrasebook(language_named(code))
    assert len([text for text in texts if garbling(book, text)]) <= 0.02 * len(texts)


@both
def test_sentences_variants_and_own_sayings_pass(tmp_path, code):
    texts = [" ".join(text.split()) for text in SOUND[code].split(";")]
    texts += Path(__file__).with_name(f"right-{code}.txt").read_text(encoding="utf-8").splitlines()
    assert found(deck_of(tmp_path, "painting", texts, code), "garbled-phrase") == []


@pytest.mark.parametrize(
    ("code", "slips"),
    [
        (
            "de",
            {
                "Ich drücke dich die Daumen": "`dich` stands for `Jemandem`",
                "Blut ist dicker wie Wasser": "`wie` stands for `als`",
                "Da hast du den Vogel abgeschlossen": "`abgeschlossen` stands for `abschießen`",
            },
        ),
        (
            "en",
            {
                "For all intensive purposes": "`intensive` stands for `intents and`",
                "By in large": "`in` stands for `and`",
                "He got cold foot": "`foot` stands for `feet`",
            },
        ),
    ],
)
def test_mishearings_endings_and_cases(tmp_path, code, slips):
    problems = found(deck_of(tmp_path, "painting", list(slips), code), "garbled-phrase")
    assert [each["message"].partition("but ")[2] for each in problems] == list(slips.values())


def test_the_help_gives_the_usual_wording(tmp_path):
    texts = [
        "Er hat den Nagel auf dem Kopf getroffen",
        "Eulen aus Athen tragen",
        "Säue vor die Perlen werfen",
    ]
    problems = found(deck_of(tmp_path, "painting", texts), "garbled-phrase")
    assert [each["message"].partition("but ")[2] for each in problems] == [
        "`auf dem Kopf` stands for `auf den Kopf`",
        "`aus` stands for `nach`",
        "`Säue` and `Perlen` have changed places",
    ]
    assert "`Den Nagel auf den Kopf treffen`" in problems[0]["help"] and problems[0]["line"] == 4
    assert found(deck_of(tmp_path, "painting", texts, ignore=["garbled-phrase"]), "garbled-phrase") == []


def test_two_words_that_fit_another_idiom(tmp_path):
    texts = [
        "Jemandem die _Ohren_ lang _ziehen_",
        "_Eulen_ nach _Athen_ tragen",
        "Er kauft die _Katze_ im _Sack_",
    ]
    ears, cat = found(deck_of(tmp_path, "two-words", texts), "second-answer")
    assert "Fell über die Ohren" in ears["message"] and "aus dem Sack lassen" in cat["message"]
    texts[1] = "Sie zog ihm das _Fell_ über die _Ohren_"  # now it is in the deck
    assert [each["line"] for each in found(deck_of(tmp_path, "two-words", texts), "second-answer")] == [6]


@pytest.mark.parametrize(
    ("code", "text", "rival"),
    [
        ("de", "Jemandem auf den _Keks_ gehen", "auf den Leim gehen"),
        ("de", "Du gehst mir auf den _Keks_", "auf den Leim gehen"),
        ("de", "_Eulen_ nach Athen tragen", None),
        ("de", "Jemandem Honig um den _Bart_ schmieren", None),  # ums Maul is the same idiom
        ("en", "Hit the _hay_", "the road"),
        ("en", "When _pigs_ fly", None),
    ],
)
def test_a_fox_phrase_that_fits_another_idiom(tmp_path, code, text, rival):
    write_deck(tmp_path / "d", {"deck.yaml": f"{PHRASE_DECK}phrase_language: {code}\n"})
    others = ("--phrase", "Anna _Lobo_ Karl", "--phrase", "Berta _Lubo_ Otto")
    result = foxprint("add", "d", "--category", "stolen-word", "--phrase", text, *others, cwd=tmp_path)
    assert result.code == 0 and ("second-answer" in result.err) == bool(rival), result.text
    assert [rival in each["message"] for each in found(tmp_path / "d", "second-answer")] == [True] * bool(
        rival
    )


def test_a_theme_and_a_word_that_fit_another_idiom(tmp_path):
    texts = ["Jemandem reinen _Wein_ einschenken", "Hand aufs _Herz_", "Kein _Blatt_ vor den Mund nehmen"]
    assert (
        "Im Wein liegt"
        in found(deck_of(tmp_path, "other-words", texts, theme="Ehrlichkeit"), "second-answer")[0]["message"]
    )
    assert found(deck_of(tmp_path, "other-words", texts, theme="Klartext"), "second-answer") == []


def test_a_build_leaves_the_phrasebook_alone(tmp_path):
    deck_of(tmp_path / "d", "painting", ["Eulen nach Rom tragen", "Eins", "Zwei"])
    result = foxprint_process(
        "build", "d", "--part", "cards", cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"}
    )
    assert result.code == 0 and "foxprint.language" in result.err and "phrasebook" not in result.err


@pytest.mark.parametrize("base", ["phrasenfuchs", "phrasefox"])
def test_suggestions_make_a_clean_expansion(tmp_path, base):
    deck = write_deck(tmp_path / "more", {"deck.yaml": f"format: 1\ntitle: More\nextends: {base}\n"})
    offered = foxprint("suggest", deck, "--count", 90, "--format", "json").json()
    assert len(offered) == 90 and all(each["meaning"] and each["known"] == 3 for each in offered)
    settings = (deck / "deck.yaml").read_text()
    deck_of(deck, "painting", [each["text"] for each in offered])
    (deck / "deck.yaml").write_text(settings)
    assert foxprint("lint", deck, "--strict", "--phrasebook").code == 0
    later = foxprint("suggest", deck, "--format", "json").json()
    assert later and not [each for each in later if each in offered]


def test_suggestions_by_category_and_word(tmp_path):
    deck = deck_of(
        tmp_path, "painting", ["Er kauft die Katze im Sack", "Die Katze aus dem Beutel lassen", "Eins"]
    )

    def offered(*options):
        return foxprint("suggest", deck, "--format", "json", *options).json()

    cats = [each["text"] for each in offered("--about", "katzen")]
    assert "Nachts sind alle Katzen grau" in cats and not [text for text in cats if "Sack" in text]
    assert all(each["drawable"] for each in offered("--category", "painting"))
    assert all(each["english"] for each in offered("--category", "language-school"))
    assert len({each["theme"] for each in offered("--category", "other-words", "--count", 3)}) == 1
    assert offered("--about", "Xylophon") == []
    assert foxprint("suggest", "forest").code == 2
    assert foxprint("suggest", deck_of(tmp_path / "fr", "painting", ["a", "b", "c"], "fr")).code == 2


def test_add_completes_mends_and_offers_the_meaning(tmp_path):
    write_deck(tmp_path / "d", {})
    answers = ["Die Flinte ins", "1", "y", "Eulen nach Rom tragen", "1", "", "Oma hat gekocht", "Essen!", ""]
    result = foxprint("add", "d", "--category", "painting", cwd=tmp_path, input="\n".join(answers) + "\n")
    assert result.code == 0, result.text
    first, *others = yaml.safe_load((tmp_path / "d/cards/painting.yaml").read_bytes())["cards"][0]["phrases"]
    assert first["text"] == "Die Flinte ins Korn werfen" and first["meaning"] in result.err
    assert others == ["Eulen nach Athen tragen", {"text": "Oma hat gekocht", "meaning": "Essen!"}]


def test_spelling_passes_an_old_word_only_in_its_own_phrase(tmp_path):
    phrases = ["Morgenstund hat Gold im Mund", "Zur Morgenstund aufstehen", "Morgenstund hat Gold im Mnud"]
    file = "category: painting\ncards:\n- id: a\n  phrases:\n" + "".join(f"  - {each}\n" for each in phrases)
    write_deck(tmp_path / "d", {"cards/a.yaml": file})
    found = foxprint("lint", "d", "--spelling", "--format", "json", cwd=tmp_path).json()
    words = [(each["line"], each["message"].split("`")[1]) for each in found if each["rule"] == "spelling"]
    assert words == [(6, "Morgenstund"), (7, "Mnud")]


@pytest.mark.parametrize(
    ("text", "is_garbled"),
    [
        ("Aufs Glatteis geraten", False),
        ("Vor vollendeten Tatsachen stehen", False),
        ("Jemanden aufs Glatteis fahren", True),
    ],
)
def test_another_verb_with_its_own_case_or_object_is_another_idiom(text, is_garbled):
    assert bool(garbling(phrasebook(language_named("de")), text)) == is_garbled
