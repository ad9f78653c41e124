"""Set text as PDF operators. They depend on nothing but the text, so pages can be written in any order."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import itemgetter

from foxprint.pdf.embedding import UsedGlyphs, glyph_width, resource_name
from foxprint.typeset.steps import TextRun
from foxprint.typeset.text.fonts import Font, Word, standing
from foxprint.typeset.text.shaping import Glyph
from foxprint.typeset.text.typefaces import Typeface

# A word is written once for all sizes. Between these marks stands a length in em.
_EM, _BACKWARDS = "\0", "\1"
_IN_EM = re.compile(f"{_EM}(.*?){_EM}")


class Lettering(dict[Word, str]):
    """As a mapping, each word as the inside of `[<…>]TJ`. `used` gathers the glyphs to embed."""

    def __init__(self) -> None:
        self.used: UsedGlyphs = {}
        self._codes: dict[tuple[Typeface, float], dict[Glyph, str]] = {}
        self._openings: dict[tuple[Font, float], str] = {}

    def operators(self, run: TextRun) -> str:
        """From BT to ET, without the colour."""
        words, size = run.words, run.size
        if not (shown := "".join(map(self.__getitem__, words))):
            return ""
        if _BACKWARDS in shown:
            shown = "".join(map(self.__getitem__, standing(words))).replace(_BACKWARDS, "")
        font = words[0].font
        if (opening := self._openings.get((font, size))) is None:
            opening = f"BT /{resource_name(font.typeface)} {size:.4g} Tf"
            # As kerning, tracking would make viewers find spaces between the letters.
            opening += f" {font.tracking * size:.3f} Tc" if font.tracking else ""
            self._openings[font, size] = opening
            self.used.setdefault(font.typeface, set())
        shown = f"[<{shown}>]TJ"
        if _EM in shown:
            shown = _IN_EM.sub(lambda length: f"{float(length[1]) * size:z.3f}", shown)
        # PDFium drops a move that stands before an empty string.
        shown = shown.replace("[<>]TJ", "").replace("<>", " ")
        closing = "0 Tc ET" if font.tracking else "ET"
        return f"{opening} 1 0 0 -1 {run.x:.2f} {run.baseline:.2f} Tm{shown} {closing}"

    def __missing__(self, word: Word) -> str:
        font, written = word.font, _BACKWARDS * bool(word.segment.level)
        for typeface, glyphs, _ in word.pieces:
            known = self._codes.setdefault((typeface, font.tracking), {})
            if typeface is font.typeface:
                try:
                    written += "".join(map(known.__getitem__, glyphs))
                    continue
                except KeyError:  # a new glyph, or a cluster of several
                    pass
            for reading, alike in groupby(
                self._clusters(typeface, glyphs, font.tracking, known), itemgetter(0)
            ):
                shown = "".join(code for _, code in alike)
                is_own = typeface is font.typeface and not reading
                written += shown if is_own else f"{_in(typeface, reading)}{shown}{_in(font.typeface, 0)}"
        self[word] = written
        return written

    def _clusters(
        self, typeface: Typeface, glyphs: list[Glyph], tracking: float, known: dict[Glyph, str]
    ) -> Iterator[tuple[int, str]]:
        """Each with the reading that it needs."""
        starts = [index for index, glyph in enumerate(glyphs) if glyph[1] or not index]
        for start, end in pairwise([*starts, len(glyphs)] if glyphs else []):
            if end == start + 1 and glyphs[start] in known:
                yield 0, known[glyphs[start]]
                continue
            reading, code = self._cluster(typeface, glyphs[start:end], tracking)
            if end == start + 1 and not reading and glyphs[start][1]:
                known[glyphs[start]] = code
            yield reading, code

    def _cluster(self, typeface: Typeface, glyphs: list[Glyph], tracking: float) -> tuple[int, str]:
        """Glyphs that show one text together. Where theirs don't spell it, it is stated beside them."""
        text, names = glyphs[0][1], [typeface.characters.get(glyph[0], "") for glyph in glyphs]
        reading = max(names[0].find(text), 0) if len(glyphs) == len(text) == 1 else 0
        texts = _shares(text, [each[reading : reading + 1] for each in names])
        used = self.used.setdefault(typeface, set())
        used.update((reading, glyph[0], own) for glyph, own in zip(glyphs, texts, strict=True))
        shown = "".join(_code(typeface, glyph, tracking) for glyph in glyphs)
        if texts != [text] and text:
            shown = f">]TJ/Span<</ActualText<FEFF{text.encode('utf-16-be').hex()}>>>BDC[<{shown}>]TJ EMC[<"
        return reading, shown


def _shares(text: str, own: list[str]) -> list[str]:
    """A glyph keeps the character that names it. The first nameless one gets what is left of the text."""
    for character in own:
        text = text.replace(character, "", 1)
    nameless = own.index("") if "" in own else None
    return [text if index == nameless else character for index, character in enumerate(own)]


def _code(typeface: Typeface, glyph: Glyph, tracking: float) -> str:
    number, _, advance, right, up = glyph
    back = round(glyph_width(typeface, number) + (tracking + right - advance) * 1000, 1)
    code = f"{number:04x}"
    code = f">{-right * 1000:.5g}<{code}" if right else code
    code = f"{code}>{back:g}<" if back else code
    return f">]TJ {_EM}{up}{_EM} Ts[<{code}>]TJ 0 Ts[<" if up else code


def _in(typeface: Typeface, reading: int) -> str:
    return f">]TJ/{resource_name(typeface, reading)} {_EM}1{_EM} Tf[<"
