"""The files that the preview's page shows a proof with: pictures of its sides, and fonts."""

from contextlib import closing
from io import BytesIO
from threading import Lock

import pypdfium2

from foxprint.model.units import Size
from foxprint.pdf.document import Page, write_pdf
from foxprint.pdf.rendering import page_pixels
from foxprint.studio.proofing import Side
from foxprint.typeset.drawing import moved
from foxprint.typeset.text.typefaces import house_typeface

_PRESS = Lock()  # neither ReportLab's fonts nor PDFium may be used by two threads at once


def page_font(weight: str) -> bytes:
    return house_typeface(weight).content


def side_png(side: Side, dpi: int) -> bytes:
    """The side with its bleed, written as a PDF like any other and then rendered."""
    _, face, bleed = side
    size = Size(face.size.width + 2 * bleed, face.size.height + 2 * bleed)
    pixels = round(size.width / 72 * dpi), round(size.height / 72 * dpi)
    with _PRESS:
        pdf = write_pdf([Page(size, [moved(face.steps, bleed, bleed)])], "")
        with closing(pypdfium2.PdfDocument(pdf)) as document:
            image = page_pixels(document[0], pixels)
    image.save(png := BytesIO(), "PNG", compress_level=1)
    return png.getvalue()
