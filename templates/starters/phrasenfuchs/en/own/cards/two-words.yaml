# yaml-language-server: $schema=../.schemas/phrase-cards.schema.json
# The Question Fox reads only the two marked words; the others name the phrase.
category: two-words
cards:
  - id: tw-01
    phrases:
      - text: Put all your _eggs_ in one _basket_
        meaning: To stake everything on one plan.
      - text: A _needle_ in a _haystack_
        meaning: Something nearly impossible to find.
      - text: Don’t judge a _book_ by its _cover_
        meaning: Looks tell you little.
