"""An edit keeps all that it does not change, however the file is written."""

import json
import re

import pytest

from sheet_support import IDIOMS, cards_of, write_csv
from support import foxprint, snapshot, write_deck

A, B, C, D, E, F = IDIOMS
COMMENTED = f"""\
# c1
category: painting  # c2
cards:
  # c3
  - id: pa-01  # c4
    ignore: [similar-phrase]
    phrases:
      - {A}  # c5
      # c6
      - text: '{B}'
        meaning: Sterben  # c7
      - text: {C}
        meaning: Alt   # c8
# c9
"""
STYLES = {
    "commented": COMMENTED,
    "no-final-newline": COMMENTED.removesuffix("\n# c9\n"),
    "category-last": COMMENTED.replace("category: painting  # c2\n", "") + "category: painting\n",
    "document-marks": f"---\n{COMMENTED}...\n",
    "indentless": f"""\
category: painting
cards:
- id: pa-01 # c1
  phrases:
  - {A}
  - {B} # c2
  - {C}
""",
    "lone-dashes": f"""\
category: painting
cards:
    -
        id: pa-01
        phrases:
            -
                {A} # c1
            - {B}
            - {C}
""",
    "flow-phrases": f"""\
category: painting
cards:
  - id: pa-01
    phrases: [{A}, # c1
      {{text: {B}, # c2
      meaning: x}}, {C}] # c3
""",
    "flow-cards": f"""\
category: painting
cards: [ # c1
  {{id: pa-01, phrases: [{A}, {B}, {C}]}}, # c2
  ]
""",
    "json": json.dumps({"category": "painting", "cards": [{"id": "pa-01", "phrases": [A, B, C]}]}, indent=1),
    "folded": f"""\
category: painting
cards:
  - id: pa-01
    phrases:
      - >
        {A}

      - text: {B}
        meaning: |- # c1
          Eins
          # no comment
      - meaning: >- # c2
          Alt
        text: {C}
""",
    "text-last": f"""\
category: painting
cards:
  - phrases:
      - {A}
      - meaning: x # c1
        text: {B}
      - text: {C}
        meaning: # c2
    id: pa-01
""",
}
MEANINGS = ["Neu: so, # ja", "", "no"]


def run(deck, rows):
    return foxprint("import", write_csv(deck.parent / "list.csv", rows), deck)


def edit_rows(category="painting"):
    changed = [["pa-01", category, *pair] for pair in zip((A, B, C), MEANINGS, strict=True)]
    return [
        ["card", "category", "text", "meaning"],
        *changed,
        *(["", "painting", text] for text in (D, E, F)),
    ]


def comments(deck):
    return sorted(re.findall(rb"# c\d", b"".join(snapshot(deck).values())))


@pytest.mark.parametrize("category", ["painting", "tongue-twister"])
@pytest.mark.parametrize("style", STYLES)
def test_changing_moving_and_adding_keep_every_comment(tmp_path, style, category):
    deck = write_deck(tmp_path / "deck", {"cards/mine.yaml": STYLES[style]})
    before = comments(deck)
    result = run(deck, edit_rows(category))
    assert result.code == 0, result.text
    cards = cards_of(deck)
    phrases = [each if isinstance(each, dict) else {"text": each} for each in cards["pa-01"]["phrases"]]
    assert [(each["text"], each.get("meaning", "")) for each in phrases] == list(
        zip((A, B, C), MEANINGS, strict=True)
    )
    assert (cards["pa-01"]["category"], cards["pa-02"]["phrases"], comments(deck)) == (
        category,
        [D, E, F],
        before,
    )
    assert run(deck, edit_rows(category)).out == ""


def test_only_the_changed_values_are_touched(tmp_path):
    saved = COMMENTED.replace("\n", "\r\n").encode("utf-16")
    deck = write_deck(tmp_path / "deck", {"cards/mine.yaml": saved})
    assert run(deck, edit_rows()).code == 0
    expected = (
        COMMENTED.replace(f"- {A}  # c5", f'- text: {A}  # c5\n        meaning: "Neu: so, # ja"')
        .replace("meaning: Sterben  # c7", "# c7")
        .replace("Alt ", '"no" ')
    ) + f"  - id: pa-02\n    phrases:\n      - {D}\n      - {E}\n      - {F}\n"
    assert (deck / "cards/mine.yaml").read_bytes() == expected.replace("\n", "\r\n").encode("utf-16")


@pytest.mark.parametrize(
    "text",
    [
        "category: painting\ncards:",
        "cards: # c1\ncategory: painting\n",
        "category: painting\ncards: [] # c1\n",
        "{category: painting, cards: []}",
        "# c1\n",
    ],
)
def test_a_file_without_cards(tmp_path, text):
    deck = write_deck(tmp_path / "deck", {"cards/painting.yaml": text})
    before = comments(deck)
    assert run(deck, [["category", "text"], *(["painting", each] for each in (A, B, C))]).code == 0
    assert (cards_of(deck)["pa-01"]["phrases"], comments(deck)) == ([A, B, C], before)


SHARING = f"""\
category: painting
cards:
  - id: pa-01
    phrases: [{{text: {A}, meaning: &same Gleich}}, {B}, {C}]
  - id: pa-02
    phrases:
      - text: {D}
        meaning: *same
      - {E}
      - {F}
"""


def test_an_alias_can_be_changed(tmp_path):
    deck = write_deck(tmp_path / "deck", {"cards/mine.yaml": SHARING})
    assert run(deck, [["text", "meaning"], [D, "Anders"], [E], [F]]).code == 0
    assert [card["phrases"][0]["meaning"] for card in cards_of(deck).values()] == ["Gleich", "Anders"]


def test_a_change_that_would_reach_another_card_is_refused(tmp_path):
    deck = write_deck(tmp_path / "deck", {"cards/mine.yaml": SHARING})
    before = snapshot(deck)
    result = run(deck, [["text", "meaning"], [A, "Anders"], [B], [C]])
    assert (result.code, snapshot(deck)) == (1, before) and "&anchors" in result.err
