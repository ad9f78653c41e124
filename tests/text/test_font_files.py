"""Fonts in the forms that designers have them, the text layer, and the files for shops."""

import io
import string
import subprocess
import unicodedata

import pdfplumber
import pikepdf
import pytest
from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.ttLib import TTCollection, TTFont
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pdfminer.high_level import extract_text

from pdf_reading import fonts, page_texts, rendered, words
from support import ROOT, foxprint


def house(style="Regular", text=string.printable):
    font, subsetter = TTFont(ROOT / f"templates/fonts/AlegreyaSans-{style}.ttf"), subset.Subsetter()
    subsetter.populate(text=text)
    subsetter.subset(font)
    return font


def saved(font, flavor=None):
    font.flavor = flavor
    font.save(file := io.BytesIO())
    return file.getvalue()


def collection(*styles):
    fonts = TTCollection()
    fonts.fonts = list(map(house, styles))
    return saved(fonts)


def own_fonts(path):
    return {name.partition("+")[2] for name in fonts(path)}


def by_poppler(program, path):
    text = subprocess.run([program("pdftotext"), path, "-"], capture_output=True, check=True).stdout.decode()
    return "".join(each for each in text if unicodedata.category(each) != "Cf")


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
@pytest.mark.parametrize("outlines", ["cantarell", "hebrew"])
def test_a_web_font_prints_like_its_original(compositor, real_font, flavor, outlines):
    text = {"cantarell": "Wave To", "hebrew": "שלום"}[outlines]
    original = rendered(compositor.set(text, font=compositor.copy(outlines)[0]).printed(), dpi=100)
    packed = {"a.woff": saved(TTFont(real_font(outlines)), flavor)}
    assert rendered(compositor.set(text, font="a.woff", files=packed).printed(), dpi=100) == original


@pytest.mark.parametrize("member", ["#3", "#Alegreya Sans Black", "#alegreyasans-black"])
def test_a_font_of_a_collection_is_chosen_by_name_or_number(compositor, member):
    files = {"a.ttc": collection("Regular", "Bold", "Black")}
    assert "AlegreyaSans-Black" in own_fonts(
        compositor.set("Owl", font=f"a.ttc{member}", files=files).printed()
    )


def test_a_collection_brings_its_styles_and_lists_its_fonts(compositor):
    files = {"a.ttc": collection("Regular", "Black", "Italic", "Bold")}
    path = compositor.set("a **b** *c*", font="a.ttc", files=files).printed()
    assert own_fonts(path) == {f"AlegreyaSans-{style}" for style in ("Regular", "Bold", "Italic")}
    problem = compositor.set("a", font="a.ttc#Thin").problem()
    assert "it holds no font `Thin`" in problem and "Alegreya Sans Black, Alegreya Sans Italic" in problem


def test_a_static_font_is_never_made_bold(compositor):
    problem = compositor.set("a **b**", font=compositor.copy("cantarell")).problem()
    assert problem.startswith("missing-glyph: this text needs a `bold` font")


def test_each_character_comes_from_the_first_font_that_has_it(compositor):
    files = {"a.ttf": saved(house("Black", "ab ")), "b.ttf": saved(house("Medium", "bc"))}
    compositor.set("abc ♥", font="a.ttf", deck={"fallback_fonts": ["b.ttf"]}, files=files)
    with pdfplumber.open(compositor.printed()) as pdf:
        used = [(char["text"], char["fontname"].rpartition("+")[2]) for char in pdf.pages[0].chars[:5]]
    black, medium = "AlegreyaSans-Black", "AlegreyaSans-Medium"
    assert used == [("a", black), ("b", black), ("c", medium), (" ", black), ("♥", "GameSymbols")]
    assert "lacks `d`" in compositor.set("abd", font="a.ttf", deck={"fallback_fonts": ["b.ttf"]}).problem()


def test_fallback_fonts_reach_the_rule_sheet_and_the_boxes(compositor):
    deck = {"title": "山の札 ♥", "rule_sheet": "rules.md", "fallback_fonts": compositor.copy("japanese")}
    rules = "# 山の札 ♥\n\n## 準備\n\n" + "各プレイヤーは**山札**からカードを引きます。" * 9
    built = compositor.set(*"一二三四五六七八九十", deck=deck, files={"rules.md": rules}).build()
    (sheet,) = built.glob("rules*.pdf")
    assert "".join(page_texts(sheet)[0].split()).count("各プレイヤーは山札からカードを引きます。") == 9
    assert "山の札" in "".join(page_texts(built / "components.pdf"))


