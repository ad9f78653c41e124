# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The Question Fox draws the phrase; the others name it. No word is marked.
category: painting
cards:
  - id: pa-01
    phrases:
      - text: Tomaten auf den Augen haben
        meaning: Etwas Offensichtliches übersehen.
      - text: Aus einer Mücke einen Elefanten machen
        meaning: Eine Kleinigkeit aufbauschen.
      - text: In den sauren Apfel beißen
        meaning: Etwas Unangenehmes tun, weil es sein muss.
