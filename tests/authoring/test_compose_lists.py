"""The same six phrases, as people write lists."""

import json

import pytest

from sheet_support import write_xlsx
from support import foxprint, succeeded

PAIRS = [
    ("Den Faden verlieren", "nicht mehr weiterwissen"),
    ("Ende gut, alles gut", "der Ausgang zählt"),
    ("Jemandem auf den Keks gehen", "lästig sein"),
    ("Wer den Hund weckt, geht mit ihm raus", "Omas Regel am Sonntag"),
    ("Perlen vor die Säue werfen", "Gutes verschwenden"),
    ("Der letzte Keks gehört Mama", "sie hat ihn gebacken"),
]
RIGHT = {text: meaning[0].upper() + meaning[1:] + "." for text, meaning in PAIRS}


def lines(form, pairs=PAIRS):
    filled = (
        form.format(t=text, m=meaning, n=n, a="abcdef"[n - 1], i=["i", "ii", "iii", "iv", "v", "vi"][n - 1])
        for n, (text, meaning) in enumerate(pairs, 1)
    )
    return "".join(f"{line}\n" for line in filled)


def composed(tmp_path, content, *options, name="list.txt"):
    if content is not None:
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    # One category spares the search for clues.
    succeeded("compose", name, "d", "--category", "tongue-twister", *options, cwd=tmp_path)
    assert foxprint("export", "d", "d.json", cwd=tmp_path).code == 0
    cards = json.loads((tmp_path / "d.json").read_text(encoding="utf-8"))
    cards = cards["cards"] if isinstance(cards, dict) else cards
    return {each["plain"]: each.get("meaning") for card in cards for each in card["phrases"]}


def in_groups(heading, form):
    return (
        heading.format("Schule")
        + lines(form, PAIRS[:3])
        + heading.format("Zu Hause")
        + lines(form, PAIRS[3:])
    )


WITH_MEANINGS = {
    **{
        form: lines(form)
        for form in (
            "{n}. {t} – {m}",
            "{n}) {t}: {m}",
            "({n}) {t} = {m}",
            "{n} {t} - {m}",
            "{n}.\t{t}\t{m}",
            "{n}\t{t}\t\t{m}",
            "{n}.{t}={m}",
            "1.{n} {t} -> {m}",
            "{a}) {t} ({m})",
            "{i}. {t} (= {m}).",
            "•\t{t} — {m}",
            "\uf0b7\t„{t}“ – {m}",
            'o\t"{t}": {m}',
            "* **{t}** – *{m}*",
            "- [ ] {t} (ugs.) – {m};",
            "»{t}« bedeutet: {m}",
            "{t}      {m}",
            "🦊 {t} 🍀 – {m} 😀",
            "{t};{m}",
            "{t}. – {m}.",
            "{m}\t{t}",
            "{n}. {t}\n   {m}",
            "{n}. {t}\n\to\t{m}",
            "{t}\n{m}\n",
            "{t}\nBedeutung: {m}\nBeispiel: Das sagt man so.\n",
            "{n}. {t} – {m}\n",
        )
    },
    "title": "Für Montag\n==========\n\n" + lines("{t} – {m}"),
    "worksheet": "Name: ______\nLerne diese Liste bis zum nächsten Montag auswendig.\n"
    + lines("{n}. {t} – {m}"),
    "headings": in_groups("\n{}\n", "- {t} – {m}"),
    "headings without gaps": in_groups("{}\n", "{t} – {m}"),
    "headings with colons": in_groups("{}:\n", "{t}\t{m}"),
    "numbered headings": in_groups("1. {}\n", "   - {t}: {m}"),
    "markdown": in_groups("## {}\n\n", "{n}. {t}: {m}"),
    "markdown table": "| Nr. | Wendung | Was es heißt |\n|---|---|---|\n" + lines("| {n} | {t} | {m} |"),
    "wrapped": lines("{n}. {t} – {m}").replace("Regel am", "Regel\nam"),
    "repeats": lines("{t} – {m}") + "den faden verlieren\njdm. auf den Keks gehen!\n",
    "csv in a text": "text,meaning\n" + lines('"{t}",{m}'),
    "anki": "#separator:tab\n#html:true\n" + lines("<b>{t}</b>\t{m}"),
    "windows": lines("{n}. {t} – {m}").replace("\n", "\r\n").encode("cp1252"),
    "utf-16": lines("{t}\t{m}").encode("utf-16"),
}


@pytest.mark.parametrize("form", WITH_MEANINGS)
def test_a_text_with_meanings(tmp_path, form):
    assert composed(tmp_path, WITH_MEANINGS[form]) == RIGHT


