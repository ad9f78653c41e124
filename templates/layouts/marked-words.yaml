# yaml-language-server: $schema=../../schemas/layout.schema.json
# The underlined words are the clue, so the rest of the phrase steps back.
format: 1
extends: phrase-front.yaml
styles:
  phrase: {weight: regular, leading: 1.24}
