# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The Question Fox reads `fox` aloud; the others name the word that was stolen.
# Mark that word like _this_. `meaning` is optional everywhere, and goes into the glossary.
category: stolen-word
cards:
  - id: sw-01
    phrases:
      - text: Die _Katze_ im Sack kaufen
        fox: Den Fuchs im Sack kaufen
        meaning: Etwas nehmen, ohne es geprüft zu haben.
      - text: Perlen vor die _Säue_ werfen
        fox: Perlen vor die Füchse werfen
        meaning: Wertvolles denen geben, die es nicht schätzen.
      - text: Da steppt der _Bär_
        fox: Da steppt der Fuchs
        meaning: Dort ist viel los.