def test_a_fallback_font_that_is_not_there_is_reported_at_its_line(compositor):
    compositor.set("Owl", deck={"fallback_fonts": ["fonts/none.ttf"]})
    (found,) = foxprint("lint", compositor.folder, "--format", "json").json()
    assert (found["rule"], found["line"], found["file"][-9:]) == ("missing-file", 2, "deck.yaml")


def test_an_installed_fonts_name_gets_the_advice_to_copy_its_file(compositor, real_font):
    advice = f"copy the installed `{real_font('cantarell')}` into the deck's folder"
    assert advice in compositor.set("Owl", font="Cantarell").problem()
    layout = "format: 1\nelements: {t: {box: 6, text: Owl, font: Cantarell}}"
    assert advice in compositor.set("Owl", files={"front.yaml": layout}).problem()
    assert "copy the font's file into" in compositor.set("Owl", font="Nowhere Grotesk").problem()


def test_a_font_that_forbids_subsets_is_embedded_whole(compositor):
    font = house()
    font["OS/2"].fsType = 0x100
    with pikepdf.open(compositor.set("Owl", font="a.ttf", files={"a.ttf": saved(font)}).printed()) as pdf:
        files = [
            each.read_bytes()
            for each in pdf.objects
            if isinstance(each, pikepdf.Stream) and "/Length1" in each
        ]
    inked = [
        sum(glyph.numberOfContours != 0 for glyph in map(table.get, table.keys()))
        for table in (font["glyf"], *(TTFont(io.BytesIO(file))["glyf"] for file in files))
    ]
    assert inked[0] in inked[1:]


def test_characters_that_share_a_glyph_read_back_as_themselves(compositor):
    font = house()
    for table in font["cmap"].tables:
        table.cmap |= {ord(letter): letter.upper() for letter in "owl"}
    path = compositor.set("Owl LOW owl", font="a.ttf", files={"a.ttf": saved(font)}).printed()
    assert "Owl LOW owl" in page_texts(path)[0] and "Owl LOW owl" in extract_text(path)


@pytest.mark.parametrize(
    ("font", "text", "keys"),
    [
        ("garamond", "Office fjord Quest 1947", {"ligatures": True, "features": "onum"}),
        ("garamond", "Small Caps", {"features": "smcp"}),
        ("inter", "Wave **To** AVATAR", {}),
        ("arabic", "يسحب كل فريق بطاقة", {}),
        ("hebrew", "שלום עולם", {}),
        ("devanagari", "हिन्दी क्षत्रिय किताब", {}),
        ("thai", "การทดลองน้ำ", {}),
        ("symbols", "🔓 🂡 ♞", {}),
    ],
)
def test_the_text_reads_back(compositor, program, font, text, keys):
    path = compositor.set(text, font=compositor.copy(font), **keys).printed()
    letters = text.replace("*", "").replace(" ", "")
    assert letters in "".join(by_poppler(program, path).split())
    assert letters in page_texts(path)[0].replace(" ", "")


@pytest.mark.parametrize("shop", ["drivethrucards", "meinspiel"])
def test_shops_get_sound_files(compositor, program, shop):
    names = ("garamond", "inter", "arabic", "hebrew", "devanagari", "japanese", "symbols")
    first, *others = compositor.copy(*names)
    texts = ["Office ♥ 🔓 ₿", "يسحبُ Red Fox (3) بطاقة", "שָׁלוֹם עולם", "हिन्दी क्षत्रिय", "山札"]
    compositor.set(*texts, font=first, deck={"fallback_fonts": others}, valign="bottom", ligatures=True)
    files = sorted((compositor.build("--for", shop) / shop).glob("*.pdf"))
    assert len({name for path in files for name in own_fonts(path)}) >= len(names) + 1
    for path in files:
        assert set(fonts(path).values()) <= {True} and path.stat().st_size < 400_000
        subprocess.run([program("qpdf"), "--check", path], check=True, capture_output=True)
        strict = ["-dPDFSTOPONERROR", "-dPDFSTOPONWARNING", "-sDEVICE=nullpage", "-dBATCH", "-dNOPAUSE"]
        done = subprocess.run([program("gs"), *strict, path], check=True, capture_output=True, text=True)
        assert not any(
            word in done.stdout.lower() + done.stderr.lower() for word in ("error", "substitut", "warn")
        )
        with pikepdf.open(path) as pdf:  # PDF 1.4 knows no OpenType
            assert not any(
                isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/OpenType"
                for each in pdf.objects
            )


