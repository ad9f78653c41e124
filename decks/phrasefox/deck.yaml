# yaml-language-server: $schema=../../schemas/deck.schema.json
format: 1
game: phrasenfuchs
title: The Phrase Fox
language: en
phrase_language: en
size: poker
cards_per_category: 50
rules:
  players: 3-8
  figures: 8
  chips: [1, 1, 2]
