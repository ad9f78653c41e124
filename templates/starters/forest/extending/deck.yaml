# yaml-language-server: $schema=.schemas/deck.schema.json
# A forest variant: it inherits everything, and changes only what stands here. Its cards are every suit in
# every rank. `foxprint referee check` says whether your changes still make a game.
format: 1
extends: @base@
title: @title@

rules:
  target: 16 # the score that ends the game: 16 is short, 21 usual, 35 long

# To use a setting, remove the `# ` before its lines.
# language: de
# size: bridge # poker, bridge, skat, tarot, mini, or mm like 63x88

# Suits merge with the base's by id: a known id changes that suit, a new one adds a suit.
# suits:
#   - {id: B, name: {en: Acorns, de: Eicheln}, color: rust, art: art/suits/acorn.svg}

# Ranks merge by rank. The abilities: swan, fox, woodcutter, treasure, witch, monarch, or none.
# ranks:
#   - {rank: 1, name: {en: Heron, de: Reiher}}
