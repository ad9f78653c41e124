"""Faults planted at seeded places in the real deck: each is reported at its own line, and nothing else is."""

import random
import re
import shutil

import pytest

from support import ROOT, foxprint

LONG = " und so weiter" * 60


class Planter:
    """Changes one line of a card that is still whole, and never the number of lines."""

    def __init__(self, folder, seed):
        self.folder = shutil.copytree(ROOT / "decks/phrasenfuchs", folder)
        self.files = {
            path.stem: path.read_text("utf-8").split("\n") for path in sorted(folder.glob("cards/*"))
        }
        self.random, self.used, self.expected = random.Random(seed), set(), set()

    def card_start(self, file, index):
        return next(at for at in range(index, -1, -1) if "- id:" in self.files[file][at])

    def pick(self, files, pattern):
        places = [
            (file, index)
            for file in (files or " ".join(self.files)).split()
            for index, line in enumerate(self.files[file])
            if re.search(pattern, line)
            and '"' not in line
            and (file, self.card_start(file, index)) not in self.used
        ]
        file, index = self.random.choice(places)
        self.used.add((file, self.card_start(file, index)))
        return file, index

    def expect(self, rule, file, index):
        self.expected.add((f"{file}.yaml", index + 1, rule))

    def plant(self, rule, files, pattern, replacement, reported_at=0):
        file, index = self.pick(files, pattern)
        self.files[file][index] = re.sub(pattern, replacement, self.files[file][index], count=1)
        self.expect(rule, file, index + reported_at)
        return file, index

    def two(self, file, pattern):
        return sorted(self.pick(file, pattern)[1] for _ in range(2))

    def copy(self, rule, file, pattern, change=str):
        first, second = self.two(file, pattern)
        key, value = self.files[file][first].split(": ", 1)
        self.files[file][second] = f"{key}: {change(value)}"
        self.expect(rule, file, second)

    def lint(self, *options):
        for file, lines in self.files.items():
            (self.folder / "cards" / f"{file}.yaml").write_text("\n".join(lines), "utf-8")
        result = foxprint("lint", self.folder, "--format", "json", *options)
        return result.code, [(p["file"].rpartition("/")[2], p["line"], p["rule"]) for p in result.json()]


def plant_structure(deck):
    deck.plant("unknown-key", "", "meaning:", "maening:")
    deck.plant("duplicate-key", "", "meaning:", "text:")
    deck.plant("invalid-value", "", "- text: .*", "- text:")
    deck.plant("missing-key", "stolen-word", "fox: .*", "", reported_at=-1)
    deck.plant("missing-key", "language-school", "english: .*", "", reported_at=-1)
    deck.plant("missing-key", "other-words", "theme: .*", "", reported_at=-1)
    deck.plant("unused-field", "painting two-words", "meaning:", "english:")
    deck.copy("duplicate-id", "two-words", "- id:")
    file, index = deck.plant("phrase-count", "painting tongue-twister", "phrases:", "phrases:")
    deck.files[file][index + 1 : index + 3] = "", ""


def plant_underlines(deck):
    marked = "two-words other-words stolen-word"
    deck.plant("underline-count", marked, r"_(\w+)_", r"\1")
    deck.plant("underline-count", "painting language-school", r"text: (\w+)", r"text: _\1_")
    deck.plant("underline-unclosed", marked, r"_(\w+)_", r"_\1")
    deck.plant("underline-partial", marked, r"_(\w+)(\w)_", r"_\1_\2")
    deck.plant("underline-several", marked, r" ([a-z]+) _(\w+)_", r" _\1 \2_")


def plant_foxes(deck):
    deck.plant("fox-missing", "stolen-word", "(fox: .*)Fuchs", r"\1Luchs")
    deck.plant("fox-changed-word", "stolen-word", "(fox: .*)", r"\1 können")
    deck.plant("fox-grammar", "stolen-word", "(fox: .*)den Fuchs ", r"\1die Fuchs ")
    deck.plant("fox-grammar", "stolen-word", "(fox: .*den) Füchsen ", r"\1 Fuchses ")
    lines = deck.files["stolen-word"]
    for rule, pattern, replacement in (
        ("fox-reveals-word", r"_(\w+)_", r"fuchsigen \1"),
        ("fox-misplaced", r"_(\w+)_ \w+$", r"\1 fuchsen"),
    ):
        _, index = deck.pick("stolen-word", r" _[A-Z]\w+_ [a-z]{5,}$")
        lines[index + 1] = re.sub(pattern, replacement, lines[index]).replace("- text", "  fox")
        deck.expect(rule, "stolen-word", index + 1)


