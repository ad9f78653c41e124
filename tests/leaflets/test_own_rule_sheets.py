"""A deck's own rule sheet, written in Markdown."""

import json
import re
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from leaflet_support import built, lines_of, text_of
from support import ROOT, foxprint, write_deck

DECK = "format: 1\ngame: custom\ntitle: Hoard\nrule_sheet: rules.md\n"
CARDS = """cards:
  - {id: dragon, count: 3, fields: {name: Dragon, text: "# Takes <all> | [x](y) & 2 gold"}}
  - {id: thief, fields: {name: Thief, text: Sneaks., cost: 2}}
"""
STAR = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9L4 9Z"/></svg>'


def deck_with(tmp_path, sheet, **files):
    files = {"deck.yaml": DECK, "cards/a.yaml": CARDS, "art/star.svg": STAR, "rules.md": sheet, **files}
    return write_deck(tmp_path / "hoard", files)


def printed(tmp_path, sheet):
    return built(deck_with(tmp_path, sheet), tmp_path / "out") / "rules-en.pdf"


def test_the_documented_example_prints_values_as_text(tmp_path):
    page = (ROOT / "docs/own-rule-sheets.md").read_text(encoding="utf-8")
    text = text_of(printed(tmp_path, re.search(r"```markdown\n(.*?)```", page, re.DOTALL)[1]))
    assert text.startswith("Hoard A quick game of bluffing 2–4 players 15 minutes In the box 4 cards.")
    assert "There are 3 of it. # Takes <all> | [x](y) & 2 gold" in text
    assert "Tip: keep a dragon" in text and "unofficial" not in text


def test_markdown_as_people_write_it(tmp_path):
    sheet = """<!-- a note
to myself -->
Intro with `code`, a [link](https://example.org), \\{braces} and 1 < 2.<br>{{ by_id.thief.cost }} coins.

3. three
4. four
    - nested

```
as typed
```

| A | B |
| - | -: |
| left \\| bar | right |
"""
    assert text_of(printed(tmp_path, sheet)).startswith(
        "Hoard Intro with code, a link (https://example.org), {braces} and 1 < 2. 2 coins. "
        "3 three 4 four nested as typed A B left | bar right"
    )


def test_one_file_for_each_language_and_the_manifest_lists_them(tmp_path):
    settings = (
        DECK.replace("rules.md", "{en: rules.md, fr: règles.md}") + "labels: {go: {en: Go, fr: Allez}}\n"
    )
    deck = deck_with(
        tmp_path, "{{ labels.go }}!", **{"deck.yaml": settings, "règles.md": "{{ labels.go }} !"}
    )
    folder = built(deck, tmp_path / "out", "--part", "cards")
    assert "Go!" in text_of(folder / "rules-en.pdf") and "Allez !" in text_of(folder / "rules-fr.pdf")
    files = json.loads((folder / "manifest.json").read_bytes())["files"]
    assert files == ["cards.pdf", "rules-en.pdf", "rules-fr.pdf"]


def test_a_variants_own_sheet_replaces_the_games_in_its_language(tmp_path):
    settings = "format: 1\nextends: forest\ntitle: Probe\nrule_sheet: rules.md\n"
    deck = write_deck(tmp_path / "probe", {"deck.yaml": settings, "rules.md": "Play to {{ target }}."})
    folder = built(deck, tmp_path / "out")
    assert "Play to 21. Probe An unofficial, fan-made edition" in text_of(folder / "rules-en.pdf")
    assert "Spielende" in text_of(folder / "rules-de.pdf")


def test_without_a_sheet_the_part_says_so(tmp_path):
    deck = deck_with(tmp_path, "", **{"deck.yaml": DECK.replace("rule_sheet: rules.md\n", "")})
    result = foxprint("build", deck, "--out", tmp_path / "out", "--part", "rules")
    assert result.code == 0 and "names no `rule_sheet`" in result.err


