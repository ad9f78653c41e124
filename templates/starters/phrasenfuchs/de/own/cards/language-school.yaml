# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The Question Fox reads the word-for-word English; the others name the German phrase.
category: language-school
cards:
  - id: ls-01
    phrases:
      - text: Jemandem auf den Keks gehen
        english: Someone on the cookie go
        meaning: Einem Menschen lästig werden.
      - text: Seinen Senf dazugeben
        english: His mustard there-to-give
        meaning: Ungefragt seine Meinung sagen.
      - text: Den Löffel abgeben
        english: The spoon off-give
        meaning: Sterben.
