"""The rules for any deck. A game adds its own."""

from foxprint.lint.rules import (
    comments,
    files,
    markup,
    reading,
    settings,
    shops,
    spelling,
    structure,
    typesetting,
    typography,
)

RULES = (
    *reading.RULES,
    *files.RULES,
    *structure.RULES,
    *settings.RULES,
    *typography.RULES,
    *comments.RULES,
    *markup.RULES,
    *spelling.RULES,
    *typesetting.RULES,
    *shops.RULES,
)
