"""Fox phrases: the true phrase with a fox for the stolen word, and nothing else changed."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.games.phrasenfuchs.lint.rule_examples import phrase_example
from foxprint.games.phrasenfuchs.lint.underlines import well_marked
from foxprint.language import Language
from foxprint.language.fox.verdict import Verdict
from foxprint.model.contracts.rule import Finding, Rule
from foxprint.model.deck import Deck
from foxprint.model.problem import Location, Related
from foxprint.model.shared_work import card_by_card
from foxprint.model.text import phrase_text


@lru_cache(2**12)  # by the wording, since a card's neighbours are checked again with it
def _verdict(language: Language, marked: str, fox: str) -> Verdict | None:
    return language.judge_fox(phrase_text(marked, Location(Path())), fox)


@card_by_card
def _findings(deck: Deck) -> list[tuple[str, Finding]]:
    pairs = [(entry.text, entry.phrase.fox) for entry in well_marked(deck, "stolen-word") if entry.phrase.fox]
    language = phrase_language(deck)
    findings: list[tuple[str, Finding]] = []
    for text, fox in pairs:
        if verdict := _verdict(language, text.raw, str(fox)):
            related = (Related(text.location, "the true phrase"),)
            proposal = language.propose_fox(text)
            help = "underline another word" if proposal == text else f"try `{proposal}`"
            findings.append((verdict.rule, Finding(fox.location, verdict.message, help, related)))
    return findings


def _fox_rule(name: str, reason: str, failing: str) -> Rule:
    def check(deck: Deck) -> Iterator[Finding]:
        return (finding for rule, finding in _findings(deck) if rule == name)

    opening = "text: Die _Katze_ im Sack kaufen\nfox: "
    example = phrase_example("stolen-word", opening + failing, opening + "Den Fuchs im Sack kaufen")
    return Rule(name, "error", reason, example, check, yields_to=("garbled-encoding", "cut-by-comment"))


RULES = (
    _fox_rule(
        "fox-missing",
        "The fox marks the gap that the guessers fill. Any form will do: Fuchs, Füchsin, Füchslein, a "
        "compound like Fuchsbein, the verb fuchsen or the adjective fuchsig. In English they are fox, foxes, "
        "vixen, cub, foxed, foxing and foxy, and in another language the deck's `fox_words`.",
        "Den Luchs im Sack kaufen",
    ),
    _fox_rule(
        "fox-reveals-word",
        "The fox phrase is read aloud, so it must not hold the answer, whether alone, in a compound, or "
        "where the phrase repeats it.",
        "Die Fuchskatze im Sack kaufen",
    ),
    _fox_rule(
        "fox-misplaced",
        "The card prints the underlined word as the answer. If the fox takes another word's place, a right "
        "guess is judged wrong.",
        "Die Katze im Fuchs kaufen",
    ),
    _fox_rule(
        "fox-changed-word",
        "The fox steals one word. The articles, determiners, pronouns and adjectives that agree with it "
        "change their form, as `ins` becomes `in den`; every other word stays.",
        "Den Fuchs im Beutel kaufen",
    ),
    _fox_rule(
        "fox-grammar",
        "The fox takes the stolen word's case and number, or its verb or adjective ending, and the words "
        "before it agree with it. A wrong form sends the guessers the wrong way. Where the phrase allows "
        "several readings, any of them passes.",
        "Die Fuchs im Sack kaufen",
    ),
)