def plant_repeats(deck):
    deck.copy("duplicate-phrase", "painting", r"text: .*\w$", lambda text: f"{text.lower()}!")
    deck.copy("ambiguous-clue", "language-school", "english:")
    deck.copy(
        "ambiguous-clue",
        "two-words",
        "text: .* _[A-Z].* _[A-Z]",
        lambda text: "Lieber {1} heute als {0} morgen".format(*re.findall(r"_\w+_", text)),
    )
    _, index = deck.pick("other-words", "theme:")
    lines = deck.files["other-words"]
    lines[index + 4] = f"      - text: Lieber {re.search(r'_.+_', lines[index + 2])[0]} heute als morgen früh"
    deck.expect("ambiguous-clue", "other-words", index + 4)


def plant_typesetting(deck):
    deck.plant("text-overflow", "painting two-words tongue-twister", "(text: .*)", rf"\1{LONG}")
    deck.plant("missing-glyph", "painting two-words", "(text: .*)", r"\1 🦊")


def plant_warnings(deck):
    deck.plant("garbled-encoding", "", "(meaning: .*)ä", r"\1Ã¤")
    deck.plant("garbled-encoding", "painting", "(text: .*)ü", r"\1Ã¼")
    deck.plant("doubled-space", "", r"(text: \w+) ", r"\1  ")
    deck.plant("straight-quotes", "painting", r"(text: \w+) (\w+)", r'\1 "\2"')
    deck.plant("stray-punctuation", "", r"(text: .*\w),", r"\1 ,")
    deck.plant("cut-by-comment", "painting", r"(text: .*)", r"\1 #1")
    deck.plant("weak-clue", "other-words", r" (im|den|die) _(\w+)_", r" _\1_ \2")
    deck.copy("duplicate-theme", "other-words", "theme:")
    deck.copy(
        "similar-phrase",
        "painting",
        r"text: Jemandem (\w+ )+[A-Z]",
        lambda text: text.replace("Jemandem", "Mir"),
    )


@pytest.mark.parametrize("seed", range(4))
def test_each_planted_fault_is_reported_once_at_its_line(seed, tmp_path):
    deck = Planter(tmp_path / "deck", seed)
    for plant in (
        plant_structure,
        plant_underlines,
        plant_foxes,
        plant_repeats,
        plant_typesetting,
        plant_warnings,
    ):
        plant(deck)
    code, reported = deck.lint()
    assert code == 1
    assert sorted(reported) == sorted(deck.expected)


def test_a_syntax_error_costs_one_message_and_the_other_files_are_still_checked(tmp_path):
    deck = Planter(tmp_path / "deck", 1)
    deck.plant("yaml-syntax", "painting", "text: ", "text: Merke: ")
    deck.plant("underline-count", "two-words", r"_(\w+)_", r"\1")
    assert sorted(deck.lint()[1]) == sorted(deck.expected)


def test_a_lost_card_is_reported_at_its_list(tmp_path):
    deck = Planter(tmp_path / "deck", 1)
    _, start = deck.pick("painting", "- id:")
    del deck.files["painting"][start : start + 8]
    assert deck.lint()[1] == [("painting.yaml", deck.files["painting"].index("cards:") + 1, "category-count")]


def typo(word, rng):
    at, letter = rng.randrange(1, len(word) - 1), rng.choice("abcdefghijklmnopqrstuvwxyz")
    start, here, after = word[:at], word[at], word[at + 1 :]
    slips = (
        start + after,
        start + after[0] + here + after[1:],
        start + here * 2 + after,
        start + letter + after,
    )
    return rng.choice([slip for slip in slips if slip != word])


def test_spelling_finds_nine_in_ten_seeded_typos(tmp_path):
    deck = Planter(tmp_path / "deck", 1)
    for _ in range(200):
        file, index = deck.pick("", r"(text|meaning): .*[^\W_]{4}")
        key, text = deck.files[file][index].split(": ", 1)
        word = deck.random.choice(re.findall(r"[^\W_]{4,}", text))
        deck.files[file][index] = f"{key}: {text.replace(word, typo(word, deck.random), 1)}"
        deck.expect("spelling", file, index)
    found = {problem for problem in deck.lint("--spelling")[1] if problem[2] == "spelling"}
    print(f"{len(found)} of 200 typos found")
    assert found <= deck.expected
    assert len(found) >= 180
