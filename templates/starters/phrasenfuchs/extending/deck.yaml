# yaml-language-server: $schema=.schemas/deck.schema.json
# An expansion: it prints only its own cards, with the base's backs, to be shuffled into the base's piles.
# Write cards in cards/, or with `foxprint add`, or in cards.xlsx for `foxprint import`.
format: 1
extends: @base@
title: @title@

# The folder's name is printed beside each id, so that you can sort the cards out again. For another:
# short_name: Familie
