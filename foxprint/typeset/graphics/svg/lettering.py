"""Finds fonts for an SVG's text: its own, the deck's, then foxprint's. Never the computer's."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from xml.etree.ElementTree import Element

from foxprint.source.files.assets import Assets
from foxprint.typeset.graphics.files import Unprintable
from foxprint.typeset.graphics.svg.linked import data_of
from foxprint.typeset.graphics.svg.walking import drawn
from foxprint.typeset.text.font_files import ENDINGS, BadFont, bare_name, members
from foxprint.typeset.text.typefaces import Typeface

HOUSE = "Alegreya Sans"
_ANY_SANS = ("sansserif", "sans", "systemui", "uisansserif")
_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WHOLE_FAMILY = 1, 4, 6, 16
_BOLD, _MOST_FONTS = 600, 300
_CASES: dict[str, Callable[[str], str]] = {
    "uppercase": str.upper,
    "lowercase": str.lower,
    "capitalize": lambda text: re.sub(r"(?<!\S)\w", lambda match: match[0].upper(), text),
}
_UNDRAWN = ("text-shadow", "font-feature-settings")


def fonts_in(assets: Assets) -> list[Typeface]:
    """All in the deck's folders and foxprint's. A damaged one counts as missing."""
    found: list[Typeface] = []
    for path in islice(assets.ending_in(ENDINGS), _MOST_FONTS):
        with suppress(BadFont, OSError):
            found += members(path.read_bytes(), path.name)
    return found


class Lettering:
    """`fonts` gives the deck's and foxprint's. It is asked only if there is any text."""

    def __init__(self, fonts: Callable[[], Sequence[Typeface]]) -> None:
        self._read_fonts = fonts
        self._embedded: dict[str, list[Typeface]] = {}
        self._named: dict[str, list[Typeface]] = {}
        self.used: dict[bytes, None] = {}
        self.remarks: dict[str, None] = {}  # where the print differs from what its maker saw

    @cached_property
    def _fonts(self) -> Sequence[Typeface]:
        return self._read_fonts()

    def settle(self, root: Element, embedded: Sequence[tuple[str, str]]) -> None:
        """Gives each text the name of a family that resvg will have."""
        for name, address in embedded:
            try:
                self._embedded.setdefault(bare_name(name), []).extend(members(data_of(address), name))
            except BadFont as error:
                raise Unprintable(f"of the font `{name}` within it, {error.reason}", error.help) from None
        changes: dict[Element, dict[str, str]] = {}
        for element, context in drawn(root):
            if element.tag == "flowRoot" and "".join(element.itertext()).strip():
                self.remarks["its flowed text is left out, as in a browser"] = None
            is_text = element.tag in ("text", "tspan", "textPath") or (element.tag == "a" and element.text)
            if is_text and (text := _own_text(element)).strip():
                changes[element] = self._set(element, text, context.within(element).inherited)
        for element, given in changes.items():
            element.attrib.update(given)

    def _set(self, element: Element, text: str, given: Mapping[str, str]) -> dict[str, str]:
        if case := _CASES.get(given.get("text-transform", "")):
            text, element.text = case(text), case(element.text or "")
            for child in element:
                child.tail = case(child.tail or "")
        for key in (key for key in _UNDRAWN if given.get(key, "none") not in ("none", "normal")):
            self.remarks[f"its `{key}` is left out"] = None
        if given.get("direction") == "rtl":
            self.remarks["its `direction: rtl` is not heeded, so that text may lie elsewhere"] = None
        names = [name.strip(" \"'") for name in given.get("font-family", "serif").split(",")]
        faces = next(filter(None, map(self._faces, names)), None)
        if not faces and bare_name(names[0]) not in _ANY_SANS:
            self.remarks[f"the deck has no font `{names[0][:60]}`, so its text is set in {HOUSE}"] = None
        faces = faces or self._faces(HOUSE)
        family = _family(faces[0])
        whole = [face for face in (*faces, *self._fonts) if _family(face) == family]
        settled = {"font-family": f"'{family}'"}
        if len(faces) < len(set(whole)):  # a part of its family, which resvg knows only as a whole
            settled |= _style_of(faces)
        self._check_style(whole, {**given, **settled}, family)
        self.used |= dict.fromkeys(face.content for face in whole)
        self._find_letters(text, faces[0], family)
        return settled | ({"xml:space": "preserve"} if given.get("white-space", "").startswith("pre") else {})

    def _faces(self, name: str) -> list[Typeface]:
        """A family, or by a name like `Inter-Bold` a part of one."""
        if (key := bare_name(name)) not in self._named:
            self._named[key] = self._embedded.get(key) or next(filter(None, self._by_kinds_of_name(key)), [])
        return self._named[key]

    def _by_kinds_of_name(self, key: str) -> Iterator[list[Typeface]]:
        yield [face for face in self._fonts if key and bare_name(_family(face)) == key]
        for entry in (_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME):
            yield [face for face in self._fonts if key and bare_name(face.named(entry)) == key]

    def _check_style(self, faces: Sequence[Typeface], given: Mapping[str, str], family: str) -> None:
        """A browser would fatten or slant the letters."""
        weight = given.get("font-weight", "400")
        is_bold = weight.startswith("bold") or (weight.isdigit() and int(weight) >= _BOLD)
        if is_bold and all(face.ranges.get("wght", (0, face.style("WEIGHT")))[1] < _BOLD for face in faces):
            self.remarks[f"the deck has no bold `{family}`, so its text is not bold"] = None
        if given.get("font-style", "normal") != "normal" and not any(face.style("ITALIC") for face in faces):
            self.remarks[f"the deck has no italic `{family}`, so its text is upright"] = None

    def _find_letters(self, text: str, chosen: Typeface, family: str) -> None:
        for letter in dict.fromkeys(text):
            is_seen = unicodedata.category(letter)[0] not in "CZ" and not "\ufe00" <= letter <= "\ufe0f"
            if is_seen and not chosen.font.get_nominal_glyph(ord(letter)):
                other = next((face for face in self._fonts if face.font.get_nominal_glyph(ord(letter))), None)
                if other is None:
                    reason = f"no font of the deck has the `{letter}` (U+{ord(letter):04X}) in its text"
                    raise Unprintable(
                        reason, "copy its font into the deck's folder, or turn the text into paths"
                    )
                self.used[other.content] = None
                if letter.isalpha():
                    self.remarks[
                        f"`{family}` lacks some of its letters, which are set in {_family(other)}"
                    ] = None


def _style_of(faces: Sequence[Typeface]) -> dict[str, str]:
    """What the name itself says, like `Inter Black` or `Inter-Italic`."""
    weights = {face.style("WEIGHT") for face in faces}
    style = {"font-weight": f"{weights.pop():.0f}"} if len(weights) == 1 else {}
    return style | ({"font-style": "italic"} if all(face.style("ITALIC") for face in faces) else {})


def _own_text(element: Element) -> str:
    return "".join([element.text or "", *(child.tail or "" for child in element)])


def _family(face: Typeface) -> str:
    return face.named(_WHOLE_FAMILY) or face.named(_FAMILY)
