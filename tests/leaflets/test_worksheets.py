"""worksheets.pdf, solved from its own answer key."""

import json
import re

import pytest

from leaflet_support import built, lines_of
from pdf_reading import page_sizes, page_texts
from support import PAINTING, PHRASE_DECK, foxprint, write_deck

MEANINGS = {
    "Das Handtuch werfen": "Aufgeben.",
    "Die Flinte ins Korn werfen": "Aufgeben.",
    "Den Faden verlieren": "Nicht weiterwissen.",
    "Den Kopf verlieren": "In Panik geraten.",
    "Den Braten riechen": "Etwas ahnen.",
    "Im Dunkeln tappen": "Ratlos sein.",
    "Ende gut, alles gut": "Der Ausgang zählt.",
    "Auge um Auge": "Gleiches wird vergolten.",
    "Eulen nach Athen tragen": "Überflüssiges tun.",
    "Nur Bahnhof verstehen": "Nichts begreifen.",
    "Tomaten auf den Augen haben": "Blind sein.",
    "Auf Granit beißen": "Hart wie Granit abgewiesen werden.",
}


def deck_of(tmp_path, meanings, settings=""):
    phrases = [{"text": text, "meaning": meaning} if meaning else text for text, meaning in meanings.items()]
    cards = [{"id": f"c{i}", "phrases": phrases[i : i + 3]} for i in range(0, len(phrases), 3)]
    file = json.dumps({"category": "painting", "cards": cards}, ensure_ascii=False, indent=1)
    return write_deck(tmp_path / "d", {"deck.yaml": PHRASE_DECK + settings, "cards/a.yaml": file})


def printed(tmp_path, meanings, *options, settings=""):
    deck = deck_of(tmp_path, meanings, settings)
    return built(deck, tmp_path / "out", *options, part="worksheets") / "worksheets.pdf"


def solved(path):
    """For each sheet its text, the phrases of its gaps, and its pairs as the key joins them."""
    pages = page_texts(path)
    sheets = [page for page in pages if "Name:" in page]
    assert pages[: len(sheets)] == sheets and not any("Lösungen" in page for page in sheets)
    key = re.sub(r"Probe Lösungen( \d+ / \d+)?", "", " ".join(pages[len(sheets) :]))
    for sheet, answers in zip(sheets, re.split(r"Arbeitsblatt \d+", key)[1:], strict=True):
        entries = [each.strip() for each in re.split(r"\d\.", re.sub(r"Aufgabe \d", "", answers))[1:]]
        matched = [found for each in entries if (found := re.fullmatch(r"([A-H](?: / [A-H])*) (.*)", each))]
        exercise = re.split("Wähle eine|Probe Arbeitsblatt", sheet.partition("Buchstaben ein.")[2])[0]
        rows = re.findall(r"\d\. (.*?) ([A-H]) (.*?) (?=\d|$)", exercise)
        rights = {letter: right for _, letter, right in rows}
        pairs = [
            (left, [rights[letter] for letter in found[1].split(" / ")], found[2])
            for (left, _, _), found in zip(rows, matched, strict=True)
        ]
        yield sheet, entries[: len(entries) - len(matched)], pairs


@pytest.mark.parametrize("count, explained", [(12, 12), (3, 3), (12, 0), (12, 6), (9, 1)])
def test_each_phrase_is_a_gap_once_and_matched_once_on_another_sheet(tmp_path, count, explained):
    meanings = {text: MEANINGS[text] * (n < explained) for n, text in enumerate(list(MEANINGS)[:count])}
    sheets = list(solved(printed(tmp_path, meanings)))
    assert sorted(text for _, gaps, _ in sheets for text in gaps) == sorted(meanings)
    assert sorted(whole for _, _, pairs in sheets for *_, whole in pairs) == sorted(meanings)
    for sheet, gaps, pairs in sheets:
        bank = re.search(r"Setze es ein\. (.*?) 1\.", sheet)[1].split(" · ") if gaps else []
        assert len(bank) == len(gaps)
        for number, text in enumerate(gaps, 1):
            assert text not in sheet
            assert any(f"{number}. {text.replace(word, '_')}" in re.sub("_+", "_", sheet) for word in bank)
        for left, rights, whole in pairs:
            for right in rights:
                assert (left, right) == (whole, meanings[whole]) or f"{left}{right}".replace(
                    "……", ""
                ).replace("  ", " ") in meanings


