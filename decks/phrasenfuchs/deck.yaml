# yaml-language-server: $schema=../../schemas/deck.schema.json
format: 1
game: phrasenfuchs
title: Der Phrasenfuchs
language: de
size: poker
cards_per_category: 50
rules:
  players: 3-8
  figures: 8
  chips: [1, 1, 2]
lint:
  words: [guttut, Leviten, Morgenstund, Neune, Tausendste, wurst]
