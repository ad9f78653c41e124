# yaml-language-server: $schema=../../../schemas/layout.schema.json
# One side of a stand-up figure. Its outline is cut from this.
format: 1

elements:
  head: {fill: "{{ look.color }}", ink_saver: hide}
  coat:
    box: {top: 15}
    art: "art/patterns/{{ look.pattern }}.svg"
    tile: 4
    color: "{{ look.ink }}"
    ink_saver: {color: "{{ look.line }}"}
  face:
    box: {top: 2.2, width: 11.6, aspect: 1}
    shape: ellipse
    fill: cream
    padding: 1.3
    art: art/fox/head.svg
    ink_saver: {fill: none, stroke: "{{ look.color }}", stroke_width: 1.5}
  number:
    box: {bottom: 1.6, width: 6, aspect: 1}
    shape: ellipse
    fill: white
    stroke: "{{ look.color }}"
    stroke_width: 1.2
    text: "{{ number }}"
    size: 10
    weight: extrabold
    align: center
