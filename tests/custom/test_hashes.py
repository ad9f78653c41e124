"""What `--changed-since` takes for a change of a custom card."""

import json

import pytest

from support import foxprint

LAYOUT = """\
elements:
  fixed: {box: {top: 6, height: 8, left: 6, right: 6}, text: "Pay: 1"}
  bonus: {box: {top: 16, height: 8, left: 6, right: 6}, text: "+{{ bonus }}"}
  cost: {box: {top: 26, height: 8, left: 6, right: 6}, text: "{{ cost }}", color: black}
  dear: {when: cost > 2, box: {top: 36, height: 8, left: 6, right: 6}, text: Dear}
  pips: {each: cost, direction: right, box: {top: 46, height: 8}, shape: ellipse, fill: gold}
"""


def hashes(designer, *options):
    manifest = json.loads(designer.printed(*options).with_name("manifest.json").read_bytes())
    return {card["id"]: card["hash"] for card in manifest["cards"]}


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("+{{", "-{{", "c1 c2 c3"),
        ("{{ cost }}", "{{ cost + 1 }}", "c1 c2 c3"),
        ("+{{ bonus }}", "_+{{ bonus }}_", "c1 c2 c3"),
        ("Pay: 1", "Pay: -1", "c1 c2 c3"),
        ("cost > 2", "cost > 3", "c2"),
        ("Dear", "Dear!", "c2 c3"),
        ("each: cost", 'each: "[cost, 3] | min"', "c3"),
        ("color: black", "color: pine, size: 12", ""),
        ("top: 26", "top: 27", ""),
    ],
)
def test_a_layouts_change_reprints_the_cards_that_show_it(designer, old, new, changed):
    designer.layout(LAYOUT).cards("cost: 1, bonus: 1", "cost: 3, bonus: 1", "cost: 4, bonus: 2")
    before = hashes(designer)
    designer.layout(LAYOUT.replace(old, new))
    result = foxprint("build", "birds", "--changed-since", "build/birds/cards.pdf", cwd=designer.home)
    assert (f": {len(changed.split())} card" if changed else "no card to print") in result.err
    assert [name for name, digest in hashes(designer).items() if digest != before[name]] == changed.split()


def test_a_card_keeps_its_hash_wherever_it_stands_in_the_deck(designer):
    designer.layout("elements: {a: {box: 6, text: Same}}")
    assert len(set(hashes(designer.cards("name: Owl", "name: Owl")).values())) == 1


@pytest.mark.parametrize(
    "keys",
    [
        'text: "{{ name }}", ink_saver: hide',
        "text: Owl, ink_saver: {text: Bird}",
        'text: Owl, fill: "{{ paint }}", ink_saver: {fill: none}',
        'art: "art/suits/{{ suit }}.svg", ink_saver: {art: none}',
        'art: art/suits/moon.svg, color: "{{ paint }}", ink_saver: {color: black}',
        "when: name, fill: sand, ink_saver: hide",
    ],
)
def test_saving_ink_changes_no_hash(designer, keys):
    designer.element(f"box: 8, {keys}").cards(*["name: Owl, paint: sand, suit: moon"] * 2)
    assert hashes(designer, "--ink-saver", "--size", "tarot", "--paper", "a3") == hashes(designer)
