"""The rules for any deck. A game adds its own."""

from foxprint.lint.rules import files, reading, settings, shops, spelling, structure, typesetting, typography

RULES = (
    *reading.RULES,
    *files.RULES,
    *structure.RULES,
    *settings.RULES,
    *typography.RULES,
    *spelling.RULES,
    *typesetting.RULES,
    *shops.RULES,
)
