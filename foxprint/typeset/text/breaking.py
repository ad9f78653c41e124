"""Chooses line breaks.

A text is a row of unbreakable chunks: `starts[i]` is where chunk i begins and `ends[i]` where its ink
ends. A result lists, for each line, the index of the chunk after it.
"""

from bisect import bisect_right
from collections.abc import Collection, Sequence

_SLACK = 1e-6
_SHORTEST_LAST_LINE = 3.2  # em
_HYPHEN_COST = 1.5**2  # as bad as so many em of room in a line
_CLAUSE_BALANCE = 0.5  # a break at a comma wins unless one line is less than this share of the other


def fewest_lines(starts: Sequence[float], ends: Sequence[float], width: float) -> list[int] | None:
    """None if one chunk alone is too wide."""
    cuts, done, count = [], 0, len(ends)
    while done < count:
        following = bisect_right(ends, starts[done] + width + _SLACK, done)
        if following == done:
            return None
        cuts.append(done := following)
    return cuts


def balanced_lines(
    starts: Sequence[float], ends: Sequence[float], width: float, clauses: Sequence[int] = ()
) -> list[int] | None:
    """As few lines as possible, the longest as short as possible. Two lines prefer a cut in `clauses`."""
    cuts = fewest_lines(starts, ends, width)
    if cuts is None or len(cuts) < 2:
        return cuts
    if len(cuts) == 2:
        return [_best_cut(starts, ends, width, cuts[0], clauses), cuts[1]]
    while True:
        longest = max([ends[end - 1] - starts[start] for start, end in zip([0, *cuts], cuts, strict=False)])
        narrower = fewest_lines(starts, ends, longest - 1e-3)
        if narrower is None or len(narrower) > len(cuts):
            return cuts
        cuts = narrower


def _best_cut(
    starts: Sequence[float], ends: Sequence[float], width: float, latest: int, clauses: Sequence[int]
) -> int:
    left, right = starts[0], ends[-1]
    for cut in clauses:
        shorter, longer = sorted((ends[cut - 1] - left, right - starts[cut]))
        if longer * _CLAUSE_BALANCE <= shorter and longer <= width:
            return cut
    while latest > 1 and right - starts[latest - 1] < ends[latest - 1] - left - 1e-3:
        latest -= 1
    return latest


def full_lines(starts: Sequence[float], ends: Sequence[float], width: float) -> list[int] | None:
    """For running text: each line as full as it goes, but a very short last one gets one more chunk."""
    cuts = fewest_lines(starts, ends, width)
    if cuts is None or len(cuts) < 2 or ends[-1] - starts[cuts[-2]] > _SHORTEST_LAST_LINE:
        return cuts
    first, cut = [0, *cuts][-3], cuts[-2] - 1
    if cut > first and ends[-1] - starts[cut] <= min(width, ends[cut - 1] - starts[first]):
        cuts[-2] = cut
    return cuts


def even_lines(
    starts: Sequence[float], ends: Sequence[float], width: float, hyphens: Collection[int], *, filled: bool
) -> list[int] | None:
    """As few lines as possible, with the least room left in them and few cuts that are in `hyphens`.

    Lines that are `filled` don't count the room in the last one, and take a hyphen more readily.
    """
    count, hyphen_cost = len(ends), _HYPHEN_COST if filled else width**2
    best = {0: (0, 0.0, 0)}  # up to a cut: the lines, their cost, and the cut before
    for start in range(count):
        if start not in best:
            continue
        lines, cost, _ = best[start]
        for end in range(start + 1, bisect_right(starts, starts[start] + width + _SLACK) + 1):
            if (room := width - ends[end - 1] + starts[start]) >= -_SLACK:
                own = 0 if filled and end == count else room**2 + hyphen_cost * (end in hyphens)
                way = lines + 1, cost + own, start
                best[end] = min(way, best.get(end, way))
    if count not in best:
        return None
    cuts = [count]
    while cut := best[cuts[-1]][2]:
        cuts.append(cut)
    return cuts[::-1]
