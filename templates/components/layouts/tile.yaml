# yaml-language-server: $schema=../../../schemas/layout.schema.json
# A space on the lid of the game's box.
format: 1
drawn_for: 24x24

elements:
  ground:
    radius: 2.2
    fill: "{{ look.color }}"
    ink_saver: {box: 0.6, fill: none, stroke: "{{ look.line }}", stroke_width: 3}
  icon: {box: {middle: 50% - 2.7, width: 13, aspect: 1}, art: "{{ look.icon }}"}
  name:
    box: {middle: 50% + 7, width: 20, height: 5}
    text: "{{ text }}"
    size: 12
    min_size: 6
    weight: extrabold
    align: center