@pytest.mark.parametrize(
    "content",
    [
        lines("{t}"),
        lines("{t}\n"),
        "Unsere Redewendungen\n" + lines("„{t}“,"),
        in_groups("\n{}\n", "{t}"),
        "".join(f"{n + 1}. {PAIRS[n][0]}\t{n + 4}. {PAIRS[n + 3][0]}\n" for n in range(3)),
        "".join(f"{PAIRS[left][0]}\t{PAIRS[right][0]}\n" for left, right in ((0, 1), (2, 4), (3, 5))),
        "; ".join(text for text, _ in PAIRS),
        lines("{n}. {t}", PAIRS[:5]) + PAIRS[5][0],
    ],
)
def test_a_text_without_meanings(tmp_path, content):
    assert composed(tmp_path, content).keys() == RIGHT.keys()


@pytest.mark.parametrize(
    "head, row",
    [
        ([], lambda n, text, meaning: [text, meaning]),
        ([], lambda n, text, meaning: [n, meaning, text]),
        ([], lambda n, text, meaning: [f"{n}. {text} – {meaning}"]),
        ([["Liste der 7b"], [], ["Spruch", "Was gemeint ist"]], lambda n, text, meaning: [text, meaning]),
        ([["Links", "Rechts"]], lambda n, text, meaning: [text, meaning]),
        (
            [["Nr.", "Gruppe", "Beispielsatz", "Wendung", "Das heißt"]],
            lambda n, text, meaning: [n, "A", f"Zum {n}. Mal sagt sie es heute.", text, meaning],
        ),
    ],
)
def test_a_sheet_with_any_headings(tmp_path, head, row):
    write_xlsx(tmp_path / "list.xlsx", Tabelle1=head + [row(n, *pair) for n, pair in enumerate(PAIRS, 1)])
    assert composed(tmp_path, None, name="list.xlsx") == RIGHT


def test_commas_in_a_single_column_part_nothing(tmp_path):
    assert composed(tmp_path, lines("{t}"), name="list.csv").keys() == RIGHT.keys()


def test_a_comma_after_most_known_phrases_starts_their_meanings(tmp_path):
    known = [PAIRS[n] for n in (0, 1, 4)]
    assert composed(tmp_path, lines("{t}, {m}", known)) == {text: RIGHT[text] for text, _ in known}


def test_own_sayings_between_known_idioms_are_no_meanings(tmp_path):
    texts = [PAIRS[n][0] for n in (0, 3, 2, 5, 4)] + ["Papa kennt eine Abkürzung"]
    assert composed(tmp_path, "\n".join(texts)).keys() == set(texts)


def test_columns_can_be_named(tmp_path):
    content = lines("x{n} y;Anders {n};{m};{t}")
    assert composed(tmp_path, content, "--column", "text=D", "--column", "meaning=C", name="l.csv") == RIGHT


def test_underlined_words_in_a_sheet_are_the_clue(tmp_path):
    rows = [
        ["Die _Kirche_ im Dorf _lassen_"],
        ["_Perlen_ vor die Säue _werfen_"],
        ["Eulen nach _Athen_ _tragen_"],
    ]
    write_xlsx(tmp_path / "list.xlsx", Tabelle1=rows)
    out = foxprint("compose", "list.xlsx", "d", cwd=tmp_path).out
    assert all(f"{row[0]}\n" in out for row in rows) and "(two-words)" in out


def test_a_dictionarys_shorthand_is_spelt_out(tmp_path):
    content = """\
        jmd. die Daumen drücken
        jdn./etw. auf Herz und Nieren prüfen
        etw. aus dem Ärmel schütteln
        um den heißen Brei (herum)reden
        jdm. Honig ums Maul/um den Bart schmieren
        DIE KATZE IM SACK KAUFEN
        wie gewonnen – so zerronnen
        j-n übers Ohr hauen (ugs.)
        jds. rechte Hand sein
        """
    assert set(composed(tmp_path, content)) == {
        "Jemandem die Daumen drücken",
        "Jemanden auf Herz und Nieren prüfen",
        "Etwas aus dem Ärmel schütteln",
        "Um den heißen Brei herumreden",
        "Jemandem Honig ums Maul schmieren",
        "Die Katze im Sack kaufen",
        "Wie gewonnen – so zerronnen",
        "Jemanden übers Ohr hauen",
        "Jemandes rechte Hand sein",
    }


def test_english_shorthand_and_apostrophes(tmp_path):
    content = "(to) pull sb.'s leg\nkeep an eye on sth/sb\nDon't Cry Over Spilt Milk\n"
    assert set(composed(tmp_path, content)) == {
        "Pull someone’s leg",
        "Keep an eye on something",
        "Don’t cry over spilt milk",
    }


@pytest.mark.parametrize(
    ("listed", "code"),
    [("Draw two cards\nSkip one turn\nSteal gold\n", "en"), ("Opa grillt\nMama lacht\nHund bellt\n", "de")],
)
def test_a_list_without_small_words_is_told_by_the_dictionary(tmp_path, listed, code):
    composed(tmp_path, listed)
    assert f"phrase_language: {code}" in (tmp_path / "d/deck.yaml").read_text(encoding="utf-8")


def test_only_a_slash_between_words_offers_a_choice(tmp_path):
    typed = "Da steppt der Bär 24/7"
    assert typed in composed(tmp_path, f"{typed}\nDen Faden verlieren\nEnde gut, alles gut\n")
