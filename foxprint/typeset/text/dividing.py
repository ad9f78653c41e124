"""Divides a paragraph's words further, where lines need more chances to end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from foxprint.typeset.text.fonts import Word
from foxprint.typeset.text.hyphenation import syllables
from foxprint.typeset.text.segments import Segment, graphemes


def in_syllables(words: Sequence[Word], wider_than: float, language: str | None) -> Iterator[list[Word]]:
    """For each word, its parts. Only what is wider than so many em, with all that clings to it, has any."""
    for chunk, width in _chunks(words):
        for word in chunk:
            stays = width <= wider_than or word.segment.level % 2 or not word.pieces or word.font.lacks("-")
            yield [word] if stays else _syllables(word, language)


def cut_to_fit(words: Sequence[Word], room: float) -> Iterator[list[Word]]:
    """For each word, its parts. What is wider than a line is cut after the last letter that fits."""
    for chunk, width in _chunks(words):
        if width <= room:
            yield from ([word] for word in chunk)
            continue
        for word in chunk:
            parts = _cut(word, room) if word.pieces and word.ink > room else [word]
            yield [replace(part, breaks=True) for part in parts]


def _cut(word: Word, room: float) -> list[Word]:
    """By the widths of the single letters, which kerning and joining hardly ever exceed."""
    texts, used = [""], 0.0
    for letter in graphemes(word.text):
        alone = word.font[Segment(letter, word.segment.level)]
        if used and alone.ink and used + alone.ink > room:
            texts.append("")
            used = 0
        texts[-1] += letter
        used += alone.width
    return [_part(word, text) for text in texts]


def _chunks(words: Sequence[Word]) -> Iterator[tuple[Sequence[Word], float]]:
    start = 0
    for end, word in enumerate(words, 1):
        if word.breaks or end == len(words):
            yield words[start:end], sum(each.width for each in words[start : end - 1]) + word.ink
            start = end


def _syllables(word: Word, language: str | None) -> list[Word]:
    *firsts, last = syllables(word.segment.text, language)
    parts = [
        replace(_part(word, text), ink=_part(word, f"{text}-").ink, breaks=True, is_syllable=True)
        for text in firsts
    ]
    return [*parts, _part(word, last)] if parts else [word]


def _part(word: Word, text: str) -> Word:
    return word.font[word.segment._replace(text=text)]
