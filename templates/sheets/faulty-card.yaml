# yaml-language-server: $schema=../../schemas/layout.schema.json
# Lies over the front of each faulty card in a draft. Its lengths are the same on a card of any size.
format: 1

elements:
  rim: {box: 0.9, stroke: white, stroke_width: 7}
  frame: {box: 0.7, stroke: red, stroke_width: 4}
  band: {box: {left: 0, right: 0, middle: 50%, height: 15}, fill: red}
  heading:
    box: {left: 1.5, right: 1.5, middle: 50% - 3.6, height: 6}
    text: "{{ heading }}"
    size: 13
    min_size: 4
    leading: 1
    weight: black
    color: white
    align: center
  rules:
    box: {left: 1.5, right: 1.5, middle: 50% + 1.4, height: 3.6}
    text: "{{ rules }}"
    size: 8
    min_size: 4
    weight: bold
    color: white
    align: center
  place:
    box: {left: 1.5, right: 1.5, middle: 50% + 4.9, height: 3.6}
    text: "{{ place }}"
    size: 8
    min_size: 4
    color: white
    align: center
