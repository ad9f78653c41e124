# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The Question Fox reads `fox` aloud; the others name the word that was stolen.
# Mark that word like _this_. `meaning` is optional everywhere, and goes into the glossary.
category: stolen-word
cards:
  - id: sw-01
    phrases:
      - text: Hold your _horses_
        fox: Hold your foxes
        meaning: Wait a moment.
      - text: Barking up the wrong _tree_
        fox: Barking up the wrong fox
        meaning: Looking in the wrong place.
      - text: Curiosity _killed_ the cat
        fox: Curiosity foxed the cat
        meaning: Prying gets you into trouble.
