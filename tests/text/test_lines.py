"""Where lines break and how they are filled, read from the PDF."""

import json
from itertools import accumulate, combinations, groupby, pairwise

import pdfplumber
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from foxprint.model.color import BLACK
from foxprint.model.text import Span
from foxprint.model.units import Size
from foxprint.pdf.document import Page, write_pdf
from foxprint.typeset.drawing import label
from foxprint.typeset.steps import Shape
from foxprint.typeset.text.breaking import even_lines
from foxprint.typeset.text.outlines import glyph_outline, ink_boxes
from foxprint.typeset.text.paragraphs import Paragraph, Style

from pdf_reading import page_texts, rendered

LONG = "Wald\xadbeeren\xadmarmeladen\xadglas\xaddeckel\xadsammlung"
ROOM = (63.5 - 6) * 72 / 25.4


def lines(path, size=12):
    """The text, left edge and right edge of each line in that size, spaces at its ends left out."""
    with pdfplumber.open(path) as pdf:
        chars = [char for char in pdf.pages[0].chars if abs(char["size"] - size) < 0.01]
    found = []
    for _, line in groupby(chars, lambda char: round(char["matrix"][5])):
        line = sorted(line, key=lambda char: char["x0"])
        inked = [char for char in line if char["text"].strip()]
        found.append(("".join(char["text"] for char in line).strip(), inked[0]["x0"], inked[-1]["x1"]))
    return found


def texts(path, size=12):
    return [text for text, *_ in lines(path, size)]


def test_a_soft_hyphen_divides_a_word_that_is_too_wide_and_no_other(compositor):
    path = compositor.set(f"**{LONG}**", "Die Erd\xadbeeren und die Him\xadbeeren sind schon reif").printed()
    assert texts(path)[:2] == ["Waldbeerenmarmeladen-", "glasdeckelsammlung"]
    assert not any("-" in line for line in texts(path)[2:])


def test_soft_hyphens_save_a_text_that_fits_no_other_way(compositor):
    text = "Wunderbar große Erd\xadbeeren\xadmarmelade für Ausflugsgäste"
    assert texts(compositor.set(text, min_size=12, max_lines=2).printed())[0].endswith("-")
    assert "text-overflow" in compositor.set(text.replace("\xad", ""), min_size=12, max_lines=2).problem()


def test_soft_hyphens_count_in_a_layouts_own_text_and_not_in_the_hash(compositor):
    def built(word):
        folder = compositor.set(word, text=f"{word} {{{{ name }}}}!", size=13, min_size=8).printed().parent
        return json.loads((folder / "manifest.json").read_text())["cards"], texts(folder / "cards.pdf", 13)

    (hashes, set_lines), (plain_hashes, plain_lines) = built(LONG), built(LONG.replace("\xad", ""))
    assert hashes == plain_hashes
    assert sum(line.endswith("-") for line in set_lines) == 2 and plain_lines == []


@pytest.mark.parametrize(
    ("language", "word", "syllables"),
    [
        ("de", "Donaudampfschifffahrtsgesellschaft", "Do nau dampf schiff fahrts ge sell schaft"),
        ("de", "Urinstinktforschungs\xadeinrichtungen", "Urinstinktforschungs einrichtungen"),
        ("en", "counterrevolutionaries", "coun ter re volu tion ar ies"),
    ],
)
def test_hyphenate_divides_by_the_language(compositor, language, word, syllables):
    compositor.set(word, size=19, min_size=19, hyphenate=True, deck={"language": language})
    first, second = texts(compositor.printed(), 19)
    assert first[-1] == "-" and first[:-1] + second == word.replace("\xad", "")
    assert first[:-1] in accumulate(syllables.split())


def test_justified_lines_fill_the_box_but_for_each_last_one(compositor):
    text = "Whenever an **opponent** discards a _nocturnal creature_, reveal the top card of the woodland"
    found = lines(compositor.set(f"{text}\n{text}", align="justify").printed())
    assert len({round(left) for _, left, _ in found}) == 1
    is_full = [abs(right - left - ROOM) < 0.1 for _, left, right in found]
    assert is_full == [not line.endswith("woodland") for line, *_ in found] and sum(is_full) >= 4


def test_bullets_hang_and_their_texts_line_up(compositor):
    rest = "Draw two cards, keep one, and put the other one back"
    path = compositor.set(f"- {rest}\n12. {rest}\n{{moon}} {rest}\n3 {rest}", hanging=True).printed()
    with pdfplumber.open(path) as pdf:
        firsts = [char["x0"] for char in pdf.pages[0].chars if char["text"] == "D"]
    found = lines(path)
    margin, followers = found[0][1], [left for _, left, _ in found[1::2]]
    assert firsts[:3] + followers[:3] == pytest.approx([firsts[0]] * 6, abs=0.05) and firsts[0] > margin + 10
    assert followers[3] == pytest.approx(margin, abs=0.05)


def test_japanese_breaks_between_characters_but_not_before_a_stop(compositor):
    text = "「山札」から、**カード**を引っ張る。" * 6
    fallback = {"fallback_fonts": compositor.copy("japanese")}
    for width in (31, 38, 45, 52):
        found = texts(compositor.set(text, box={"width": width}, min_size=12, deck=fallback).printed())
        assert "".join(found) == text.replace("*", "") and len(found) > 5
        assert not any(line[0] in "、。」ーっ" or line[-1] == "「" for line in found)


def test_right_to_left_text_starts_at_the_right_and_wraps_in_reading_order(compositor):
    text = "אחד שניים שלושה ארבעה חמישה שישה שבעה שמונה תשעה"
    found = lines(compositor.set(text, font=compositor.copy("hebrew")).printed())
    assert " ".join(line[::-1] for line, *_ in found) == text and len(found) == 3
    assert found[0][2] == pytest.approx(found[1][2], abs=0.05)
    at_left = lines(compositor.set(text, font=compositor.copy("hebrew"), align="left").printed())
    assert [found[0][2] - left for _, left, _ in at_left] == pytest.approx([ROOM] * 3, abs=0.05)


