import csv
from pathlib import Path

import pytest

from foxprint import bundled
from foxprint.checking.load import load
from foxprint.games.phrasenfuchs.content import phrases_of
from foxprint.language.de.fox.judging import judge_fox
from foxprint.language.de.fox.proposal import propose_fox
from foxprint.model.problem import Location
from foxprint.model.text import phrase_text

from support import foxprint, write_deck


def marked(raw):
    return phrase_text(raw, Location(Path()))


def cases(path):
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    return list(csv.DictReader(lines, delimiter="\t"))


def judged(rows, folder):
    """The right cases that lint refuses, and the share of the wrong ones that it reports."""
    cards = "".join(
        f"  - id: c{number}\n    phrases:\n"
        + "".join(f'      - text: "{row["phrase"]}"\n        fox: "{row["fox"]}"\n' for _ in range(3))
        for number, row in enumerate(rows)
    )
    write_deck(folder, {"cards/foxes.yaml": f"category: stolen-word\ncards:\n{cards}"})
    problems = foxprint("lint", folder, "--format", "json").json()
    refused = {int(problem["card"][1:]) for problem in problems if problem["rule"].startswith("fox-")}
    wrong = [number in refused for number, row in enumerate(rows) if row["verdict"] == "wrong"]
    return [rows[number]["fox"] for number in refused if rows[number]["verdict"] == "ok"], sum(wrong) / len(
        wrong
    )


def test_the_outside_cases(shared, tmp_path):
    assert judged(cases(shared / "idioms/fox_cases.tsv"), tmp_path) == ([], 1)


def test_our_own_cases(tmp_path):
    false_alarms, found = judged(cases(Path(__file__).with_name("fox_phrases.tsv")), tmp_path)
    assert false_alarms == []
    assert found >= 0.95


@pytest.mark.parametrize(
    ("phrase", "fox"),
    [
        ("Die _Katze_ im Sack kaufen", "Den Fuchs im Sack kaufen"),
        ("Öl ins _Feuer_ gießen", "Öl in den Fuchs gießen"),
        ("Das Haar in der _Suppe_ suchen", "Das Haar im Fuchs suchen"),
        ("Ein blindes _Huhn_ findet auch mal ein Korn", "Ein blinder Fuchs findet auch mal ein Korn"),
        ("Tomaten auf den _Augen_ haben", "Tomaten auf den Füchsen haben"),
        ("Die Gunst der _Stunde_ nutzen", "Die Gunst des Fuchses nutzen"),
        ("Mit Schimpf und _Schande_", "Mit Schimpf und Fuchs"),
        ("Opa sucht die _Brille_", "Opa sucht den Fuchs"),
        ("Zieh dir eine _Jacke_ an, mir ist kalt", "Zieh dir einen Fuchs an, mir ist kalt"),
        ("Welch eine _Freude_!", "Welch ein Fuchs!"),
        ("Die Katze frisst die _Maus_", "Die Katze frisst den Fuchs"),
        ("Dem Opa fehlt die _Brille_", "Dem Opa fehlt der Fuchs"),
        ("Jemandem platzt die _Hutschnur_", "Jemandem platzt der Fuchs"),
        ("_Auge_ um Auge", "Fuchs um Fuchs"),
        ("Die _Suppe_ essen, die man kocht", "Den Fuchs essen, den man kocht"),
        ("In den _sauren_ Apfel beißen", "In den fuchsigen Apfel beißen"),
        ("Da _steppt_ der Bär!", "Da fuchst der Bär!"),
        ("Wie gewonnen, so _zerronnen_", "Wie gewonnen, so gefuchst"),
        ("Nur Bahnhof verstehen", "Nur Bahnhof verstehen"),
    ],
)
def test_proposals(phrase, fox):
    assert propose_fox(marked(phrase)) == fox


def test_the_proposal_for_any_word_of_the_real_deck_passes():
    deck = load(bundled.DECKS / "phrasenfuchs").deck
    refused = []
    for text in (phrase.text for card in deck.cards for phrase in phrases_of(card)):
        for word in {
            word for word in text.split() if word.isalpha() and len(word) > 4 and "Fuchs" not in word
        }:
            phrase = marked(f" {text} ".replace(f" {word} ", f" _{word}_ ", 1).strip())
            if verdict := judge_fox(phrase, propose_fox(phrase)):
                refused.append((phrase.raw, verdict))
    assert refused == []
