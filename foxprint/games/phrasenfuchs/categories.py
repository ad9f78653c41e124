"""The six categories, in the order of the track."""

from typing import NamedTuple


class Category(NamedTuple):
    underlines: int  # how many words each phrase marks
    needs: str  # the key that only this category has, if any
    id_prefix: str


CATEGORIES = {
    "stolen-word": Category(1, "fox", "sw"),
    "two-words": Category(2, "", "tw"),
    "other-words": Category(1, "theme", "ow"),
    "language-school": Category(0, "english", "ls"),
    "painting": Category(0, "", "pa"),
    "tongue-twister": Category(0, "", "zb"),
}
PHRASES_PER_CARD = 3
