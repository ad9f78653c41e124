# yaml-language-server: $schema=../../schemas/layout.schema.json
format: 1
drawn_for: poker
area: safe

elements:
  panel:
    box: 1
    radius: 3.5
    fill: pine
    padding: 4
    text: "{{ deck.title }}"
    size: 20
    min_size: 7
    weight: extrabold
    align: center
    ink_saver: {fill: none, stroke: pine, stroke_width: 2}
