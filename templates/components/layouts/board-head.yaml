# yaml-language-server: $schema=../../../schemas/layout.schema.json
# The flat board's title.
format: 1
drawn_for: 200x40

elements:
  ground:
    fill: "{{ look.color }}"
    art: "{{ look.pattern }}"
    tile: 20
    color: "{{ look.accent }}"
    ink_saver: hide
  picture:
    box: {left: 7, width: 33, aspect: 1}
    shape: ellipse
    fill: "{{ look.disc }}"
    stroke: gold
    stroke_width: 2
    padding: 1
    art: "{{ look.picture }}"
    ink_saver: {fill: none}
  names:
    box: {left: 46, right: 7, height: 27}
    radius: 4
    fill: cream
    stroke: gold
    stroke_width: 2
    padding: 2
    align: center
    color: pine
    stack:
      - {text: "{{ title }}", size: 40, min_size: 11, weight: black, leading: 1}
      - {text: "{{ subtitle }}", size: 11, min_size: 7, weight: medium, space_before: 0.3}
    ink_saver: {fill: none}
