import re
from itertools import accumulate, combinations, pairwise
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from foxprint.model.problem import Location
from foxprint.model.text import Span, has_unclosed_mark, phrase_text, rich_text
from foxprint.typeset.steps import Box
from foxprint.typeset.text.breaking import balanced_lines
from foxprint.typeset.text.fitting import Overflow, fit
from foxprint.typeset.text.paragraphs import Paragraph, Style

from pdf_reading import fonts, page_count, page_texts, rendered, underlined, words
from support import PAINTING, ROOT, foxprint, succeeded, write_deck

FIRST = "Tomaten auf den Augen haben"


@pytest.fixture(scope="module")
def bundled(tmp_path_factory):
    out = tmp_path_factory.mktemp("bundled")
    assert foxprint("build", "--part", "cards", "--backs", "separate", "--out", out).code == 0
    return out


def bundled_cards(category):
    return yaml.safe_load((ROOT / f"decks/phrasenfuchs/cards/{category}.yaml").read_text("utf-8"))["cards"]


def printed(tmp_path, cards, *options):
    deck = write_deck(tmp_path / "deck", {"cards/a.yaml": cards})
    succeeded("build", deck, "--part", "cards", *options, cwd=tmp_path)
    return tmp_path / "build/deck/cards.pdf"


def test_exactly_the_marked_words_are_underlined(bundled):
    cards = [card for name in ("stolen-word", "two-words", "other-words") for card in bundled_cards(name)]
    marked = [word for card in cards for p in card["phrases"] for word in re.findall("_(.+?)_", p["text"])]
    assert len(marked) == 600
    assert underlined(bundled / "phrasenfuchs/cards.pdf") == marked


def test_every_card_shows_all_its_words_and_no_meaning(bundled):
    text = "".join("".join(page_texts(bundled / "phrasenfuchs/cards.pdf")).split()).replace("\ufffe", "-")
    for path in (ROOT / "decks/phrasenfuchs/cards").iterdir():
        for card in bundled_cards(path.stem):
            shown = [p.get(key, "") for p in card["phrases"] for key in ("text", "fox", "english")]
            for each in (card["id"], card.get("theme", ""), *shown):
                assert re.sub("[ _]", "", each) in text
            assert card["phrases"][0]["meaning"].replace(" ", "") not in text


def test_backs_name_their_category_and_the_forest_has_one_back(bundled):
    backs = " ".join(page_texts(bundled / "phrasenfuchs/backs.pdf"))
    assert backs.count("Zungenbrecher") == backs.count("Mit anderen Worten") == 50
    assert page_count(bundled / "phrasenfuchs/cards.pdf") == 34
    one, other = (rendered(bundled / "forest/backs.pdf", page, 40).crop((0, 0, 330, 445)) for page in (0, 2))
    assert one.tobytes() == other.tobytes()


def test_all_fonts_are_embedded(bundled):
    found = [embedded for path in bundled.rglob("cards.pdf") for embedded in fonts(path).values()]
    assert found and all(found)
    assert all(fonts(bundled / "forest/backs.pdf").values())


@pytest.mark.parametrize("size", ["bridge", "skat", "tarot", "mini"])
@pytest.mark.parametrize("language", ["de", "en"])
def test_both_decks_fit_every_size_in_both_languages(size, language):
    result = foxprint("lint", "--strict", "--size", size, "--lang", language)
    assert result.code == 0, result.text


def test_lang_selects_the_card_text(tmp_path):
    assert foxprint("build", "forest", "--lang", "de", "--part", "cards", cwd=tmp_path).code == 0
    text = " ".join(page_texts(tmp_path / "build/forest/cards.pdf"))
    assert text.count("Holzfäller") == 4
    assert "Woodcutter" not in text


@pytest.mark.parametrize("deck", ["forest", "phrasenfuchs"])
def test_ink_saver_keeps_the_words_on_far_less_ink(tmp_path, deck):
    def proof(*options):
        assert foxprint("build", deck, "--proof", *options, cwd=tmp_path).code == 0
        path = tmp_path / f"build/{deck}/cards-partial.pdf"
        ink = sum(255 - value for page in (0, 1) for value in rendered(path, page, 30).convert("L").tobytes())
        return ink, page_texts(path)

    (full, text), (saving, saving_text) = proof(), proof("--ink-saver")
    assert saving < full / 2.5
    assert saving_text == text


