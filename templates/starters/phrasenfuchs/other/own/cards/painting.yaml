# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The first card is an example: write your own phrases and meanings over it, or delete it.
# A card has an id and three phrases. In this category the Question Fox draws them.
# `foxprint add` and cards.xlsx also offer the other five categories.
category: painting
cards:
  - id: pa-01
    phrases:
      - text: Your first phrase
        meaning: What the first one means. # optional; it goes into the glossary
      - text: A second saying
        meaning: What the second one means.
      - text: One more idiom
        meaning: What the third one means.
