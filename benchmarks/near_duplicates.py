"""Times the search for similar phrases at growing sizes: python benchmarks/near_duplicates.py [CARDS]...

The phrases are the bundled deck's, each with its nouns swapped for made-up compounds. The vocabulary so grows
with the deck, as a real one's would, while the common words stay as common. One phrase in a hundred is an
earlier one with its last word moved, and must be found.
"""

import gc
import random
import sys
import time

from foxprint import bundled
from foxprint.checking.load import load
from foxprint.games.phrasenfuchs.content import phrases_of
from foxprint.language import language_named
from foxprint.language.de.declension import CONTRACTIONS, PREPOSITIONS
from foxprint.language.similarity import similar_pairs

RUNS = 5


def made_up_phrases(cards: int) -> tuple[list[str], set[int]]:
    """The phrases, and the indexes of the planted ones."""
    deck = load(bundled.DECKS / "phrasenfuchs").deck
    models = [phrase.text.split() for card in deck.cards for phrase in phrases_of(card)]
    models = [words for words in models if "".join(words).isalpha() and sum(map(str.istitle, words[1:])) > 1]
    # Moving the last word must not turn a preposition into a verb's particle, or back.
    models = [words for words in models if {*PREPOSITIONS, *CONTRACTIONS}.isdisjoint(words[-2:])]
    nouns = sorted({word for words in models for word in words[1:] if word.istitle()})
    rng = random.Random(1)
    compounds = [rng.choice(nouns) + "".join(rng.sample(nouns, 2)).lower() for _ in range(cards)]
    phrases, planted = [], set()
    for index in range(3 * cards):
        if index % 100 == 99:
            first, *middle, last = phrases[index - rng.randint(1, 99)].split()
            phrases.append(" ".join([first, last, *middle]))
            planted.add(index)
        else:
            first, *rest = rng.choice(models)
            phrases.append(" ".join([first, *(rng.choice(compounds) if w.istitle() else w for w in rest)]))
    return phrases, planted


def timed(phrases: list[str]) -> tuple[float, set[int]]:
    start = time.process_time()
    found = {index for index, _ in similar_pairs(phrases, language_named("de"))}
    return time.process_time() - start, found


def main(sizes: list[int]) -> None:
    print(
        "| Cards | CPU seconds | Times the row above | Planted pairs found |\n| ---: | ---: | ---: | ---: |"
    )
    gc.disable()  # as timeit does; the command line collects seldom too
    before = None
    for cards in sizes:
        phrases, planted = made_up_phrases(cards)
        seconds, found = min((timed(phrases) for _ in range(RUNS)), key=lambda run: run[0])
        growth = f"{seconds / before:.1f}" if before else ""
        print(f"| {cards:,} | {seconds:.3f} | {growth} | {len(planted & found):,} of {len(planted):,} |")
        before = seconds


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [1_000, 10_000, 100_000])
