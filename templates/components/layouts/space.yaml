# yaml-language-server: $schema=../../../schemas/layout.schema.json
# A space on the flat board.
format: 1
drawn_for: 28x28

elements:
  rim: {box: 0.2, shape: ellipse, fill: white, stroke: bark, stroke_width: 0.7}
  disc:
    box: 1.3
    shape: ellipse
    fill: "{{ look.color }}"
    ink_saver: {box: 1.8, fill: none, stroke: "{{ look.line }}", stroke_width: 4}
  icon: {box: {top: 4.6, width: 13, aspect: 1}, art: "{{ look.icon }}"}
  name:
    box: {top: 18.2, width: 14.5, height: 5.2}
    text: "{{ text }}"
    size: 13
    min_size: 6
    weight: extrabold
    align: center
