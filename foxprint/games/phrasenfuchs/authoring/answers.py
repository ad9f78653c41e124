"""`add`: the author's answers as a phrase card."""

from collections.abc import Iterator
from typing import Any

from foxprint.games.phrasenfuchs.authoring.columns import one_line
from foxprint.games.phrasenfuchs.authoring.drafting import NEEDED, OWNERS, category_named
from foxprint.games.phrasenfuchs.authoring.matching import free_ids
from foxprint.games.phrasenfuchs.categories import CATEGORIES
from foxprint.games.phrasenfuchs.content import Phrase
from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.model.contracts.authoring import Answered, Answers, Draft, Flaw, Question
from foxprint.model.deck import Deck
from foxprint.model.document import KeyPath
from foxprint.model.text import phrase_text


def answered(deck: Deck, answers: Answers) -> Answered:
    given = [{key: one_line(text) for key, text in row.items() if text} for row in answers]
    category = category_named(deck, given[0]["category"])
    language = phrase_language(deck)
    entry: dict[str, Any] = {"id": given[0].get("card") or next(free_ids(deck, category))}
    entry |= {"theme": given[0]["theme"]} if "theme" in given[0] else {}
    questions: dict[KeyPath, Question] = {
        ("id",): Question(0, "card", "id", "id"),
        ("theme",): Question(0, "theme", "theme", "theme"),
    }
    phrases: list[Any] = []
    proposed: set[KeyPath] = set()
    for index, row in enumerate(given):
        path = ("phrases", index)
        if CATEGORIES[category].needs == "fox" and "fox" not in row:
            text = phrase_text(row.get("text", ""))
            if len(text.underlined) == 1 and language.has_fox:
                row["fox"] = language.propose_fox(text)
                proposed.add((*path, "fox"))
        for key in Phrase._fields:
            if (*path, key) not in proposed:
                question = Question(index, key, key, f"phrase {index + 1}, {key}")
                questions[path if key == "text" else (*path, key)] = question
        values = {key: row[key] for key in Phrase._fields if key in row}
        phrases.append(values["text"] if values.keys() == {"text"} else values)
    draft = Draft(category, entry | {"phrases": phrases}, proposed=frozenset(proposed))
    return Answered(draft, questions, list(_flaws(draft, given)))


def _flaws(draft: Draft, given: Answers) -> Iterator[Flaw]:
    """Those that lint would put in terms of YAML."""
    needs = CATEGORIES[draft.category].needs
    values: dict[KeyPath, str] = {("theme",): given[0].get("theme", "")}
    for index, row in enumerate(given):
        values |= {("phrases", index, key): row.get(key, "") for key in Phrase._fields}
    for path, value in values.items():
        key = str(path[-1])
        if not value and key == "text":
            yield Flaw(draft, path, "missing-key", "there is no text", "give one")
        elif not value and key == needs and key in NEEDED:
            yield Flaw(draft, path, "missing-key", f"{draft.category} needs `{key}`", f"give {NEEDED[key]}")
        elif not value and key == needs and (text := values[*path[:-1], "text"]):
            found = len(phrase_text(text).underlined)
            if found == 1:
                message = "foxprint doesn't know the word for fox in this language"
                help = "give the fox phrase, or give deck.yaml a line like `fox_words: [renard, renards]`"
                yield Flaw(draft, path, "missing-key", message, help)
            else:
                message = f"{draft.category} needs 1 underlined word, found {found}"
                yield Flaw(draft, path[:-1], "underline-count", message, "mark one word like _this_")
        elif value and key in OWNERS and key != needs:
            message = f"only {OWNERS[key]} cards have `{key}`, so this would not print"
            yield Flaw(draft, path, "unused-field", message, "leave it out")