def test_a_pages_text_does_not_depend_on_the_pages_before_it(compositor):
    def last_page(*first):
        compositor.set(*first * 9, "Zebra ♥ fjord", deck={"fallback_fonts": compositor.copy("hebrew")})
        with pikepdf.open(compositor.printed()) as pdf:
            return pdf.pages[1].Contents.read_bytes()

    assert last_page("Owl") == last_page("★ **droj** שלום arbeZ")


def test_tall_scripts_get_higher_lines_unless_the_leading_is_given(compositor):
    def distance(**keys):
        path = compositor.set("ب\nت", font=compositor.copy("arabic"), **keys).printed()
        upper, lower = words(path)[0][:2]
        return (lower.y - upper.y) * 72 / 25.4 / 12

    assert distance() > 1.4
    assert distance(leading=1.2) == pytest.approx(1.2, abs=0.01)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"features": "smcp, swsh"}, "`swsh` is no feature of this font | use one of: aalt, c2sc,"),
        ({"features": "small caps"}, "`small caps` is no list of features"),
        ({"variations": "wdth 75"}, "`wdth` is no axis of this font | remove it"),
        ({"variations": "wght 950", "font": "fonts/inter.ttf"}, "`950` is no number from 100 to 900"),
        ({"language": "German"}, "`German` is no language code"),
        ({"language": "ja", "hyphenate": True}, "no rules for hyphenating the language `ja`"),
        ({"hanging": True, "align": "center"}, "text with `align: center` can't hang"),
    ],
)
def test_a_setting_that_cannot_work_is_an_error(compositor, keys, expected):
    compositor.copy("inter")
    assert expected in compositor.set("Owl", **keys).problem()


def test_an_accent_that_its_letters_font_lacks_is_an_error_on_cards_and_rule_sheets(compositor):
    named = "(U+2665 black heart suit with U+0301 combining acute accent)"
    assert named in compositor.set("♥\u0301").problem()
    assert named in compositor.set("a", deck={"rule_sheet": "r.md"}, files={"r.md": "♥\u0301"}).problem()


def test_bold_words_stand_out_from_a_stated_weight_axis(compositor):
    path = compositor.set("a **b**", font=compositor.copy("inter"), variations="wght 450").printed()
    assert {"Inter_450wght", "Inter_700wght"} <= own_fonts(path)


def growing_bar():
    """A variable font with PostScript outlines, whose `I` is 0.1 em wide at weight 100 and 0.5 at 900."""
    font = FontBuilder(1000, isTTF=False)
    font.setupGlyphOrder([".notdef", "I"])
    font.setupCharacterMap({ord("I"): "I"})
    font.setupNameTable({"familyName": "Bar", "styleName": "Regular", "psName": "Bar"})
    font.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    bar = [0, 0, "rmoveto", 100, 400, 1, "blend", 700, -100, -400, 1, "blend", "hlineto"]
    outlines = {".notdef": T2CharString(program=[]), "I": T2CharString(program=bar)}
    font.setupCFF2(outlines, regions=[{"wght": (0, 1, 1)}])
    font.setupHorizontalMetrics(dict.fromkeys(outlines, (700, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupOS2()
    font.setupPost()
    return saved(font.font)


@pytest.mark.parametrize(("weight", "width"), [("thin", 10), (500, 30), ("black", 50)])
def test_variable_postscript_outlines_reach_pdfx_at_their_weight(compositor, weight, width):
    compositor.set("I", font="a.otf", files={"a.otf": growing_bar()}, weight=weight, size=100, align="center")
    front = rendered(compositor.build("--for", "drivethrucards") / "drivethrucards/cards.pdf", 1)
    left, _, right, _ = front.convert("L").point(lambda value: value < 128).getbbox()
    assert right - left == pytest.approx(width, abs=1)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 900), st.binary(min_size=4, max_size=40))
def test_a_damaged_font_prints_or_is_refused(compositor, place, noise):
    font = bytearray(growing_bar())
    font[place : place + len(noise)] = noise
    compositor.set("I", font="a.otf", files={"a.otf": bytes(font)})
    result = foxprint("build", "deck", "--part", "cards", cwd=compositor.home)
    assert result.code == 0 or "bad-asset" in result.err or "missing-glyph" in result.err
