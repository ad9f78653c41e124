"""glossary.pdf"""

import json
import re

import pytest
import yaml

from leaflet_support import built, lines_of, text_of
from pdf_reading import page_sizes, page_texts
from support import PAINTING, PHRASE_DECK, ROOT, foxprint, write_deck


def cards_of(phrases):
    cards = [{"id": f"c{i}", "phrases": phrases[i : i + 3]} for i in range(0, len(phrases), 3)]
    return {
        "cards/a.yaml": json.dumps({"category": "painting", "cards": cards}, ensure_ascii=False, indent=1)
    }


def glossary(tmp_path, files, *options):
    deck = write_deck(tmp_path / "probe", files)
    return built(deck, tmp_path / "out", *options, part="glossary") / "glossary.pdf"


@pytest.mark.parametrize(("paper", "most_pages"), [("a4", 10), ("letter", 11), ("a3", 6)])
def test_every_bundled_phrase_has_its_meaning_and_id(tmp_path, paper, most_pages):
    path = built("phrasenfuchs", tmp_path, "--paper", paper, part="glossary") / "glossary.pdf"
    text = text_of(path).replace(" ", "")
    files = (ROOT / "decks/phrasenfuchs/cards").glob("*.yaml")
    cards = [card for file in files for card in yaml.load(file.read_bytes(), yaml.CBaseLoader)["cards"]]
    assert len(cards) == 300
    for card in cards:
        without_id = text.replace(card["id"], "")
        assert text.count(card["id"]) == 3
        for phrase in card["phrases"]:
            assert re.sub("[_ ]", "", phrase["text"] + phrase["meaning"]) in without_id
    assert len(page_sizes(path)) <= most_pages


def test_german_alphabetical_order_of_key_words_under_letter_headings(tmp_path):
    ordered = [
        "Einen Apfel essen",
        "Saure Äpfel essen",
        "„Ärger“ machen",
        "Jemanden auf den Arm nehmen",
        "Jemandem die Daumen drücken",
        "Wer zuerst denkt",
        "Die Dose öffnen",
        "Öl ins Feuer gießen",
        "Frag doch den Opa!",
        "Am Zug sein",
        "Die 7 sein",
        "08/15 sein",
    ]
    phrases = [{"text": text, "meaning": "So ist es."} for text in sorted(ordered, reverse=True)]
    (lines,) = lines_of(glossary(tmp_path, cards_of(phrases)))
    texts = [re.sub(r"c\d+$", "", line.text) for line in lines[2:-1] if line.text != "So ist es."]
    a, d, o, z, other = ordered[:4], ordered[4:7], ordered[7:9], ordered[9:10], ordered[10:]
    assert texts == ["A", *a, "D", *d, "O", *o, "Z", *z, "#", *other]


@pytest.mark.parametrize(
    "code, filed",
    [
        (
            "en",
            {"B": "He spilled the beans", "C": "I’m cool as a cucumber", "E": "We see eye to eye"},
        ),
        (
            "fr",
            {"C": "Avoir le cafard", "P": "Quand les poules auront des dents", "T": "Tomber dans les pommes"},
        ),
    ],
)
def test_other_languages_have_key_words_too(tmp_path, code, filed):
    files = cards_of([{"text": text, "meaning": "So."} for text in filed.values()])
    text = text_of(glossary(tmp_path, {"deck.yaml": f"{PHRASE_DECK}phrase_language: {code}\n", **files}))
    assert " ".join(f"{letter} {phrase} c0 So." for letter, phrase in filed.items()) in text


def test_running_heads_name_each_pages_first_and_last_key_word(tmp_path):
    phrases = [{"text": f"Die {chr(65 + n % 26)}b{n} ziehen", "meaning": "Warten."} for n in range(300)]
    _, *pages = page_texts(glossary(tmp_path, cards_of(phrases)))
    assert len(pages) >= 2
    for page in pages:
        first, last, *body = re.findall(r"\wb\d+", page)
        assert (first, last) == (body[0], body[-1])
        assert re.search(r"Warten\. Probe Glossar \d / \d$", page)


def test_the_longest_meaning_prints_whole(tmp_path):
    phrases = [{"text": "Pi mal Daumen", "meaning": "W" * 2000}, "Nur Bahnhof verstehen", "Da steppt der Bär"]
    path = glossary(tmp_path, cards_of(phrases))
    assert text_of(path).count("W") == 2000 and "Nur Bahnhof verstehen c0" in text_of(path)
    assert all(line.right < 197.1 and line.baseline < 290 for lines in lines_of(path) for line in lines)


def test_an_expansion_lists_what_it_prints(tmp_path):
    phrases = [
        {"text": "Pi mal Daumen", "meaning": "Ungefähr."},
        "Nur Bahnhof verstehen",
        "Da steppt der Bär",
    ]
    files = {
        "deck.yaml": "format: 1\nextends: phrasenfuchs\ntitle: Probe\nshort_name: Oma\n",
        **cards_of(phrases),
    }
    own = text_of(glossary(tmp_path, files))
    assert "Pi mal Daumen Oma c0 Ungefähr." in own and "sw-01" not in own
    both = text_of(glossary(tmp_path, files, "--with-base"))
    assert "Oma c0" in both and "sw-01" in both and "Oma sw-01" not in both


def test_no_meanings_no_glossary(tmp_path):
    assert not glossary(tmp_path, {"cards/a.yaml": PAINTING}).exists()


def test_lint_reports_a_meaning_that_cannot_print(tmp_path):
    cards = PAINTING.replace(
        "- Eulen nach Athen tragen", "- {text: Eulen nach Athen tragen, meaning: Unnötig 🦉}"
    )
    result = foxprint("lint", write_deck(tmp_path / "probe", {"cards/a.yaml": cards}), "--format", "json")
    (found,) = [each for each in result.json() if each["severity"] == "error"]
    assert (result.code, found["rule"], found["line"], found["column"]) == (1, "missing-glyph", 6, 50)
    assert "glossary" in found["message"]
