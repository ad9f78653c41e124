# yaml-language-server: $schema=.schemas/deck.schema.json
# An expansion: it prints only its own cards, with the base's layouts, fonts and pictures.
format: 1
extends: @base@
title: @title@
