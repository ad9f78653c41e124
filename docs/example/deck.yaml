# yaml-language-server: $schema=../../schemas/deck.schema.json
# A complete small game that shows what a custom deck can do: `foxprint preview docs/example`.
format: 1
game: custom
title: Low Tide
language: en
size: poker
layout: front.yaml
back: back.yaml
schema: fields.yaml
rule_sheet: rules.md
rule_sheet_color: "#17607A"
