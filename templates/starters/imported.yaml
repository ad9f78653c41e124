# yaml-language-server: $schema=.schemas/deck.schema.json
format: 1
game: phrasenfuchs
title: @title@ # printed on the backs and the rule sheets
language: @language@ # of the instructions on the cards: de or en
phrase_language: @content@ # of the phrases: de, en, or any other code
@foxes@size: poker # poker, bridge, skat, tarot, mini, or mm like 63x88
