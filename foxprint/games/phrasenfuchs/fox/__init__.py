"""Fox phrases: proposing one, and judging one."""

from foxprint.games.phrasenfuchs.fox.proposal import propose_fox

__all__ = ["propose_fox"]
