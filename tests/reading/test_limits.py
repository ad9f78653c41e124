import pytest

from support import PAINTING, PHRASE_DECK, foxprint, write_deck

CUSTOM = PHRASE_DECK.replace("phrasenfuchs", "custom")
LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]\n" for level in range(1, 10)
)
DEEP_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{level}: &a{level} [*a{level - 1}]\n" for level in range(1, 40))


def refusal(tmp_path, files):
    result = foxprint("build", write_deck(tmp_path / "deck", files), cwd=tmp_path)
    assert result.code == 1
    assert not (tmp_path / "build").exists()
    return result.err


def counted(*counts):
    cards = "".join(f"- {{id: c{index}, count: {count}}}\n" for index, count in enumerate(counts))
    return {"deck.yaml": CUSTOM, "cards/a.yaml": f"cards:\n{cards}"}


def nested(levels):
    lists = levels - 4  # the file, `cards`, the card and `fields` are four
    return {
        "deck.yaml": CUSTOM,
        "cards/a.yaml": f"cards: [{{id: a, fields: {{x: {'[' * lists}1{']' * lists}}}}}]",
    }


def with_meaning(length):
    return {
        "cards/a.yaml": PAINTING
        + f"  - id: b\n    phrases: [Ja, Nein, {{text: Doch, meaning: {'a' * length}}}]\n"
    }


@pytest.mark.parametrize(
    ("files", "limit"),
    [
        (lambda: {"cards/a.yaml": PAINTING.encode() + b"#" * 32 * 2**20}, "32 MB"),
        (lambda: counted(60_000, 40_001), "100,000 cards"),
        (lambda: nested(33), "32 levels"),
        (lambda: {"cards/a.yaml": "[" * 200_000}, "32 levels"),
        (lambda: {"cards/a.yaml": DEEP_ALIASES}, "32 levels"),
        (lambda: {"cards/a.yaml": LAUGHS}, "1,000,000 nodes"),
        (lambda: {"deck.yaml": PHRASE_DECK + LAUGHS}, "1,000,000 nodes"),
        (lambda: with_meaning(2_001), "2,000 characters"),
    ],
)
def test_past_a_limit_the_refusal_names_it(tmp_path, files, limit):
    assert limit in refusal(tmp_path, files())


@pytest.mark.parametrize("files", [counted(60_000, 40_000), nested(32), with_meaning(2_000)])
def test_at_a_limit_the_deck_is_read(tmp_path, files):
    result = foxprint("lint", write_deck(tmp_path, files), "--format", "json")
    assert (result.code, [problem for problem in result.json() if problem["rule"] == "limit"]) == (0, [])


def test_an_alias_inside_its_own_anchor_is_refused(tmp_path):
    assert "a.yaml:1:12" in refusal(tmp_path, {"cards/a.yaml": "cards: &c [*c]"})


@pytest.mark.parametrize("base", [".", "../deck", "../other"])
def test_a_deck_that_extends_itself_is_an_error(tmp_path, base):
    write_deck(tmp_path / "other", {"deck.yaml": "format: 1\ntitle: Other\nextends: ../deck\n"})
    assert "extends itself" in refusal(tmp_path, {"deck.yaml": f"format: 1\ntitle: Loop\nextends: {base}\n"})


@pytest.mark.parametrize("number", ["2", "9" * 1_999], ids=["next", "huge"])
def test_a_newer_format_says_to_upgrade_and_nothing_else(tmp_path, number):
    messages = refusal(tmp_path, {"deck.yaml": f"format: {number}\ntitle: New\nhologram: yes\n"})
    assert "upgrade foxprint" in messages
    assert "unknown" not in messages


def designed(layout, files=None):
    return {**counted(1), "deck.yaml": f"{CUSTOM}layout: front.yaml\n", "front.yaml": layout, **(files or {})}


def with_rules(sheet):
    return {**counted(1), "deck.yaml": f"{CUSTOM}rule_sheet: rules.md\n", "rules.md": sheet}


def test_a_newer_layout_says_to_upgrade(tmp_path):
    assert "upgrade foxprint" in refusal(tmp_path, designed("format: 2\nhologram: yes\n"))


def test_the_limit_on_a_picture(tmp_path):
    files = designed("format: 1\nelements: {a: {art: a.png}}\n", {"a.png": bytes(32 * 2**20 + 1)})
    assert "limit of 32 MB" in refusal(tmp_path, files)


def test_the_limit_on_a_rule_sheet(tmp_path):
    assert "limit of 200,000 characters" in refusal(tmp_path, with_rules("{{ language }}" * 15_000))


def test_the_limit_on_recorded_play(tmp_path):
    (tmp_path / "play.jsonl").write_bytes(records := b"{}\n" * 11 * 2**20)
    assert "limit of 32 MB" in foxprint("referee", "replay", tmp_path / "play.jsonl").err
    assert "limit of 32 MB" in foxprint("referee", "replay", "-", input=records).err


# A pattern that starts anew at each character would not finish these two.
def test_a_fault_on_a_very_long_line_is_located(tmp_path):
    files = {"cards/a.yaml": f"{PAINTING}x{' ' * 2**21}x\n".encode()}
    assert "a.yaml:8:1" in refusal(tmp_path, files)


def test_a_very_long_comment_in_a_layout_does_no_harm(tmp_path):
    files = designed(f"format: 1\n# {'a' * 2**21}\nextends: base.yaml\n", {"base.yaml": "format: 1\n"})
    result = foxprint("lint", write_deck(tmp_path, files), "--format", "json")
    assert (result.code, result.json()) == (0, [])
