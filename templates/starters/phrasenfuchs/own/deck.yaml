# yaml-language-server: $schema=.schemas/deck.schema.json
# A phrase deck. Its cards lie in cards/, one file for each category; delete the files you have no use for.
# Write cards there, or with `foxprint add`, or in cards.xlsx for `foxprint import`.
format: 1
game: phrasenfuchs
title: @title@ # printed on the backs and the rule sheets
language: @language@ # of the instructions on the cards: de or en
phrase_language: @content@ # of the phrases: de, en, or any other code
@foxes@size: poker # poker, bridge, skat, tarot, mini, or mm like 63x88

# To use a setting, remove the `# ` before its lines.
# rules:
#   players: 3-8
#   figures: 8
#   chips: [1, 1, 2]
# lint:
#   words: [Ratefuchs] # right, though the dictionary lacks them
