"""The limits past which input is refused."""

FILE_BYTES = 32 * 2**20
UNPACKED_BYTES = 256 * 2**20
DOWNLOAD_SECONDS = 60
CARDS = 100_000
NESTING = 32
ALIAS_NODES = 1_000_000
TEXT_LENGTH = 2_000
FORMAT = 1  # the newest file format that this release reads

TOO_MANY_CARDS = f"with this card the deck passes the limit of {CARDS:,} cards, copies counted"
TOO_DEEP = f"the nesting is deeper than the limit of {NESTING} levels"
TOO_LONG = f"this text is longer than the limit of {TEXT_LENGTH:,} characters"
