"""Reads a PDF's letters with PDFium, which is quick on pages full of art. Lengths are in mm."""

import ctypes
import re
from dataclasses import dataclass
from math import hypot

import pikepdf
import pypdfium2
import pypdfium2.raw as raw

from pdf_reading import MM


@dataclass
class Letter:
    text: str
    x: float  # its middle
    y: float
    size: float
    color: tuple


def letters(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [list(_letters(page.get_textpage(), page.get_height())) for page in pdf]


def _letters(text, height):
    for index in range(text.count_chars()):
        if (character := chr(raw.FPDFText_GetUnicode(text, index))).isspace():
            continue
        left, bottom, right, top = text.get_charbox(index)
        matrix, channels = raw.FS_MATRIX(), [ctypes.c_uint() for _ in range(4)]
        raw.FPDFText_GetMatrix(text, index, matrix)
        raw.FPDFText_GetFillColor(text, index, *channels)
        size = raw.FPDFText_GetFontSize(text, index) * hypot(matrix.a, matrix.b)
        color = tuple(channel.value for channel in channels[:3])
        yield Letter(character, (left + right) / 2 / MM, (height - (top + bottom) / 2) / MM, size, color)


def within(page, low, high):
    """The letters in an area, as one string."""
    return "".join(each.text for each in page if low[0] < each.x < high[0] and low[1] < each.y < high[1])


def without_text(path, copy):
    with pikepdf.open(path) as pdf:
        forms = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/BBox" in each]
        for stream in [*forms, *(page.Contents for page in pdf.pages)]:
            stream.write(re.sub(rb"BT .*? ET", b"", stream.read_bytes(), flags=re.DOTALL))
        pdf.save(copy)
    return copy


def contrast(one, other):
    def luminance(color):
        shares = (channel / 255 for channel in color)
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))
