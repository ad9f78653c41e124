# yaml-language-server: $schema=../../../schemas/layout.schema.json
# Every chip's back. It has no rim that an uneven cut could mark.
format: 1

elements:
  ground:
    fill: pine
    art: art/patterns/paws.svg
    tile: 10.667
    color: fern
    ink_saver: {fill: none, color: stone}
  fox: {box: {width: 15, aspect: 1}, art: art/fox/head.svg}
