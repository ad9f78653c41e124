"""Dictionary forms, for the languages that foxprint has no grammar for."""

import simplemma


def lemmas(word: str, code: str) -> set[str]:
    """In either case, since a query may be typed in any."""
    try:
        return {simplemma.lemmatize(each, code) for each in (word, word.capitalize())}
    except ValueError:  # a language without a dictionary
        return set()