def test_a_file_gives_the_same_sheet_however_it_was_saved(tmp_path):
    sheet = "# Größe\n\n- Füchse\n\t- „zwei“\n"
    forms = [
        sheet.encode(),
        sheet.replace("\n", "\r\n").encode("cp1252"),
        sheet.encode("utf-16"),
        sheet.replace("ü", "u\u0308\u00ad").encode("utf-8-sig"),
    ]
    assert len({printed(tmp_path / str(index), form).read_bytes() for index, form in enumerate(forms)}) == 1


@pytest.mark.parametrize(
    ("fault", "rule", "words"),
    [
        ("{{ card_cont }}", "unknown-field", "did you mean `card_count`?"),
        ("{% for card in cards %}{{ card.nam }}{% endfor %}", "unknown-field", "did you mean `name`?"),
        ("{% if %}", "template", "faulty template"),
        ("{{ 1 // 0 }}", "template", "can't be worked out"),
        ("{% include 'deck.yaml' %}", "template", "may not use"),
        ("![](card:dragn)", "unknown-name", "did you mean `dragon`?"),
        ("![](art/stra.svg)", "missing-file", "did you mean `star.svg`?"),
        ("![](../outside.svg)", "outside-deck", "outside the deck"),
        ("![](art/my star.svg)", "template", "name with spaces"),
        ('![](art/star.svg "plumm")', "unknown-name", "did you mean `plum`?"),
        ('![](art/star.svg "9999")', "invalid-value", "from 2 to 400"),
        ("Pay a {coin}.", "unknown-name", "no icon `coin`"),
        ("A dragon 🐉", "missing-glyph", "U+1F409"),
        ("<b>bold</b>", "template", "HTML"),
        ("> " * 12 + "deep", "template", "nested too deeply"),
        ("| a | b | c |\n", "template", "more cells"),
    ],
)
def test_lint_locates_a_fault(tmp_path, fault, rule, words):
    above = "| A | B |\n| - | - |\n" if fault.startswith("|") else "Text.\n\n"
    deck = deck_with(tmp_path, f"{{% for n in range(3) %}}\nLine\n\n{{% endfor %}}\n{above}{fault}\n")
    (tmp_path / "outside.svg").write_text(STAR)
    (found,) = foxprint("lint", deck, "--format", "json", cwd=tmp_path).json()
    assert (found["file"], found["line"], found["rule"], found["severity"]) == (
        "hoard/rules.md",
        7,
        rule,
        "error",
    )
    assert words in found["message"] + found["help"]


@pytest.mark.parametrize(("name", "rule"), [("ruls.md", "missing-file"), ("../rules.md", "outside-deck")])
def test_the_sheet_must_be_in_the_deck(tmp_path, name, rule):
    deck = deck_with(tmp_path, "Text", **{"deck.yaml": DECK.replace("rules.md", name)})
    (tmp_path / "rules.md").write_text("Text")
    (found,) = foxprint("lint", deck, "--format", "json").json()
    assert (found["rule"], found["line"]) == (rule, 4)


def test_the_decks_title_must_print_where_the_sheet_has_none(tmp_path):
    settings = DECK.replace("Hoard", "{en: Hoard, de: Hort 🐉}").replace("rules.md", "{de: rules.md}")
    (found,) = foxprint(
        "lint", deck_with(tmp_path, "Text", **{"deck.yaml": settings}), "--format", "json"
    ).json()
    assert (found["rule"], found["line"]) == ("missing-glyph", 3)


def test_a_picture_that_would_blur_is_a_warning(tmp_path):
    Image.new("RGB", (200, 100), "red").save(png := BytesIO(), "PNG")
    deck = deck_with(tmp_path, '![](map.png)\n\n![](./map.png "50")\n', **{"map.png": png.getvalue()})
    (found,) = foxprint("lint", deck, "--format", "json").json()
    assert (found["rule"], found["line"], found["severity"]) == ("low-resolution", 3, "warning")
    assert "102 dpi" in found["message"]


