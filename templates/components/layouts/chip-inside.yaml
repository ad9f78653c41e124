# yaml-language-server: $schema=../../../schemas/layout.schema.json
# The layer between a chip's sides, which keeps its value from showing through.
format: 1

elements:
  ground:
    fill: bark
    ink_saver: {fill: none, art: art/patterns/checks.svg, tile: 3, color: black}
  name:
    box: {left: 2, right: 2, top: 0.8, height: 3.4}
    text: "{{ text }}"
    size: 7.5
    min_size: 6
    align: center
    ink_saver: {fill: white}
