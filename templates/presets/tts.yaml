# yaml-language-server: $schema=../../schemas/preset.schema.json
format: 1
name: Tabletop Simulator
source: Tabletop Simulator's limits for a custom deck, and the format of its saved objects.

tabletop:
  columns: 10
  rows: 7
  longest_side: 4096
