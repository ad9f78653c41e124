"""`add`: one phrase card from options and questions."""

import re
from collections.abc import Mapping, Sequence

from foxprint.games.phrasenfuchs.authoring.columns import WORD, categories_like, loosely, titles_of
from foxprint.games.phrasenfuchs.authoring.drafting import category_named
from foxprint.games.phrasenfuchs.authoring.matching import free_ids
from foxprint.games.phrasenfuchs.categories import CATEGORIES, PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.content import Phrase
from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.language import MOCK, Language
from foxprint.model.contracts.authoring import Answers, Dialog
from foxprint.model.deck import Deck
from foxprint.model.problem import CallError
from foxprint.model.text import Text, has_unclosed_mark, phrase_text
from foxprint.model.wording import counted


def interview(deck: Deck, given: Mapping[str, Sequence[str]], dialog: Dialog | None) -> Answers:
    _refuse_unfit(given, asking=dialog is not None)
    rows = [
        {key: given[key][index] for key in Phrase._fields if index < len(given.get(key, ()))}
        for index in range(PHRASES_PER_CARD)
    ]
    card = {key: given[key][0] for key in ("card", "category", "theme") if key in given}
    if "category" in card:
        card["category"] = category_named(deck, card["category"])
    if dialog:
        _ask_for_card(deck, card, rows, dialog)
    elif (needs := CATEGORIES[card["category"]].needs) in ("english", "theme") and needs not in given:
        raise CallError(f"{card['category']} cards need --{needs}")
    return [card | rows[0], *rows[1:]]


def _refuse_unfit(given: Mapping[str, Sequence[str]], *, asking: bool) -> None:
    if given.keys() & {"field", "count"}:
        raise CallError("--field and --count are for custom decks: give a phrase card three times --phrase")
    for key in Phrase._fields:
        if len(given.get(key, ())) not in (0, PHRASES_PER_CARD):
            option = "--phrase" if key == "text" else f"--{key}"
            hint = "" if key == "text" else ', with "" for a phrase that has none'
            raise CallError(f"a card has three phrases, so give {option} three times{hint}")
    if not asking and "category" not in given:
        raise CallError(f"say how the card is played: --category with one of {', '.join(CATEGORIES)}")


def _ask_for_card(deck: Deck, card: dict[str, str], rows: Answers, dialog: Dialog) -> None:
    card["category"] = card.get("category") or _ask_for_category(deck, dialog)
    category = CATEGORIES[card["category"]]
    if category.needs == "theme" and "theme" not in card:
        card["theme"] = dialog.ask("Theme that the three phrases share")
    for number, row in enumerate(rows, 1):
        text = _ask_for_phrase(number, rows, dialog, phrase_language(deck))
        row["text"] = _with_underlines(text, category.underlines, dialog)
        _ask_for_rest(row, category.needs, dialog, phrase_language(deck))
    card["card"] = card.get("card") or dialog.ask("Id", next(free_ids(deck, card["category"])))


def _ask_for_category(deck: Deck, dialog: Dialog) -> str:
    numbers = {str(number): [key] for number, key in enumerate(CATEGORIES, 1)}
    for number, key in enumerate(CATEGORIES, 1):
        dialog.say(f"  {number}  {key:<16} {next(titles_of(deck, key))}")
    while True:
        answer = dialog.ask("Category")
        if len(keys := numbers.get(loosely(answer)) or categories_like(deck, answer)) == 1:
            return keys[0]
        dialog.say(f"  Type a number from 1 to {len(CATEGORIES)}, or the category's name.")


def _ask_for_rest(row: dict[str, str], needs: str, dialog: Dialog, language: Language) -> None:
    from foxprint.games.phrasenfuchs.authoring.completing import ask_for_meaning
    from foxprint.games.phrasenfuchs.phrasebook import phrasebook

    text, book = phrase_text(row["text"]), phrasebook(language)
    idiom = book.find(text) if book else None
    if needs == "fox" and "fox" not in row:
        proposal = language.propose_fox(text) if language.has_fox else None
        row["fox"] = dialog.ask("  Fox phrase", proposal)
    if needs == "english" and "english" not in row:
        question = "  In show-off English" if language.code == MOCK else "  Word for word in English"
        # A variant has other words than those that the phrasebook's line translates.
        fits = idiom and set(language.stems(idiom.text)) <= set(language.stems(text))
        fits = fits and not (book and idiom and book.is_reversed(idiom, text))
        row["english"] = dialog.ask(question, idiom.mock or None if idiom and fits else None)
    if "meaning" not in row:
        row["meaning"] = ask_for_meaning(book.meaning_for(idiom, text) if book and idiom else "", dialog)


def _completed(text: Text, dialog: Dialog, language: Language) -> Text:
    from foxprint.games.phrasenfuchs.authoring.completing import completed
    from foxprint.games.phrasenfuchs.phrasebook import phrasebook

    book = phrasebook(language)
    return phrase_text(picked) if book and (picked := completed(book, text, dialog)) else text


def _ask_for_phrase(number: int, rows: Answers, dialog: Dialog, language: Language) -> Text:
    on_card = {phrase_key(row["text"]) for row in rows[: number - 1]}
    while True:
        text = _completed(phrase_text(dialog.ask(f"Phrase {number} of {PHRASES_PER_CARD}")), dialog, language)
        if phrase_key(text) in on_card:
            dialog.say("  This card has that phrase already.")
        elif not dialog.is_taken(text):
            return text


def _with_underlines(text: Text, count: int, dialog: Dialog) -> str:
    if len(text.underlined) == count and not has_unclosed_mark(text):
        return text.raw
    plain = text.replace("_", "__")
    words = list(WORD.finditer(plain))
    if not count or len(words) < count:
        return plain
    dialog.say("  " + "  ".join(f"{number} {word[0]}" for number, word in enumerate(words, 1)))
    question = "  Word to underline" if count == 1 else f"  {count} words to underline"
    while len(picked := _picked(dialog.ask(question), words)) != count:
        dialog.say(f"  Type {counted(count, 'number')} from 1 to {len(words)}, or the words themselves.")
    return WORD.sub(lambda word: f"_{word[0]}_" if word.start() in picked else word[0], plain)


def _picked(answer: str, words: Sequence[re.Match[str]]) -> set[int]:
    """Where the named words start; nothing if one of them is not there."""
    starts = {word[0].casefold(): word.start() for word in reversed(words)}
    starts |= {str(number): word.start() for number, word in enumerate(words, 1)}
    names = WORD.findall(answer.casefold())
    return {starts[name] for name in names} if all(name in starts for name in names) else set()
