# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The Question Fox reads the phrase with squeezed cheeks; the others name it. No word is marked.
category: tongue-twister
cards:
  - id: zb-01
    phrases:
      # Without a meaning, a phrase needs no `text:` before it.
      - Practice makes perfect
      - Better late than never
      - Actions speak louder than words
