"""A deck's `cover`: its own picture for the boxes and the rule sheet's head."""

from typing import NamedTuple

from foxprint.checking.checked import Checked
from foxprint.model.problem import ContentError, Problem, has_errors
from foxprint.model.text import Text, plain_text
from foxprint.model.translation import Translator
from foxprint.model.units import MM
from foxprint.typeset.graphics.art import Art
from foxprint.typeset.layout.pen import SHARP_DPI

_NARROWEST, _WIDEST = 2 / 3, 16 / 9
LONGER_SIDE = 55  # mm, on a poker card's tuck box
_ON_THE_LID = 90


class CoverPicture(NamedTuple):
    name: Text
    art: Art

    @property
    def aspect(self) -> float:
        """Its own, so that nobody's head is cut off. Only a panorama or a strip is cropped."""
        box = self.art.stamp.box
        return min(max(box.width / box.height, _NARROWEST), _WIDEST)


def cover_of(checked: Checked) -> CoverPicture | None:
    if (named := checked.deck.settings.get("cover")) is None or named.data == "none":
        return None
    name = plain_text(named.data, named.location)
    return CoverPicture(name, checked.typesetter.stock.art.find(name))


def cover_problems(checked: Checked) -> list[Problem]:
    try:
        cover = cover_of(checked)
    except ContentError as error:
        return list(error.problems)
    if cover is None or (photo := cover.art.raster) is None or has_errors(checked.problems):
        return []
    has_lid = checked.game.kit(checked.deck, Translator(checked.deck, checked.language)).track
    width = (_ON_THE_LID if has_lid else LONGER_SIDE) * MM * min(cover.aspect, 1)
    dpi = round(min(photo.width, photo.height * cover.aspect) * 72 / width)
    if dpi >= SHARP_DPI:
        return []
    message = f"`{cover.name}` prints at {dpi} dpi on the box, and so will look blurred"
    help = f"use a picture at least {-(-photo.width * SHARP_DPI // max(dpi, 1))} pixels wide"
    return [Problem(cover.name.location, "low-resolution", message, help, "warning")]
