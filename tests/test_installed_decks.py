"""No command writes among the decks that came with foxprint."""

import pytest

from foxprint import bundled

from support import PAINTING, foxprint, snapshot, write_deck


@pytest.mark.parametrize(
    "call",
    [
        "referee simulate own --games 1 --report decks/shipped/report.pdf",
        "build own --out decks/shipped",
        "export own decks/shipped/cards.csv",
        "new decks/shipped/inner",
        "add decks/shipped",
        "lint --fix decks/shipped",
    ],
)
def test_a_write_is_refused_before_any_result(tmp_path, monkeypatch, call):
    for name in ("own", "decks/shipped"):
        write_deck(tmp_path / name, {"cards/a.yaml": PAINTING.replace("nach", "nach ")})
    before = snapshot(tmp_path)
    monkeypatch.setattr(bundled, "INSTALLED", True)
    monkeypatch.setattr(bundled, "DECKS", tmp_path.resolve() / "decks")
    result = foxprint(*call.split(), cwd=tmp_path)
    assert (result.code, result.out, snapshot(tmp_path)) == (2, "", before)
    assert "came with foxprint" in result.err and "--extends shipped" in result.err
