"""No command writes among the decks that came with foxprint."""

import pytest
import yaml

from foxprint import bundled

from support import PAINTING, foxprint, snapshot, write_deck


@pytest.mark.parametrize(
    "call",
    [
        "referee simulate own --games 1 --report decks/forest/report.pdf",
        "build own --out decks/forest",
        "export own decks/forest/cards.csv",
        "new decks/forest/inner",
        "add decks/forest",
        "lint --fix decks/forest",
    ],
)
def test_a_write_is_refused_before_any_result(tmp_path, monkeypatch, call):
    for name in ("own", "decks/forest"):
        write_deck(tmp_path / name, {"cards/a.yaml": PAINTING.replace("nach", "nach ")})
    before = snapshot(tmp_path)
    monkeypatch.setattr(bundled, "INSTALLED", True)
    monkeypatch.setattr(bundled, "DECKS", tmp_path.resolve() / "decks")
    result = foxprint(*call.split(), cwd=tmp_path)
    assert (result.code, result.out, snapshot(tmp_path)) == (2, "", before)
    assert "came with foxprint" in result.err and "--extends forest" in result.err


def test_an_own_deck_beside_the_bundled_ones_is_extended_by_its_path(tmp_path, monkeypatch):
    write_deck(tmp_path / "decks/mine", {"cards/a.yaml": PAINTING})
    monkeypatch.setattr(bundled, "DECKS", tmp_path.resolve() / "decks")
    assert foxprint("new", "more", "--extends", "decks/mine", cwd=tmp_path).code == 0
    assert yaml.safe_load((tmp_path / "more/deck.yaml").read_bytes())["extends"] == "../decks/mine"
