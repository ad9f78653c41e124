# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The first card is an example: write your own phrases and meanings over it, or delete it.
# A card has an id and three phrases. In this category the Question Fox draws them.
category: painting
cards:
  - id: pa-@number@
    phrases:
      - text: Eulen nach Athen tragen
        meaning: Etwas Überflüssiges tun. # optional; it goes into the glossary
      - text: Den Kopf in den Sand stecken
        meaning: Eine Gefahr nicht wahrhaben wollen.
      - text: Um den heißen Brei herumreden
        meaning: Nicht zur Sache kommen.
