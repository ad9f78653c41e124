"""A font that shows nothing. It holds the text of glyphs that print as pictures."""

from io import BytesIO

from foxprint.typeset.text.typefaces import Typeface


def blank_font(typeface: Typeface, numbers: set[int]) -> bytes:
    """As TrueType, with the typeface's numbers and widths."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.ttLib.tables._g_l_y_f import Glyph, GlyphCoordinates
    from fontTools.ttLib.tables.ttProgram import Program

    em, names = typeface.em, [".notdef", *(f"g{number}" for number in range(1, max(numbers) + 1))]
    glyphs, metrics = dict.fromkeys(names, Glyph()), dict.fromkeys(names, (0, 0))
    for number in numbers:
        width = round(typeface.advance(number) * em)
        # Two lone points print nothing but give it a size, without which PDFium drops its text.
        glyph = Glyph()
        glyph.numberOfContours, glyph.endPtsOfContours, glyph.flags = 2, [0, 1], bytearray([1, 1])
        glyph.coordinates, glyph.program = GlyphCoordinates([(0, 0), (width, em * 3 // 4)]), Program()
        glyphs[names[number]], metrics[names[number]] = glyph, (width, 0)
    builder = FontBuilder(em)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=em * 3 // 4, descent=-em // 4)
    builder.save(file := BytesIO())
    return file.getvalue()