def test_look_alikes_are_on_different_sheets_and_no_hint_names_its_word(tmp_path):
    sheets = list(solved(printed(tmp_path, MEANINGS)))
    for sheet, gaps, pairs in sheets:
        assert all(len(rights) == 1 for _, rights, _ in pairs)
        assert not {"Den Faden verlieren", "Den Kopf verlieren"} <= set(gaps)
        assert "wie Granit" not in sheet or "Auf Granit beißen" not in gaps


def test_two_phrases_with_one_meaning_take_either_letter(tmp_path):
    *_, (_, _, pairs) = solved(printed(tmp_path, dict(list(MEANINGS.items())[:3])))
    assert sorted(len(rights) for _, rights, _ in pairs) == [1, 2, 2]


def test_the_bundled_deck_in_english(tmp_path):
    path = built("phrasefox", tmp_path, "--paper", "letter", part="worksheets") / "worksheets.pdf"
    pages = page_texts(path)
    sheets = [page for page in pages if "Name:" in page]
    assert sum(len(re.findall("_{5,}", page)) for page in sheets) >= 900 and len(sheets) < 125
    assert all("Which word is missing?" in page and page.endswith("1 / 1") for page in sheets)
    assert all("Answer key" in page for page in pages[len(sheets) :])


def test_the_longest_meaning_prints_whole_and_on_the_page(tmp_path):
    path = printed(tmp_path, {**MEANINGS, "Den Braten riechen": "q" * 2000})
    assert "".join(page_texts(path)).count("q") == 4000
    assert all(line.right < 197.1 and line.baseline < 290 for lines in lines_of(path) for line in lines)


def test_they_are_printed_only_when_named_and_then_left_alone(tmp_path):
    deck, path = deck_of(tmp_path, MEANINGS), tmp_path / "out/d/worksheets.pdf"
    built(deck, tmp_path / "out", part="all")
    assert not path.exists()
    built(deck, tmp_path / "out", "--part", "all", "--paper", "a3", part="worksheets")
    first = path.read_bytes()
    built(deck, tmp_path / "out", part="all")
    assert path.read_bytes() == first and round(page_sizes(path)[0][0]) == 297


def test_a_deck_without_phrases_is_told_so(tmp_path):
    result = foxprint("build", "forest", "--part", "worksheets", "--out", tmp_path)
    assert result.code == 0 and "no worksheets to print" in result.err


def test_a_phrase_of_one_word_loses_its_second_half(tmp_path):
    deck = write_deck(
        tmp_path / "d", {"cards/a.yaml": PAINTING.replace("Eulen nach Athen tragen", "Papperlapapp")}
    )
    assert "Papper___" in page_texts(built(deck, tmp_path / "out", part="worksheets") / "worksheets.pdf")[0]


@pytest.mark.parametrize("parts", [[], ["--part", "cards"], ["--part", "rules"]])
def test_chosen_cards_get_worksheets_of_their_own(tmp_path, parts):
    deck_of(tmp_path, MEANINGS)
    result = foxprint("build", "d", "--part", "worksheets", *parts, "--only", "c3", cwd=tmp_path)
    text = " ".join(page_texts(tmp_path / "build/d/worksheets-partial.pdf"))
    assert [phrase for phrase in MEANINGS if phrase in text] == list(MEANINGS)[3:6]
    assert (tmp_path / "build/d/cards-partial.pdf").exists() == ("cards" in parts)
    assert ("Not printed: rules" in result.err) == ("rules" in parts)
