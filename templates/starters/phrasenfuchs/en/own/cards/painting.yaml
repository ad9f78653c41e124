# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The Question Fox draws the phrase; the others name it. No word is marked.
category: painting
cards:
  - id: pa-01
    phrases:
      - text: Have butterflies in your stomach
        meaning: To feel nervous.
      - text: A fish out of water
        meaning: Someone who doesn’t fit in.
      - text: Hit the nail on the head
        meaning: To say exactly the right thing.