def test_punctuation_beside_an_underline_stays_text(tmp_path):
    phrases = [
        "„_Wie_ geht’s?“, <b>_fragt_</b> er",
        "_Katz_&_Maus_ {{ id }} (a) \\b",
        "_Groß_, _ẞ_ und a__b *c*",
    ]
    cards = yaml.safe_dump({"category": "two-words", "cards": [{"id": "x", "phrases": phrases}]})
    path = printed(tmp_path, cards.replace("\\u1E9E", "STRA\\u1E9EE"))
    assert underlined(path) == ["Wie", "fragt", "Katz", "Maus", "Groß", "STRAẞE"]
    text = page_texts(path)[0]
    assert all(
        part in text
        for part in ("„Wie geht’s?“,", "<b>fragt</b>", "Katz&Maus", "{{", "(a)", "\\b", "a_b", "*c*")
    )


def test_pairs_are_kerned(tmp_path):
    page = words(printed(tmp_path, PAINTING.replace(FIRST, "Te oder T e")))[0]
    width = {word.text: word.width for word in page}
    assert width["Te"] < width["T"] + width["e"] - 0.15


def test_lines_are_balanced_and_prefer_a_comma(tmp_path):
    cards = PAINTING.replace(FIRST, "Aus einer Mücke einen Elefanten").replace(
        "Auf dem Schlauch stehen", "Wer es mag, der nimmt sich noch mehr"
    )
    y = {word.text: word.y for word in words(printed(tmp_path, cards))[0]}
    assert y["Aus"] == y["Mücke"] < y["einen"] == y["Elefanten"]
    assert y["Wer"] == y["mag,"] < y["der"]


def test_only_a_long_phrase_shrinks_and_not_below_the_minimum(tmp_path):
    long = "Viele Köche verderben den Brei und " * 4 + "zuletzt"
    size = {word.text: word.size for word in words(printed(tmp_path, PAINTING.replace(FIRST, long)))[0]}
    assert 7.5 <= size["zuletzt"] < size["Eulen"] == 12.5


def test_a_compound_breaks_at_its_hyphen(tmp_path):
    compound = "Donaudampfschifffahrts-Gesellschaftskapitän"
    page = words(printed(tmp_path, PAINTING.replace(FIRST, compound)))[0]
    assert {
        word.size for word in page if word.text in ("Donaudampfschifffahrts-", "Gesellschaftskapitän")
    } == {12.5}


@given(st.lists(st.floats(0.2, 6), min_size=1, max_size=9), st.floats(1, 20))
def test_the_breaker_finds_the_fewest_and_most_even_lines(widths, room):
    starts = [0, *accumulate(width + 0.25 for width in widths)]
    ends = [start + width for start, width in zip(starts, widths, strict=False)]

    def longest(cuts):
        return max(ends[end - 1] - starts[start] for start, end in pairwise([0, *cuts]))

    count = len(widths)
    ways = [[*cuts, count] for lines in range(count) for cuts in combinations(range(1, count), lines)]
    fitting = [(len(cuts), longest(cuts)) for cuts in ways if longest(cuts) <= room + 1e-6]
    found = balanced_lines(starts, ends, room)
    assert (found and (len(found), longest(found))) == (
        pytest.approx(min(fitting), abs=2e-3) if fitting else None
    )


@given(
    st.lists(
        st.lists(st.text("imW", min_size=1, max_size=14), min_size=1, max_size=12), min_size=1, max_size=2
    ),
    st.integers(40, 160),
    st.integers(10, 90),
)
def test_text_gets_the_largest_size_that_fits(texts, width, height):
    style = Style(size=12, min_size=7)
    paragraphs = [Paragraph([Span(" ".join(text))], style) for text in texts]

    def fits(size):
        counts = [paragraph.line_count(width / size) for paragraph in paragraphs]
        return all(counts) and sum(map(style.height, counts)) * size <= height + 0.01

    largest = next(filter(fits, (quarters / 4 for quarters in range(48, 27, -1))), None)
    try:
        sizes = [size for _, size, _, _ in fit(paragraphs, Box(0, 0, width, height)).blocks]
    except Overflow:
        sizes = [None] * len(texts)
    assert sizes == pytest.approx([largest] * len(texts))


@given(st.lists(st.tuples(st.text("aÄß&<'„*{", min_size=1), st.booleans()), min_size=1))
def test_phrase_marks_give_back_the_marked_words(parts):
    text = phrase_text(" ".join(f"_{word}_" if marked else word for word, marked in parts), Location(Path()))
    assert text == " ".join(word for word, _ in parts)
    assert text.underlined == [word for word, marked in parts if marked]
    assert not has_unclosed_mark(text)


@given(st.text("ab *_{}\n", max_size=30))
def test_rich_marks_never_lose_a_letter(raw):
    assert re.sub("[*_{}]", "", rich_text(raw, Location(Path()))) == re.sub("[*_{}]", "", raw)
