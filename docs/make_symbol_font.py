"""Makes templates/fonts/GameSymbols.ttf of three Noto fonts, in the given folder or in Debian's."""

import sys
from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.merge import Merger
from fontTools.ttLib import TTFont

TARGET = Path(__file__).resolve().parent.parent / "templates/fonts/GameSymbols.ttf"
ARROWS, SHAPES_AND_DINGBATS = [*range(0x2190, 0x2200), *range(0x2B00, 0x2B60)], range(0x25A0, 0x27C0)
CIRCLED = [*range(0x2460, 0x2474), *range(0x24B6, 0x24D0), *range(0x24EA, 0x2500)]
CLOCKS_AND_KEYS = [0x231A, 0x231B, 0x2316, *range(0x23E9, 0x23FB)]
SUMS = map(ord, "±×÷−∞≈≠≤≥√∑∅⊕⊖⊗⊘⊙⟲⟳⟵⟶⟷⤴⤵")
WANTED = {*map(ord, " \xa0•"), *ARROWS, *SHAPES_AND_DINGBATS, *CIRCLED, *CLOCKS_AND_KEYS, *SUMS}
# Each with the characters that it gives, unless an earlier one has them.
SOURCES = {
    "NotoSansMath": {*range(0x2190, 0x2300), *range(0x27F0, 0x2940), *range(0x100)},
    "NotoSansSymbols2": WANTED,
    "NotoSansSymbols": WANTED,
}
NAMES = {1: "Game Symbols", 3: "GameSymbols", 4: "Game Symbols", 6: "GameSymbols"}


def reduced(path: Path, codes: set[int]) -> TTFont:
    options = subset.Options(layout_features=[], hinting=False, name_IDs=[0, 2, 13, 14], notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "MATH", "vhea", "vmtx"]
    font, subsetter = TTFont(path, recalcTimestamp=False), subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    return font


def main(folder: str = "/usr/share/fonts/truetype/noto") -> None:
    left, files = set(WANTED), []
    for name, codes in SOURCES.items():
        font = reduced(Path(folder, f"{name}-Regular.ttf"), left & codes)
        left -= font.getBestCmap().keys()
        font.save(file := BytesIO())
        files.append(file)
    merged = Merger().merge(files)
    for number, name in NAMES.items():
        merged["name"].setName(name, number, 3, 1, 0x409)
    merged["head"].created = merged["head"].modified = font["head"].modified
    merged["post"].formatType, merged.recalcTimestamp = 3, False
    merged.save(TARGET)


if __name__ == "__main__":
    main(*sys.argv[1:])
