# yaml-language-server: $schema=.schemas/deck.schema.json
# A game of your own. The cards' data lies in cards/, and their look in the two layouts.
# Write cards there, or with `foxprint add`, or in cards.xlsx for `foxprint import`.
format: 1
game: custom
title: @title@
language: en
size: poker # poker, bridge, skat, tarot, mini, or mm like 63x88
layout: front.yaml
back: back.yaml

# For a rule sheet, write it in Markdown into rules.md, and remove the `# ` before the next line.
# rule_sheet: rules.md
