# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The Question Fox reads the theme and the one marked word; the others name the phrase.
category: other-words
cards:
  - id: ow-01
    theme: Happiness
    phrases:
      - text: Over the _moon_
        meaning: Delighted by good news.
      - text: On cloud _nine_
        meaning: Blissfully content.
      - text: Tickled _pink_
        meaning: Very pleased and amused.
