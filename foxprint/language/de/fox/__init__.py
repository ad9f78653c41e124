"""Fox phrases: proposing one, and judging one."""

from foxprint.language.de.fox.proposal import propose_fox

__all__ = ["propose_fox"]
