# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The Question Fox reads only the two marked words; the others name the phrase.
category: two-words
cards:
  - id: tw-01
    phrases:
      - text: Viele _Köche_ verderben den _Brei_
        meaning: Wenn zu viele mitreden, misslingt die Sache.
      - text: Die _Kirche_ im _Dorf_ lassen
        meaning: Nicht übertreiben.
      - text: Mit _Speck_ fängt man _Mäuse_
        meaning: Das richtige Angebot lockt jeden an.
