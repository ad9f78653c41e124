"""Tells a mended spelling from another phrase."""

from difflib import SequenceMatcher

from rapidfuzz.distance import OSA

from foxprint.language import known_languages


def is_corrected(old_key: str, new_key: str) -> bool:
    """Whether only the spelling differs. One other word makes another idiom, however alike the two look."""
    old, new = old_key.split(), new_key.split()
    for _, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        before, after = old[old_start:old_end], new[new_start:new_end]
        if not (before and after):
            return False
        if len(before) != len(after):  # words were joined or parted
            before, after = ["".join(before)], ["".join(after)]
        if not all(map(_is_slip, before, after)):
            return False
    return True


def _is_slip(old: str, new: str) -> bool:
    """One letter more, less or other, two swapped, or umlauts spelled out."""
    if any(language.folded(old) == language.folded(new) for language in known_languages()):
        return True
    if any(
        language.is_opposite(old, new) for language in known_languages()
    ):  # one letter, and the opposite sense
        return False
    return OSA.distance(old, new) <= 1