def test_a_long_table_repeats_its_head(tmp_path):
    sheet = "| Roll | Gain |\n| - | - |\n{% for n in range(150) %}\n| r{{ n }} | g |\n{% endfor %}\n"
    pages = lines_of(printed(tmp_path, sheet))
    texts = [line.text for lines in pages for line in lines]
    assert texts.count("RollGain") == 2 * len(pages) == 4
    assert [text for text in texts if text.startswith("r")] == [f"r{n}g" for n in range(150)]


def test_no_paragraph_leaves_one_line_alone_in_a_column(tmp_path):
    rng = Random(3)
    sheet = "\n\n".join(f"p{index} " * rng.randrange(20, 130) for index in range(60))
    pages = lines_of(printed(tmp_path, sheet))
    assert len(pages) > 2
    for lines in pages:
        for is_left in (True, False):
            names = [
                line.text.split()[0] for line in lines if line.text[0] == "p" and (line.left < 105) == is_left
            ]
            assert names[0] == names[1] and names[-1] == names[-2]


def random_sheet(rng, words):
    def text(most):
        words.extend(new := [f"w{len(words) + index}x" for index in range(rng.randrange(1, most))])
        return " ".join(new)

    picture = lambda: rng.choice(["card:thief", "art/star.svg", 'art/star.svg "300"', "token:7"])  # noqa: E731
    kinds = [
        lambda: text(300),
        lambda: f"{'#' * rng.randrange(2, 5)} {text(9)}",
        lambda: f"### ![]({picture()}) {text(4)}",
        lambda: f"![{text(9)}]({picture()}) ![]({picture()})",
        lambda: "\n".join(f"{'   ' * depth}1. {text(30)}" for depth in range(4)),
        lambda: f"> {text(700)}\n>\n> ![]({picture()})",
        lambda: f"| {text(3)} | b |\n| - | - |\n| {text(500)} | {text(5)} |",
        lambda: "Donaudampf" * 30,
    ]
    return "\n\n".join(rng.choice(kinds)() for _ in range(14))


@pytest.mark.parametrize("seed", range(4))
def test_any_text_prints_whole_and_inside_the_margins(tmp_path, seed):
    words = []
    path = printed(tmp_path, random_sheet(Random(seed), words))
    pages = lines_of(path)
    assert set(re.findall(r"w\d+x", " ".join(line.text for lines in pages for line in lines))) == set(words)
    for *lines, foot in pages:
        assert all(
            line.left > 12.9 and line.right < 197.1 and line.baseline < foot.baseline - 4 for line in lines
        )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Turn:\n• Draw\n•\tPlay\n•Discard\nThen pass.", "Turn:\n- Draw\n- Play\n- Discard\n\nThen pass."),
        ("\uf0b7\tDraw\no\tone\n·\tPlay a\ncard", "- Draw\n  - one\n- Play a card"),
        ("#Hoard\n\nPlay.\n##Scoring\nMost gold wins.", "# Hoard\n\nPlay.\n\n## Scoring\n\nMost gold wins."),
        ("###{{ by_id.thief.name }}\nSneaks.", "### Thief\nSneaks."),
        ("#1 wins • always, or\n#two", "\\#1 wins • always, or \\#two"),
    ],
)
def test_pasted_bullets_and_tight_headings_are_read_as_meant(tmp_path, typed, meant):
    assert printed(tmp_path / "a", typed).read_bytes() == printed(tmp_path / "b", meant).read_bytes()


def test_fenced_text_stays_as_typed(tmp_path):
    assert "##a • b" in text_of(printed(tmp_path, "```\n##a\n• b\n```"))


def test_a_short_sheet_fills_its_first_page_and_spaces_its_columns_alike(tmp_path):
    sheet = "".join(f"### ![](card:thief) Part {number}\n\nSneaks.\n\n" for number in range(9))
    pages = [[line for line in page if "Part" in line.text] for page in lines_of(printed(tmp_path, sheet))]
    assert [len(page) for page in pages] == [8, 1]
    columns = [[line.baseline for line in pages[0] if (line.left < 100) == side] for side in (True, False)]
    assert columns[0] == columns[1]
