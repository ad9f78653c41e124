# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The Question Fox reads the theme and the one marked word; the others name the phrase.
category: other-words
cards:
  - id: ow-01
    theme: Nichts begreifen
    phrases:
      - text: Ein _Brett_ vor dem Kopf haben
        meaning: Das Naheliegende nicht erkennen.
      - text: Auf dem _Schlauch_ stehen
        meaning: Gerade nicht folgen können.
      - text: Nur _Bahnhof_ verstehen
        meaning: Aus dem Gesagten nicht schlau werden.
