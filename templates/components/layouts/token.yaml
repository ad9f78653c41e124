# yaml-language-server: $schema=../../../schemas/layout.schema.json
# Either side of a score token, with 2 mm to spare all round. The emblem tells a 6 from a 9.
format: 1

elements:
  disc:
    box: 4.2
    shape: ellipse
    fill: cream
    stroke: pine
    stroke_width: 0.8
    ink_saver: {fill: none, stroke: "{{ look.color }}", stroke_width: 2}
  value:
    box: {top: 5.4, width: 11.5, height: 9.4}
    text: "{{ value }}"
    size: 25
    min_size: 10
    weight: black
    align: center
    color: pine
  emblem: {box: {top: 14.6, width: 3.9, aspect: 1}, art: "{{ look.emblem }}", color: pine}
