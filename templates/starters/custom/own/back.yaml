# yaml-language-server: $schema=.schemas/layout.schema.json
# The back of every card. Its white rim hides the drift of a home printer between the two sides.
format: 1
drawn_for: poker
area: safe

elements:
  panel: {box: 1, radius: 3.5, fill: pine, ink_saver: {fill: none, stroke: pine, stroke_width: 2}}
  line: {box: 3.5, radius: 2, stroke: gold, stroke_width: 0.8}
  emblem:
    box: {top: 20, width: 22, height: 22}
    art: art/star.svg
  title:
    box: {left: 7, right: 7, top: 45, height: 20}
    text: "{{ deck.title }}"
    size: 20
    min_size: 7
    weight: extrabold
    color: cream
    align: center
    valign: top
    ink_saver: {color: pine}
