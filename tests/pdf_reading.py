"""Reads PDFs back with pdfminer, pikepdf and PDFium. Lengths are in mm from the page's top left."""

from dataclasses import dataclass
from math import atan2, degrees

import pdfplumber
import pikepdf
import pypdfium2

MM = 72 / 25.4


@dataclass
class Word:
    text: str
    x: float  # where its baseline starts
    y: float
    turn: int  # degrees, clockwise
    size: float
    width: float


def page_count(path):
    with pikepdf.open(path) as pdf:
        return len(pdf.pages)


def page_sizes(path):
    with pikepdf.open(path) as pdf:
        return [
            tuple(round(float(side) / MM, 1) for side in page.mediabox.as_list()[2:]) for page in pdf.pages
        ]


def page_texts(path):
    """Each page's text in drawing order, with single spaces."""
    with pypdfium2.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def words(path):
    """For each page, the words in drawing order, however they are turned."""
    with pdfplumber.open(path) as pdf:
        return [list(_words(page)) for page in pdf.pages]


def _words(page):
    word, end = None, None
    for char in page.chars:
        a, b, _, _, x, y = char["matrix"]
        x, y, advance = x / MM, (float(page.height) - y) / MM, char["adv"] / MM
        turn = round(-degrees(atan2(b, a))) % 360
        size = char["height"] if turn % 180 == 0 else char["width"]
        is_apart = end is None or abs(x - end[0]) + abs(y - end[1]) > size / MM * 0.2
        if word and (is_apart or char["text"] == " "):
            yield word
            word = None
        if char["text"] != " ":
            word = word or Word("", x, y, turn, round(size, 2), 0)
            word.text += char["text"]
            word.width = abs(x - word.x) + abs(y - word.y) + advance
        end = x + a * advance, y - b * advance
    if word:
        yield word


def underlined(path):
    """The letters that have a thin bar just below their baseline, bar by bar. Upright text only."""
    found = []
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            chars = page.chars
            for bar in (rect for rect in page.rects if rect["fill"] and rect["height"] < 2):
                above = (char for char in chars if 0 < char["matrix"][5] - bar["y1"] < 0.25 * char["height"])
                covered = [char for char in above if bar["x0"] < (char["x0"] + char["x1"]) / 2 < bar["x1"]]
                found.append("".join(char["text"] for char in covered))
    return found


def fonts(path):
    """Every font in the file, used or not, and whether it is embedded."""
    with pikepdf.open(path) as pdf:
        dictionaries = (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary))
        listed = (each for each in dictionaries if each.get("/Type") == "/Font")
        own = (font.get("/DescendantFonts", [font])[0] for font in listed)
        programs = {"/FontFile2", "/FontFile3"}
        return {str(font.BaseFont): bool(programs & set(font.get("/FontDescriptor", {}))) for font in own}


def rendered(path, page=0, dpi=72):
    with pypdfium2.PdfDocument(path) as pdf:
        return pdf[page].render(scale=dpi / 72).to_pil().convert("RGB")
