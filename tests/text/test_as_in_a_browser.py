"""Real fonts, set by foxprint and by Chromium. Both PDFs are drawn by the same program, and compared."""

import re
import subprocess
from base64 import b64encode

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import sync_playwright

from pdf_reading import rendered

SIZE, DPI = 24, 300
PLAIN = "font-variant-ligatures: none; font-variant-numeric: lining-nums"
# The fonts, the text, foxprint's keys, and the same in CSS.
SAMPLES = {
    "otf": (["cantarell"], "Wave To AVATAR, 1947", {}, PLAIN),
    "ligatures": (["garamond"], "Office fjord Quest", {"ligatures": True}, ""),
    "features": (
        ["garamond"],
        "Small Caps 1947",
        {"features": "smcp, onum"},
        "font-feature-settings: 'smcp', 'onum'",
    ),
    "variable light": (["inter"], "Wave To AVATAR", {"weight": 300}, f"font-weight: 300; {PLAIN}"),
    "variable bold italic": (
        ["inter"],
        "Wave To AVATAR",
        {"weight": "bold", "italic": True},
        f"font-variation-settings: 'wght' 700, 'slnt' -10; {PLAIN}",
    ),
    "variable axis": (["inter"], "Wave To AVATAR", {"variations": "wght 555"}, f"font-weight: 555; {PLAIN}"),
    "loose accents": (["noto"], "q̣̈ x́ ɛ̃́ Ẹ̀kọ́ n̥", {}, ""),
    "tracked accents": (["noto"], "q̣̈x́ɛ̃́n̥", {"tracking": 0.3}, "letter-spacing: 0.3em"),
    "arabic": (["arabic"], "يسحب كل لاعب بطاقة", {}, ""),
    "arabic vowels": (["arabic"], "اللاعبُ الأصغرُ سنًّا", {}, ""),
    "persian": (["arabic"], "می\u200cخواهم کارت\u200cها", {}, ""),
    "both directions": (["noto", "hebrew"], "שָׁלוֹם (Red Fox) 12%, עולם!", {}, ""),
    "hebrew within latin": (["noto", "hebrew"], "Say שלום עולם 3 times", {}, ""),
    "devanagari": (["devanagari"], "हिन्दी क्षत्रिय किताब र्कि श्री", {}, ""),
    "thai": (["thai"], "ผู้เล่นจั่วไพ่น้ำ", {}, ""),
    "japanese": (["japanese"], "山札からカードを引く", {}, ""),
}


@pytest.fixture(scope="module")
def page(program):
    path = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path).new_page()


def browsers_pdf(page, files, text, css, path):
    faces = "".join(
        f"@font-face {{font-family: f{n}; font-weight: 100 900; "
        f"src: url(data:font/ttf;base64,{b64encode(file.read_bytes()).decode()})}}"
        for n, file in enumerate(files)
    )
    families = ", ".join(f"f{n}" for n in range(len(files)))
    style = f"font: {SIZE}pt/3 {families}; text-rendering: geometricPrecision; margin: 30pt; {css}"
    page.set_content(f'<style>{faces}</style><p dir="auto" style="{style}">{text}</p>')
    page.evaluate("document.fonts.ready")
    page.pdf(path=path, width="160mm", height="60mm")
    return path


def card_alone(path):
    """Without the sheet's marks and notes: only the first card's text, on a page of its size."""
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        content = pdf.pages[0].Contents.read_bytes()
        start = content.index(b"re W n") + len(b"re W n")
        text = b" ".join(re.findall(rb"BT .*? ET", content[start : content.index(b"\nQ", start)]))
        pdf.pages[0].Contents.write(b"1 0 0 -1 0 170 cm " + text)
        pdf.pages[0].MediaBox = [0, 0, 454, 170]
        pdf.save()
    return path


def by_pdfium(path):
    return rendered(path, dpi=DPI)


def by_poppler(path):
    subprocess.run(["pdftoppm", "-r", str(DPI), "-gray", "-singlefile", path, path], check=True)
    return Image.open(f"{path}.pgm")


def ink(picture):
    dark = picture.convert("L").point(lambda value: 255 * (value < 128))
    return dark.crop(dark.getbbox())


def apart(one, other):
    """The share of ink that lies more than two pixels, a fiftieth of an em, from the other's ink."""
    size = max(one.width, other.width), max(one.height, other.height)
    one, other = (each.crop((0, 0, *size)) for each in (one, other))
    stray = [
        ImageChops.subtract(a, b.filter(ImageFilter.MaxFilter(5))) for a, b in ((one, other), (other, one))
    ]
    return sum(each.histogram()[255] for each in stray) / one.histogram()[255]


def difference(compositor, page, sample, draw, css=None):
    names, text, keys, own_css = SAMPLES[sample]
    files = compositor.copy(*names)
    compositor.set(text, font=files, size=SIZE, box=8, deck={"size": "160x60"}, **keys)
    ours = draw(card_alone(compositor.printed()))
    files = [compositor.folder / file for file in files]
    theirs = draw(browsers_pdf(page, files, text, own_css if css is None else css, compositor.home / "b.pdf"))
    return apart(ink(ours), ink(theirs))


@pytest.mark.parametrize("draw", [by_pdfium, by_poppler])
@pytest.mark.parametrize("sample", SAMPLES)
def test_text_prints_as_chromium_sets_it(compositor, page, program, sample, draw):
    program("pdftoppm")
    assert difference(compositor, page, sample, draw) < 0.002


@pytest.mark.parametrize(
    ("sample", "css"),
    [
        ("variable light", f"font-weight: 300; font-kerning: none; {PLAIN}"),
        ("ligatures", PLAIN),
        ("variable light", f"font-weight: 400; {PLAIN}"),
        ("arabic vowels", "font-feature-settings: 'mark' 0"),
        ("both directions", "direction: ltr; unicode-bidi: embed"),
    ],
)
def test_the_comparison_sees_a_wrong_setting(compositor, page, sample, css):
    assert difference(compositor, page, sample, by_pdfium, css) > 0.01
