"""`add`: what the phrasebook offers while the author types."""

from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.language import other_names
from foxprint.language.phrasebook.book import Idiom, Phrasebook
from foxprint.language.phrasebook.garbling import garbling
from foxprint.model.contracts.authoring import Dialog

_MOST_OFFERED = 9
_UNFINISHED = ("…", "...")
_YES = ("y", "yes", *other_names("yes"))


def completed(book: Phrasebook, text: str, dialog: Dialog) -> str | None:
    """The known wording that the author picks for a start, a few key words or a garbled phrase."""
    if not (offers := _offers(book, text)[:_MOST_OFFERED]):
        return None
    for number, offer in enumerate(offers, 1):
        dialog.say(f"  {number}  {offer}")
    numbers = {str(number): offer for number, offer in enumerate(offers, 1)}
    while answer := dialog.ask("  Did you mean one of these? Its number, or Enter to keep yours", ""):
        if answer in numbers:
            return numbers[answer]
    return None


def _offers(book: Phrasebook, text: str) -> list[str]:
    key, terms = phrase_key(text), book.grammar.terms(text)
    is_unfinished = text.endswith(_UNFINISHED)
    if not key or (book.verbatim(terms) and not is_unfinished):
        return []
    is_whole = not is_unfinished and book.find(text) is not None
    if not is_whole and (found := garbling(book, text)):
        return [found.usual]
    is_key_words = all(term.is_content for term in terms)
    if is_whole and not is_key_words:
        return []
    idioms: list[Idiom] = []
    if is_unfinished or any(term.is_content for term in terms):
        start = key if is_unfinished else f"{key} "
        idioms += sorted(
            (idiom for idiom in book.idioms if phrase_key(idiom.text).startswith(start)),
            key=lambda idiom: -idiom.known,
        )
    if is_unfinished or is_key_words:
        idioms += book.with_words(text)
    return list(dict.fromkeys(idiom.text for idiom in idioms))


def ask_for_meaning(offer: str, dialog: Dialog) -> str:
    """Enter alone gives none, so that the phrasebook's never prints unread."""
    if offer:
        dialog.say(f"  Type y for the phrasebook's meaning: {offer}")
    answer = dialog.ask("  Meaning (optional)", "")
    return offer if offer and answer.casefold() in _YES else answer
