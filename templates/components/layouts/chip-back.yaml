# yaml-language-server: $schema=../../../schemas/layout.schema.json
# Every chip's back. It has no rim that an uneven cut could mark.
format: 1

elements:
  pattern:
    art: art/patterns/paws.svg
    tile: 10.667
    color: "{{ look.accent }}"
    ink_saver: {color: stone}
  fox: {box: {width: 15, aspect: 1}, art: art/fox/head.svg}
