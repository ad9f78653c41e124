# yaml-language-server: $schema=../../schemas/layout.schema.json
format: 1
extends: marked-words.yaml
styles:
  phrase: {size: 12}
elements:
  numbers:
    box: &tasks {top: 28, bottom: 4.2}
  tasks:
    box: *tasks
  theme_frame:
    box: &theme {top: 18.5, height: 9.5, left: 0.5, right: 0.5}
    radius: 2
    stroke: "{{ look.color }}"
    stroke_width: 1.2
  theme:
    box: *theme
    padding: 0.6
    align: center
    max_lines: 1
    stack:
      - {text: "{{ labels.theme }}", size: 6.5, min_size: 6, weight: medium, uppercase: true, tracking: 0.08}
      - {text: "{{ theme }}", size: 13.5, min_size: 7, weight: extrabold, space_before: 0}
