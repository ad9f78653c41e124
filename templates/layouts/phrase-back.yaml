# yaml-language-server: $schema=../../schemas/layout.schema.json
# The white border is the same in all categories, so a printer's drift shows no neighbour's colour.
format: 1
drawn_for: poker
area: safe

elements:
  panel:
    box: 1
    radius: 3.5
    fill: "{{ look.color }}"
    art: art/patterns/paws.svg
    tile: 17
    color: "{{ look.tint }}"
    ink_saver: {fill: none, art: none, stroke: "{{ look.color }}", stroke_width: 2.5}
  medallion:
    box: {middle: 36%, width: 40, aspect: 1}
    shape: ellipse
    fill: cream
    stroke: white
    stroke_width: 2.5
    padding: 1.2
    art: art/fox/mascot.svg
    ink_saver: hide
  plate:
    box: {left: 4.5, right: 4.5, middle: 78%, height: 19}
    radius: 2.5
    fill: white
    ink_saver: {fill: none}
    elements:
      names:
        box: {left: 1.5, right: 1.5, top: 4, bottom: 1}
        align: center
        stack:
          - {text: "{{ category.title }}", size: 12.5, min_size: 7.5, weight: extrabold, leading: 1}
          - {text: "{{ deck.title }}", size: 7, min_size: 6, weight: medium, space_before: 0.6}
  badge:
    box: {middle: 78% - 11, width: 12.5, aspect: 1}
    shape: ellipse
    fill: "{{ look.color }}"
    stroke: white
    stroke_width: 2
    padding: 2.3
    art: "{{ look.art }}"
    ink_saver:
      box: {middle: 38%, width: 30, aspect: 1}
      fill: none
      stroke: "{{ look.color }}"
      color: black
      padding: 7