def test_a_rule_sheets_list_in_hebrew_has_its_numbers_at_the_right(compositor):
    deck = {"rule_sheet": "rules.md", "fallback_fonts": compositor.copy("hebrew")}
    built = compositor.set("a", deck=deck, files={"rules.md": "# T\n\n## H\n\n7. שלום\n8. עולם\n"}).build()
    with pdfplumber.open(next(built.glob("rules*.pdf"))) as pdf:
        x = {char["text"]: char["x0"] for char in pdf.pages[0].chars}
    assert 0 < x["7"] - x["ש"] < 30


def test_a_rule_sheet_in_hebrew_starts_its_columns_and_tables_at_the_right(compositor):
    deck = {"rule_sheet": "rules.md", "fallback_fonts": compositor.copy("hebrew")}
    rules = "# T\n\n| א | ב |\n|-|-|\n| 7 | 8 |\n\n" + "שלום עולם\n\n" * 30 + "ת\n"
    built = compositor.set("a", deck=deck, files={"rules.md": rules}).build()
    with pdfplumber.open(next(built.glob("rules*.pdf"))) as pdf:
        x = {char["text"]: char["x1"] for char in pdf.pages[0].chars}
    assert x["א"] > x["ב"] > 300 > x["ת"]
    assert (x["7"], x["8"]) == pytest.approx((x["א"], x["ב"]), abs=0.5)


@pytest.mark.parametrize(
    ("language", "text", "capitals"),
    [
        ("el", "δύο κάρτες ή τσάι, αϋπνία", "ΔΥΟ ΚΑΡΤΕΣ Ή ΤΣΑΪ, ΑΫΠΝΙΑ"),
        ("tr", "iki kırmızı", "İKİ KIRMIZI"),
        ("de", "iki Füße", "IKI FÜSSE"),
        ("ga", "na hÉireann", "NA hÉIREANN"),
    ],
)
def test_capitals_follow_the_language(compositor, language, text, capitals):
    assert (
        capitals in page_texts(compositor.set(text, uppercase=True, deck={"language": language}).printed())[0]
    )


@given(st.lists(st.floats(0.2, 6), min_size=1, max_size=9), st.floats(1, 20))
def test_justified_lines_are_the_fewest_and_leave_the_least_room(widths, room):
    starts = [0, *accumulate(width + 0.25 for width in widths)][:-1]
    ends, count = [start + width for start, width in zip(starts, widths, strict=True)], len(widths)

    def rooms(cuts):
        return [room - ends[end - 1] + starts[start] for start, end in pairwise([0, *cuts])]

    def cost(cuts):
        return len(cuts), sum(each**2 for each in rooms(cuts)[:-1])

    ways = [[*cuts, count] for lines in range(count) for cuts in combinations(range(1, count), lines)]
    fitting = [cost(cuts) for cuts in ways if min(rooms(cuts)) >= -1e-6]
    found = even_lines(starts, ends, room, (), filled=True)
    assert (found and cost(found)) == (pytest.approx(min(fitting)) if fitting else None)


@given(
    st.lists(st.text("aiW -/\n\xad\u200c\u0301♥(1", min_size=1), min_size=1, max_size=4),
    st.floats(1.5, 12),
    st.booleans(),
)
def test_running_text_loses_no_letter_and_stays_in_its_column(parts, room, justify):
    parts = [part.replace("♥", "♥a") for part in parts]  # no font has a heart with an accent
    spans = [Span(part, bold=index % 2 == 1) for index, part in enumerate(parts)]
    paragraph = Paragraph(spans, Style(1, 1, justify=justify)).cut_to(room)
    runs = paragraph.steps(paragraph.lines(room, running=True), 1, 0, 0, room)
    shown = "".join(word.text for run in runs for word in run.words)
    assert [each for each in shown if each in "aiW♥(1"] == [
        each for each in "".join(parts) if each in "aiW♥(1"
    ]
    assert all(box.right < room + 0.3 for run in runs for box in ink_boxes(run))


def test_outlines_and_ink_boxes_lie_where_the_text_prints(tmp_path):
    run = label("Wave x́ ♥ jig", (10, 60), 40)

    def drawn(step):
        (tmp_path / "a.pdf").write_bytes(write_pdf([Page(Size(250, 90), [step])], "Probe"))
        return ImageChops.invert(rendered(tmp_path / "a.pdf", dpi=288).convert("L"))

    text, outline, boxes = drawn(run), drawn(Shape(glyph_outline(run), BLACK)), Image.new("L", (1000, 360))
    assert sum(ImageChops.difference(text, outline).histogram()[200:]) < text.histogram()[255] / 200
    for box in ink_boxes(run):
        boxes.paste(
            255, [round(4 * side) for side in (box.x - 0.3, box.y - 0.3, box.right + 0.3, box.bottom + 0.3)]
        )
    assert ImageChops.subtract(outline, boxes).getextrema()[1] < 128
    assert boxes.getbbox() == pytest.approx(outline.getbbox(), abs=2)


@pytest.mark.parametrize("mark", ["", "\u200b"])
def test_thai_breaks_between_words(compositor, mark):
    words = ["การ", "ทดลอง", "ของ", "เรา", "ใน", "เวลา"] * 4
    compositor.set(mark.join(words), font=compositor.copy("thai"), box={"width": 25}, min_size=12)
    found = ["".join(line.split()) for line in texts(compositor.printed())]
    assert len(found) > 4 and set(accumulate(found)) <= set(accumulate(words))
