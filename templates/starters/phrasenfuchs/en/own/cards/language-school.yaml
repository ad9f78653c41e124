# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The Question Fox reads the show-off English; the others name the plain phrase.
category: language-school
cards:
  - id: ls-01
    phrases:
      - text: Spill the beans
        english: Decant the legumes
        meaning: To give a secret away.
      - text: A piece of cake
        english: A portion of confectionery
        meaning: Something very easy.
      - text: Break the ice
        english: Fracture the frozen water
        meaning: To get strangers talking.
