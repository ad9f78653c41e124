"""What a misspelt word may have been."""

from collections.abc import Iterator

LONGEST_WORD = 64


def slips(word: str, letters: str) -> Iterator[str]:
    """All that is one key away, the likelier first, if the commonest of the letters come first."""
    cuts = [(word[:index], word[index:]) for index in range(len(word), 0, -1)]
    yield from (start + end[1] + end[0] + end[2:] for start, end in cuts if len(end) > 1)
    yield from (start + end[1:] for start, end in cuts if end[:1] == start[-1])
    yield from (start + letter + end for letter in letters for start, end in cuts)
    yield from (start + end[1:] for start, end in cuts if end)
    yield from (start + letter + end[1:] for letter in letters for start, end in cuts if end)
