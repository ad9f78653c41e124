"""The job in protograf: protograf_job.py CARDS.json OUT.pdf

Needs protograf, Linux. protograf finds only installed
fonts, so a `protograf_home` folder beside OUT.pdf stands in as the home folder
and keeps the fonts and protograf's font cache (filled by the first run).
"""

import json
import os
import shutil
import sys
from html import escape
from pathlib import Path

FONTS = Path(__file__).resolve().parents[2] / "templates/fonts"


def install_fonts(home):
    fonts = home / ".fonts"
    if not fonts.exists():
        fonts.mkdir(parents=True)
        for style in ("Regular", "Bold"):
            shutil.copy(FONTS / f"AlegreyaSans-{style}.ttf", fonts)
    os.environ["HOME"] = str(home)


def row(card):
    body = "".join(
        '<p style="margin:0 0 8.5px">{}<u>{}</u>{}</p>'.format(*map(escape, phrase))
        for phrase in card["phrases"]
    )
    return [card["title"], body]


def main(source, out):
    cards = json.loads(Path(source).read_text(encoding="utf-8"))
    out = Path(out).resolve()
    install_fonts(out.parent / "protograf_home")
    del sys.argv[1:]  # protograf parses the command line itself
    import protograf as p

    p.Create(
        filename=out.name,
        paper="A4",
        margin_left=0.975,
        margin_right=0.9,
        margin_top=1.515,
        margin_bottom=1.4,
    )
    p.Font("Alegreya Sans")
    p.Data(data_list=[["Title", "Body"], *map(row, cards)])
    p.Deck(
        cards=len(cards),
        width=6.35,
        height=8.89,
        stroke=None,
        grid_marks=True,
        grid_marks_length=0.4,
        grid_marks_stroke="black",
        grid_marks_stroke_width=0.4,
    )
    for colour in sorted({card["colour"] for card in cards}):
        numbers = [i for i, card in enumerate(cards, 1) if card["colour"] == colour]
        p.Card(numbers, p.rectangle(x=0, y=0, width=6.35, height=1.4, stroke=None, fill=colour))
    p.Card(
        "*",
        p.text(
            text=p.T("{{ Title }}"),
            x=0.4,
            y=0.9,
            align="left",
            stroke="white",
            font_name="Alegreya Sans",
            font_size=14,
        ),
        p.text(
            text=p.T("{{ Body }}"),
            x=0.4,
            y=1.8,
            width=5.55,
            height=6.7,
            html=True,
            style="font-family: Alegreya Sans; font-size: 11pt",
            font_name="Alegreya Sans",
        ),
    )
    p.Save(directory=str(out.parent))


if __name__ == "__main__":
    main(*sys.argv[1:])
