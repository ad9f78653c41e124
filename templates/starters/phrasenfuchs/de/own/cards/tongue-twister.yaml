# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The Question Fox reads the phrase with squeezed cheeks; the others name it. No word is marked.
category: tongue-twister
cards:
  - id: zb-01
    phrases:
      # Without a meaning, a phrase needs no `text:` before it.
      - Übung macht den Meister
      - Probieren geht über Studieren
      - Pi mal Daumen
