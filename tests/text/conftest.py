import os
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

from support import foxprint, succeeded, write_deck

FONTS = {  # in Debian's fonts-* packages
    "garamond": "opentype/ebgaramond/EBGaramond12-Regular.otf",
    "cantarell": "opentype/cantarell/Cantarell-Regular.otf",
    "inter": "truetype/inter-vf/Inter.var.ttf",
    "arabic": "truetype/noto/NotoNaskhArabic-Regular.ttf",
    "hebrew": "truetype/noto/NotoSansHebrew-Regular.ttf",
    "devanagari": "truetype/noto/NotoSansDevanagari-Regular.ttf",
    "thai": "truetype/noto/NotoSansThai-Regular.ttf",
    "noto": "truetype/noto/NotoSans-Regular.ttf",
    "symbols": "truetype/noto/NotoSansSymbols2-Regular.ttf",
    "emoji": "truetype/noto/NotoColorEmoji.ttf",
    "japanese": "truetype/vlgothic/VL-PGothic-Regular.ttf",
}


@pytest.fixture(scope="session")
def real_font():
    def find(name):
        if (path := Path("/usr/share/fonts", FONTS[name])).is_file():
            return path
        return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{path.name} is not installed")

    return find


@dataclass
class Compositor:
    """A deck with one text on each card."""

    home: Path
    real_font: object

    @property
    def folder(self):
        return self.home / "deck"

    def copy(self, *names):
        """Real fonts into the deck. Returns their paths there."""
        fonts = {f"fonts/{name}": self.real_font(name) for name in names}
        fonts = {name + path.suffix: path.read_bytes() for name, path in fonts.items()}
        write_deck(self.folder, fonts)
        return list(fonts)

    def set(self, *texts, font=None, deck=None, files=None, **keys):
        element = {"text": "{{ name }}", "size": 12, **keys, **({"font": "own"} if font else {})}
        layout = {"format": 1, "area": "safe", "elements": {"t": element}}
        layout |= {"icons": {"moon": "art/suits/moon.svg"}, **({"fonts": {"own": font}} if font else {})}
        settings = {"format": 1, "game": "custom", "title": "Probe", "layout": "front.yaml", **(deck or {})}
        cards = {"cards": [{"id": f"c{n}", "fields": {"name": text}} for n, text in enumerate(texts)]}
        documents = {"deck.yaml": settings, "front.yaml": layout, "cards/a.yaml": cards}
        dumped = {name: yaml.safe_dump(data, allow_unicode=True) for name, data in documents.items()}
        write_deck(self.folder, {**dumped, **(files or {})})
        return self

    def build(self, *options):
        succeeded("build", "deck", *options, cwd=self.home)
        return self.home / "build/deck"

    def printed(self):
        return self.build("--part", "cards", "--backs", "none") / "cards.pdf"

    def problem(self):
        (found,) = foxprint("lint", "deck", "--format", "json", cwd=self.home).json()
        return "{rule}: {message} | {help}".format(**found)


@pytest.fixture
def compositor(tmp_path, real_font):
    return Compositor(tmp_path, real_font)
