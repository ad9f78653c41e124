# yaml-language-server: $schema=.schemas/deck.schema.json
# A forest variant: it inherits everything, and changes only what stands here. Its cards are every suit in
# every rank. `foxprint referee check` says whether your changes still make a game.
format: 1
extends: @base@
title: @title@

rules:
  target: 16 # the score that ends the game: 16 is short, 21 usual, 35 long

# To use a setting, remove the `# ` before its lines. These two belong under `rules`, and go together.
#   hand: 11 # cards for each player, and so the tricks in a round
#   scoring: # replaces the whole table: give every number of tricks from 0 to `hand`
#     - {tricks: 0-2, points: 6, name: {en: Humble, de: Bescheiden}}
#     - {tricks: 3-5, points: 2} # the name is optional
#     - {tricks: 6-8, points: 6, name: {en: Victorious, de: Siegreich}}
#     - {tricks: 9-11, points: 0, name: {en: Greedy, de: Gierig}}

# language: de
# size: bridge # poker, bridge, skat, tarot, mini, or mm like 63x88

# Suits merge with the base's by id. A new id adds a suit; one of the base's (@suits@) changes that suit.
# suits:
#   - {id: @suit@, name: {en: Acorns, de: Eicheln}, color: rust, art: art/suits/acorn.svg}

# Ranks merge by rank. The abilities: swan, fox, woodcutter, treasure, witch, monarch, or none.
# ranks:
#   - {rank: 1, name: {en: Heron, de: Reiher}}
