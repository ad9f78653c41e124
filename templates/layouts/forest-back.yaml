# yaml-language-server: $schema=../../schemas/layout.schema.json
# The same either way up, and with no border that a crooked cut could mark.
format: 1
drawn_for: poker

elements:
  ground:
    area: bleed
    fill: pine
    art: art/patterns/forest.svg
    tile: 21
    color: fern
    ink_saver: {fill: none, color: silver}
  medallion:
    box: {width: 46, aspect: 1}
    shape: ellipse
    fill: pine
    art: art/forest/back.svg
    ink_saver:
      box: {width: 26, aspect: 1}
