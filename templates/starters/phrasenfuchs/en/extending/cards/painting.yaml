# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The first card is an example: write your own phrases and meanings over it, or delete it.
# A card has an id and three phrases. In this category the Question Fox draws them.
category: painting
cards:
  - id: pa-@number@
    phrases:
      - text: Like pulling teeth
        meaning: Very hard to get done. # optional; it goes into the glossary
      - text: Look daggers at someone
        meaning: To glare furiously.
      - text: A guinea pig
        meaning: Someone used for a test.
