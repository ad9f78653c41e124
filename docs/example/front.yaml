# yaml-language-server: $schema=../../schemas/layout.schema.json
format: 1
extends: theme.yaml

elements:
  paper: {area: card, fill: cream, ink_saver: hide}
  beach:
    area: card
    box: {top: 0, height: 53}
    art: art/sand.jpg
    fit: cover
    ink_saver: hide
  find:
    box: {top: 7.5, width: 37, aspect: 1}
    art: "art/{{ id }}.svg"
    elements:
      pearl: {when: pearl, box: {top: 46%, width: 28%, aspect: 1}, art: art/pearl.png}
  points:
    box: {left: 1, top: 1, width: 12.5, height: 8}
    radius: 3
    fill: cream
    text: "{{ points }}{shell}"
    size: 14
    weight: bold
    color: coral
    align: center
  name:
    box: {left: 4, right: 4, top: 46, height: 10}
    shape: polygon
    points: [[0, 50], [7, 0], [93, 0], [100, 50], [93, 100], [7, 100]]
    fill: deep
    text: "{{ name }}"
    style: title
    ink_saver: {fill: none, stroke: deep}
  words:
    box: {left: 2.5, right: 2.5, top: 57.5, bottom: 1}
    stack:
      - {when: pearl, text: ★ rare find ★, size: 9, weight: bold, features: smcp, tracking: 0.08, color: coral, align: center}
      - {text: "{{ text }}", style: rule, color: deep}
      - {when: flavour, text: "{{ flavour }}", size: 9, italic: true, color: sea, align: center, space_before: 2.5}
