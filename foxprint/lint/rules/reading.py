"""What the reader finds while it turns files into a deck."""

from foxprint.lint.rules.rule_examples import (
    CARDS,
    CARDS_FILE,
    DECK,
    cards_example,
    deck_example,
    phrase_example,
)
from foxprint.model.contracts.rule import Example, Rule

_VARIANT = "format: 1\ntitle: Variant\nextends: forest\n"


def _unreadable(name: str, reason: str, example: Example) -> Rule:
    return Rule(name, "error", reason, example, mandatory=True)


def _schema_example(failing: str) -> Example:
    beside = {
        "deck.yaml": "format: 1\ngame: custom\ntitle: Birds\nschema: fields.yaml\n",
        "cards/birds.yaml": "cards:\n  - id: owl\n    fields: {cost: 2}\n",
    }
    opening = "properties:\n  cost:\n    "
    return Example("fields.yaml", f"{opening}{failing}\n", f"{opening}type: integer\n", beside)


RULES = (
    _unreadable(
        "yaml-syntax",
        "Some characters mean something to YAML: a colon with a space after it, a tab in the indentation, "
        "and a quote, bracket, `*` or `&` at the start of a text. Put such a text in quotes.",
        phrase_example("Merke: Übung macht den Meister", '"Merke: Übung macht den Meister"'),
    ),
    _unreadable(
        "encoding",
        "Files may be UTF-8, UTF-16 or Windows-1252. In a file that mixes them, or uses an old DOS or Mac "
        "code page, umlauts can't be told apart. In the example, `\\xfc` stands for a single byte.",
        Example(
            CARDS_FILE,
            CARDS.replace(
                "Tomaten auf den Augen haben", "Aus einer M\udcfccke einen Elefanten machen"
            ).replace("Auf dem Schlauch stehen", "Da steppt der Bär"),
            CARDS.replace("Tomaten auf den Augen haben", "Aus einer Mücke einen Elefanten machen").replace(
                "Auf dem Schlauch stehen", "Da steppt der Bär"
            ),
        ),
    ),
    _unreadable(
        "limit",
        "A file may have 32 MB, a deck 100,000 cards with copies counted, and a text 2,000 characters. YAML "
        "may nest 32 levels deep, and its aliases may add 1,000,000 nodes. More is a slip, and would only "
        "use up memory.",
        Example(
            "cards/coins.yaml",
            "cards:\n  - id: coin\n    count: 200000\n    fields: {title: Coin}\n",
            "cards:\n  - id: coin\n    count: 20\n    fields: {title: Coin}\n",
            {"deck.yaml": "format: 1\ngame: custom\ntitle: Coins\n"},
        ),
    ),
    _unreadable(
        "newer-format",
        "A file from a newer foxprint may mean things that this one would misread.",
        deck_example("format: 2", "format: 1", "game: phrasenfuchs\ntitle: Mine\n"),
    ),
    _unreadable(
        "duplicate-key",
        "YAML keeps only one value for a key, so the other would vanish. Often the `- ` before a new entry "
        "is missing.",
        deck_example("size: poker\nsize: skat", "size: skat"),
    ),
    _unreadable(
        "unknown-key",
        "A misspelt key would be passed over, and the default printed in its place.",
        deck_example("seize: skat", "size: skat"),
    ),
    _unreadable(
        "missing-key",
        "A card needs its `id` and what its category plays with: `fox`, `english` or `theme`. A deck needs "
        "`format`, `title`, and `game` or `extends`.",
        cards_example("id: pa-01\n    ", ""),
    ),
    _unreadable(
        "invalid-value",
        "The value is empty, of the wrong kind, or not among those that the key takes.",
        cards_example("painting", "paintings"),
    ),
    _unreadable(
        "unused-field",
        "The key is known, but this category or game has no use for it, so it would not print. Mostly the "
        "card stands in the wrong file.",
        cards_example("    phrases:", "    theme: Augen\n    phrases:"),
    ),
    _unreadable(
        "unknown-ability",
        "The referee plays six abilities: swan, fox, woodcutter, treasure, witch and monarch. For a rule of "
        "your own, give `text` without `ability`.",
        Example(
            "deck.yaml",
            _VARIANT + "ranks:\n  - {rank: 2, ability: owl, name: Owl, text: Look at the pile.}\n",
            _VARIANT + "ranks:\n  - {rank: 2, name: Owl, text: Look at the pile.}\n",
        ),
    ),
    _unreadable(
        "extends",
        "A base is a bundled deck or a path from this deck's folder. It is of the same game, and doesn't "
        "lead back to this deck.",
        Example("deck.yaml", _VARIANT.replace("forest", "forrest"), _VARIANT),
    ),
    Rule(
        "empty-file",
        "warning",
        "An empty card file is mostly one that was not saved.",
        Example(
            "cards/more.yaml",
            "# nothing yet\n",
            "category: tongue-twister\ncards: []\n",
            {CARDS_FILE: CARDS},
        ),
    ),
    _unreadable(
        "missing-file",
        "A layout, picture, font or schema is looked for beside the file that names it, in the deck's and "
        "its bases' folders, and among the bundled templates.",
        deck_example("back: layouts/phrase-bak.yaml", "back: layouts/phrase-back.yaml"),
    ),
    _unreadable(
        "outside-deck",
        "A deck holds all that it prints, so that it works on another computer, and so that a stranger's "
        "deck can't put your files into a PDF.",
        deck_example("back: ../../back.yaml", "back: layouts/phrase-back.yaml"),
    ),
    _unreadable(
        "bad-schema",
        "A custom deck's JSON Schema is faulty itself, so it can't check the cards' fields.",
        _schema_example("type: int"),
    ),
    Rule(
        "unknown-keyword",
        "warning",
        "JSON Schema ignores a keyword that it doesn't know, so a misspelt one lets every card pass.",
        _schema_example("tpye: integer"),
    ),
    Rule(
        "missing-translation",
        "error",
        "A text that is given by language lacks the one that is printed. Another language's would stand on "
        "the card.",
        Example(
            "deck.yaml",
            DECK.replace("Mine", "{en: Mine}"),
            DECK.replace("Mine", "{en: Mine, de: Meins}"),
            {CARDS_FILE: CARDS},
        ),
    ),
)
