"""Builds leaflets, and reads their lines back with PDFium."""

from ctypes import c_double
from itertools import groupby
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from pdf_reading import MM, page_texts
from support import succeeded


class Line(NamedTuple):
    text: str
    size: float
    left: float  # in mm, like the others
    right: float
    baseline: float


def built(deck, out, *options, part="rules"):
    succeeded("build", deck, "--out", out, "--part", part, *options)
    return out / str(getattr(deck, "name", deck))


def text_of(path):
    """With plain spaces, and with words whole that a line's end parted at their hyphen."""
    return " ".join(page_texts(path)).replace("\ufffe", "-")


def lines_of(path):
    """For each page its lines, in drawing order. The text on pictured cards is left out."""
    with pypdfium2.PdfDocument(path) as pdf:
        return [list(_lines(page)) for page in pdf]


def _lines(page):
    for _, run in groupby(_letters(page), key=lambda letter: letter.baseline):
        letters = list(run)
        if inked := [letter for letter in letters if letter.text.strip()]:
            text = " ".join("".join(letter.text for letter in letters).split())
            yield inked[0]._replace(text=text, right=max(letter.right for letter in inked))


def _letters(page):
    text, zoom = page.get_textpage(), 2**0.5 if page.get_width() > 800 else 1
    matrix, x, y = raw.FS_MATRIX(), c_double(), c_double()
    for index in range(text.count_chars()):
        raw.FPDFText_GetMatrix(text, index, matrix)
        if abs(matrix.a - zoom) < 0.01 and not raw.FPDFText_IsGenerated(text, index):
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            letter, size = chr(raw.FPDFText_GetUnicode(text, index)), raw.FPDFText_GetFontSize(text, index)
            baseline = round((page.get_height() - y.value) / MM, 1)
            yield Line(letter, size, x.value / MM, text.get_charbox(index)[2] / MM, baseline)
